## The server's commands, exports and the bot

admin-done = 完成。
admin-not-running = 沒有伺服器正在使用資料夾 { $path } 執行。請啟動伺服器，或檢查 --data-dir。
admin-no-answer = 伺服器在 { $limit } 秒內沒有回應。重試之前，請查看它的日誌，並確認指令是否已經生效。
admin-unknown-tournament = 此伺服器上沒有編號為 { $number } 的比賽。若要查看編號，請執行：tengen-server tournament list
admin-log-unreadable = 儲存的紀錄已損壞，無法讀取。紀錄維持原樣。
admin-only-for-swiss = { $option } 只適用於瑞士制。循環賽的輪次由開賽時的選手決定。
admin-moves-do-not-fit = 請從黑方第一手起依序提供著法，棋盤大小須與比賽一致，且不能有預先擺放的棋子。
admin-round-not-begun = 第 { $round } 輪尚未開始。
admin-export-damaged = 有 { $count } 局已損壞，未匯出。
admin-tournaments = 比賽：{ $count }
admin-status-online = 線上：{ $count }
admin-status-organisers = 主辦者：{ $count }
admin-status-games = 進行中的對局：{ $count }
admin-status-tournaments = 未結束的比賽：{ $count }
admin-status-moves = { $count } 手
admin-status-players = { $count } 名選手
admin-status-board = 第 { $round } 輪第 { $board } 台
export-no-finished-games = 沒有已結束的對局可供匯出。
bot-friend-link-has-no-tournament = 此連結用於與一位朋友對局，不能用來參加比賽。請使用大廳的連結或位址。

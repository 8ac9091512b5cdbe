### What tengen-cli and tengen-bot print for people.

cli-turn = 輪到{ $color }。
cli-result = { $result }。{ $reason }
cli-best = { $point }（{ $verdict }；深度 { $depth }，{ $nodes } 個節點，{ $time } 毫秒）：{ $line }
cli-score = 評分 { $score }
cli-wins-in = { $plies } 手內獲勝
cli-loses-in = { $plies } 手內落敗
cli-other = 或（{ $verdict }）：{ $line }
cli-by-fours = 追四
cli-by-threats = 連續攻擊
cli-solved = { $color }{ $attack }勝：{ $line }
cli-no-win = { $color }沒有{ $attack }勝。
cli-unsolved = 時間已到，未能證明或排除{ $color }的勝法。
cli-threat = { $color }有{ $attack }勝的威脅（{ $line }）。
cli-stoppers = 可以擋住的點：{ $points }。
cli-no-stopper = 沒有防點。
cli-unsettled = 時間已到，尚未算清的點：{ $points }。
cli-effort = （{ $nodes } 個節點，{ $time } 毫秒）
cli-bench = { $nodes } 個節點，每秒 { $speed } 個節點。
cli-no-move = 對局已結束，無棋可下。
cli-best-must-pass = 所有空點都是禁手，黑方只能虛手（{ $verdict }）。
cli-line-too-long = 該行超過 { $limit } 位元組。
cli-bad-lines = 有 { $count } 行無法讀取，最早是第 { $line } 行：{ $why }
cli-read-failed = 無法讀取標準輸入：{ $cause }
cli-write-failed = 無法輸出結果：{ $cause }
bot-summary = 對局 { $games }，著法 { $moves }，不一致 { $mismatches }，斷線 { $disconnects }。落子到確認：中位數 { $median } 毫秒，第 99 百分位 { $slowest } 毫秒。
bot-mismatches = 有 { $count } 局與主機的紀錄不一致。
admin-ordered = 完成。執行中的伺服器會在一秒內套用，否則會在下次啟動時套用。
admin-backed-up = 資料庫已複製到 { $path }。
admin-no-database = 在 { $path } 找不到此版本的伺服器資料庫。請檢查 --data-dir，或先啟動一次伺服器。
admin-unknown-name = 沒有名為 { $name } 的人加入過此伺服器。
admin-not-banned = { $name } 未被封鎖。
admin-exists = { $path } 已存在。請指定一個新檔案。
config-bad = { $path } 第 { $line } 行：{ $cause }
config-range = { $path }：限制值 { $name } 必須介於 { $least } 到 { $most } 之間。
net-foreign = { $path } 不是 Tengen 的神經網路檔案。
net-other-version = { $path } 是供其他版本的 Tengen 使用的神經網路。
net-other-size = { $path } 的各層大小與本引擎不符。
net-damaged = 神經網路檔案 { $path } 不完整或已損毀。
file-unreadable = 無法讀取 { $path }：{ $cause }
file-too-long = { $path } 超過 { $limit } 位元組。
password-file-bad = { $path } 的第一行必須是 1 到 { $limit } 個字元的密碼。

cli-delays = 只能拖延的衝四：{ $points }。

option-bad = { $option }：{ $why }
file-not-utf8 = { $path } 不是 UTF-8 文字。請以 UTF-8 重新儲存。
value-not-utf8 = 這不是 UTF-8 文字。請以 UTF-8 重新儲存該檔案。
stdout-failed = 無法寫入標準輸出：{ $cause }

admin-link-replaced = 完成。舊連結隨即失效。執行中的伺服器會在幾秒內輸出新連結，否則會在下次啟動時輸出。
admin-banned-with-link = 完成。執行中的伺服器會在一秒內套用，否則會在下次啟動時套用。持有連結的人仍可換用新的名字和金鑰回來。若要防止，請更換連結：tengen-server new-link
admin-no-link = 此伺服器還沒有連結。請用 --relay 啟動以產生連結。
admin-relay-down = 中繼 { $relay } 沒有回應，因此只有能直接連上此伺服器的玩家才能加入。伺服器會繼續重試。請檢查位址，並確認中繼正在執行。
admin-public-relays-down = 公用中繼都沒有回應，因此只有能直接連上此伺服器的玩家才能加入。伺服器會繼續重試。請檢查網路連線，或用 --relay URL 指定中繼。
bot-friend-link-has-one-seat = 此連結用於與一位朋友對局，只有一個座位。請移除 --clients。

cli-all-excluded = --exclude 也會排除對稱的著點，因此已沒有可搜尋的著點。請少排除一些。

## The server's commands, exports and the bot

admin-done = 完成。
admin-not-running = 沒有伺服器正在使用資料夾 { $path } 執行。請啟動伺服器，或檢查 --data-dir。
admin-no-answer = 伺服器在 { $limit } 秒內沒有回應。重試之前，請查看它的日誌，並確認指令是否已經生效。
admin-withdrawn = 伺服器在 { $limit } 秒內沒有接收指令，指令已撤回，未做任何變更。請查看伺服器的日誌，然後重試。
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

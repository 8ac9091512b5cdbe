## The server's commands, exports and the bot

admin-done = 已完成。
admin-not-running = 没有服务器正在使用数据文件夹 { $path } 运行。请启动服务器，或检查 --data-dir。
admin-no-answer = 服务器在 { $limit } 秒内没有响应。重试之前，请查看它的日志，并确认命令是否已经生效。
admin-unknown-tournament = 此服务器上没有编号为 { $number } 的比赛。要查看编号，请运行：tengen-server tournament list
admin-log-unreadable = 保存的记录已损坏，无法读取。记录保持原样。
admin-only-for-swiss = { $option } 只适用于瑞士制。循环赛的轮次由开赛时的选手决定。
admin-moves-do-not-fit = 请从黑方第一手起按顺序给出棋步，棋盘大小须与比赛一致，且不能有预先摆放的棋子。
admin-round-not-begun = 第 { $round } 轮尚未开始。
admin-export-damaged = 有 { $count } 局已损坏，未导出。
admin-tournaments = 比赛：{ $count }
admin-status-online = 在线：{ $count }
admin-status-organisers = 组织者：{ $count }
admin-status-games = 进行中的对局：{ $count }
admin-status-tournaments = 未结束的比赛：{ $count }
admin-status-moves = { $count } 手
admin-status-players = { $count } 名选手
admin-status-board = 第 { $round } 轮第 { $board } 台
export-no-finished-games = 没有已结束的对局可供导出。
bot-friend-link-has-no-tournament = 此链接用于与一位朋友对局，不能用来参加比赛。请使用大厅的链接或地址。

### What tengen-cli and tengen-bot print for people.

cli-turn = 轮到{ $color }。
cli-result = { $result }。{ $reason }
cli-best = { $point }（{ $verdict }；深度 { $depth }，{ $nodes } 个节点，{ $time } 毫秒）：{ $line }
cli-score = 评分 { $score }
cli-wins-in = { $plies } 手内获胜
cli-loses-in = { $plies } 手内落败
cli-other = 或（{ $verdict }）：{ $line }
cli-by-fours = 连续冲四
cli-by-threats = 连续攻击
cli-solved = { $color }{ $attack }胜：{ $line }
cli-no-win = { $color }没有{ $attack }胜。
cli-unsolved = 时间已到，未能证明或排除{ $color }的胜法。
cli-threat = { $color }有{ $attack }胜的威胁（{ $line }）。
cli-stoppers = 可以防住的点：{ $points }。
cli-no-stopper = 没有防点。
cli-unsettled = 时间已到，尚未判明的点：{ $points }。
cli-effort = （{ $nodes } 个节点，{ $time } 毫秒）
cli-bench = { $nodes } 个节点，每秒 { $speed } 个节点。
cli-no-move = 对局已结束，无棋可下。
cli-best-must-pass = 所有空点都是禁手，黑方只能停一手（{ $verdict }）。
cli-line-too-long = 该行超过 { $limit } 字节。
cli-bad-lines = 有 { $count } 行无法读取，最早是第 { $line } 行：{ $why }
cli-read-failed = 无法读取标准输入：{ $cause }
cli-write-failed = 无法写出结果：{ $cause }
bot-summary = 对局 { $games }，棋步 { $moves }，不一致 { $mismatches }，断线 { $disconnects }。落子到确认：中位数 { $median } 毫秒，第 99 百分位 { $slowest } 毫秒。
bot-mismatches = 有 { $count } 局与主机的记录不一致。
admin-ordered = 已记录。运行中的服务器会在一秒内执行，否则在下次启动时执行。
admin-backed-up = 数据库已复制到 { $path }。
admin-no-database = { $path } 处没有此版本的服务器数据库。请检查 --data-dir，或先启动一次服务器。
admin-unknown-name = 没有名为 { $name } 的人加入过此服务器。
admin-not-banned = { $name } 未被封禁。
admin-exists = { $path } 已存在。请指定一个新文件。
config-bad = { $path } 第 { $line } 行：{ $cause }
config-range = { $path }：限额 { $name } 必须在 { $least } 到 { $most } 之间。
net-foreign = { $path } 不是 Tengen 的神经网络文件。
net-other-version = { $path } 是供其他版本的 Tengen 使用的神经网络。
net-other-size = { $path } 的各层大小与本引擎不符。
net-damaged = 神经网络文件 { $path } 不完整或已损坏。
file-unreadable = 无法读取 { $path }：{ $cause }
file-too-long = { $path } 超过 { $limit } 字节。
password-file-bad = { $path } 的第一行必须是 1 到 { $limit } 个字符的密码。

cli-delays = 只能拖延的冲四：{ $points }。

option-bad = { $option }：{ $why }
file-not-utf8 = { $path } 不是 UTF-8 文本。请以 UTF-8 重新保存。
value-not-utf8 = 这不是 UTF-8 文本。请以 UTF-8 重新保存该文件。
stdout-failed = 无法写入标准输出：{ $cause }

admin-link-replaced = 已完成。旧链接随即失效。运行中的服务器会在几秒内输出新链接，否则在下次启动时输出。
admin-banned-with-link = 已记录。运行中的服务器会在一秒内执行，否则在下次启动时执行。持有链接的人仍可换用新的名字和密钥回来。要阻止这一点，请更换链接：tengen-server new-link
admin-no-link = 此服务器还没有链接。请用 --relay 启动以生成链接。
admin-relay-down = 中继 { $relay } 没有响应，因此只有能直连此服务器的玩家才能加入。服务器会继续重试。请检查地址，并确认中继正在运行。
admin-public-relays-down = 公共中继均无响应，因此只有能直连此服务器的玩家才能加入。服务器会继续重试。请检查网络连接，或用 --relay URL 指定中继。
bot-friend-link-has-one-seat = 此链接用于与一位朋友对局，只有一个座位。请去掉 --clients。

cli-all-excluded = --exclude 也会排除对称的着点，因此已没有可搜索的着点。请少排除一些。

## The server's commands, exports and the bot

admin-done = 已完成。
admin-not-running = 没有服务器正在使用数据文件夹 { $path } 运行。请启动服务器，或检查 --data-dir。
admin-no-answer = 服务器在 { $limit } 秒内没有响应。重试之前，请查看它的日志，并确认命令是否已经生效。
admin-withdrawn = 服务器在 { $limit } 秒内没有接收命令，命令已撤回，未做任何更改。请查看服务器的日志，然后重试。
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

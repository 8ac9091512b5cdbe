### What tengen-cli and tengen-bot print for people.

cli-turn = 轮到{ $color }。
cli-result = { $result }。{ $reason }
cli-best = { $point }（{ $verdict }；深度 { $depth }，{ $nodes } 个节点，{ $time } 毫秒）：{ $line }
cli-score = 评分 { $score }
cli-wins-in = { $plies } 手内获胜
cli-loses-in = { $plies } 手内落败
cli-no-move = 对局已结束，无棋可下。
cli-line-too-long = 该行超过 { $limit } 字节。
cli-bad-lines = 有 { $count } 行无法读取，最早是第 { $line } 行：{ $why }
cli-read-failed = 无法读取标准输入：{ $cause }
cli-write-failed = 无法写出结果：{ $cause }
bot-summary = 对局 { $games }，棋步 { $moves }，不一致 { $mismatches }，断线 { $disconnects }。落子到确认：中位数 { $median } 毫秒，第 99 百分位 { $slowest } 毫秒。
bot-mismatches = 有 { $count } 局与主机的记录不一致。

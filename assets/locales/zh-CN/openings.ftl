### 在窗口中设置和进行开局。

opening = 开局规则
opening-others-need-centre = 其他开局规则需要 15 路或以上的奇数路棋盘。
preset-casual = 休闲
preset-gomoku = 五子棋比赛
preset-renju = 连珠比赛
who-opens = 由谁开局
you-open = 你开局
they-open = 对方开局
player-first = 玩家 1
player-second = 玩家 2

opening-turn-yours = 轮到你了
opening-turn-of = 轮到{ $who }
opening-placing = { $who }正在下第 { $number } 手。
opening-choosing = { $who }正在选择执黑或执白。
opening-naming = { $who }正在决定第五手的打点数量。
opening-offering = { $who }正在打点：第 { $number } 个，共 { $total } 个。
opening-picking = { $who }正在从打点中选择第五手。
opening-took = { $who }选择了{ $color }。
opening-named = 黑方第五手的打点数量：{ $count }。
opening-offered = 三角形标出黑方第五手的打点。
opening-take = 选{ $color }
opening-two-more = 再摆两子
opening-offer-ten = 给出十个打点
pass = 停一手
passed = { $color }停了一手。若再停一手则为和棋。

opening-two-more-short = 再摆两子
opening-offer-ten-short = 十打
note-swapped = 交换，改执{ $color }
note-kept = 不交换，仍执{ $color }
note-two-more = 再摆两子
note-named = 打点数量：{ $count }
note-offered = 打点：{ $points }

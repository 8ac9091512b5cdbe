### Setting up and playing an opening, in the window.

opening = 開局規則
opening-others-need-centre = 其他開局規則需要 15 路以上的奇數路棋盤。
preset-casual = 休閒
preset-gomoku = 五子棋比賽
preset-renju = 連珠比賽
who-opens = 由誰開局
you-open = 你開局
they-open = 對方開局
player-first = 玩家 1
player-second = 玩家 2

opening-turn-yours = 輪到你了
opening-turn-of = 輪到{ $who }
opening-placing = { $who }正在下第 { $number } 手。
opening-choosing = { $who }正在選擇執黑或執白。
opening-naming = { $who }正在決定第五手的打點數量。
opening-offering = { $who }正在打點：第 { $number } 個，共 { $total } 個。
opening-picking = { $who }正在從打點中選擇第五手。
opening-took = { $who }選擇了{ $color }。
opening-named = 黑方第五手的打點數量：{ $count }。
opening-offered = 三角形標出黑方第五手的打點。
opening-take = 選{ $color }
opening-two-more = 再擺兩子
opening-offer-ten = 提出十個打點
pass = 虛手
passed = { $color }虛手。若接著再虛手即為和棋。

opening-two-more-short = 再擺兩子
opening-offer-ten-short = 十打
note-swapped = 交換，改執{ $color }
note-kept = 不交換，仍執{ $color }
note-two-more = 再擺兩子
note-named = 打點數量：{ $count }
note-offered = 打點：{ $points }

## The projector

projector-loading = 正在等待主機…
projector-reconnecting = 正在重新連線…
projector-paused = 對局已暫停
projector-standings = 排名
projector-entrants = 選手
projector-board = 台次
projector-real-board = 在實體棋盤上對局
projector-how-to-enter = 想要參賽，請進入大廳報名。
projector-players = { $count } 名選手
projector-points = { $points } 分
projector-standing = 第 { $rank } 名 { $name }，{ $points } 分
projector-game = 第 { $number } 台：{ $first }，{ $second }。棋子數：{ $count }

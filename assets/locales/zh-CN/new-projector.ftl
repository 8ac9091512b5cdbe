## The projector

projector-loading = 正在等待主机…
projector-reconnecting = 正在重新连接…
projector-paused = 对局已暂停
projector-standings = 排名
projector-entrants = 选手
projector-board = 台次
projector-real-board = 在实体棋盘上对局
projector-how-to-enter = 想要参赛，请进入大厅报名。
projector-players = { $count } 名选手
projector-points = { $points } 分
projector-standing = 第 { $rank } 名 { $name }，{ $points } 分
projector-game = 第 { $number } 台：{ $first }，{ $second }。棋子数：{ $count }

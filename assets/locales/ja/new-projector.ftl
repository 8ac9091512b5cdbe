## The projector

projector-loading = ホストの応答を待っています…
projector-reconnecting = 再接続中…
projector-paused = 対局は一時停止中
projector-standings = 順位表
projector-entrants = 参加者
projector-board = 盤
projector-real-board = 実際の盤で対局
projector-how-to-enter = 参加するには、ロビーに入って大会にエントリーしてください。
projector-players = 参加者{ $count }人
projector-points = 勝ち点 { $points }
projector-standing = { $rank }位 { $name }、勝ち点 { $points }
projector-game = { $number }番盤：{ $first }、{ $second }。石の数：{ $count }

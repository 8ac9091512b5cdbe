## into: network.ftl

lobby-games = 实时对局
lobby-no-games = 现在没有人在对局。对局一开始就会显示在这里。
lobby-more-games = 共 { $count } 局，显示其中 { $shown } 局。要观看其他对局，请在玩家列表中找到对局者。
lobby-no-seeks = 暂时没有人约战。你可以发起约战，或挑战下方的玩家。
lobby-nobody-found = 没有叫这个名字的在线玩家。
lobby-column-player = 玩家
lobby-column-rating = 等级分
lobby-column-status = 状态
lobby-column-clock = 用时
lobby-column-mode = 类型
lobby-column-games = 局数
lobby-column-result = 结果
lobby-column-opponent = 对手
lobby-column-moves = 手数
lobby-column-date = 日期
history-win = 胜
history-loss = 负
player-unrated = 还没有计分对局。
player-games = { $count } 局
chat-empty = 还没有人发言。

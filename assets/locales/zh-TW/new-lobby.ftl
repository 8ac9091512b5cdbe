## into: network.ftl

lobby-games = 即時對局
lobby-no-games = 目前沒有人在對局。對局一開始就會顯示在這裡。
lobby-more-games = 共 { $count } 局，顯示其中 { $shown } 局。若要觀看其他對局，請在玩家清單中找到對局者。
lobby-no-seeks = 目前沒有人徵求對局。你可以自己徵求，或挑戰下方的玩家。
lobby-nobody-found = 線上沒有這個名字的玩家。
lobby-column-player = 玩家
lobby-column-rating = 積分
lobby-column-status = 狀態
lobby-column-clock = 用時
lobby-column-mode = 類型
lobby-column-games = 局數
lobby-column-result = 結果
lobby-column-opponent = 對手
lobby-column-moves = 手數
lobby-column-date = 日期
history-win = 勝
history-loss = 負
player-unrated = 還沒有積分對局。
player-games = { $count } 局
chat-empty = 還沒有人發言。

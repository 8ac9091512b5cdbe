## into: network.ftl

lobby-games = 対局中
lobby-no-games = いま対局している人はいません。対局が始まるとここに表示されます。
lobby-more-games = { $count }局のうち{ $shown }局を表示しています。ほかの対局は対局者の一覧から観戦できます。
lobby-no-seeks = 募集中の対局はありません。自分で募集するか、下の対局者に申し込みましょう。
lobby-nobody-found = その名前の人は接続していません。
lobby-column-player = 対局者
lobby-column-rating = レート
lobby-column-status = 状態
lobby-column-clock = 持ち時間
lobby-column-mode = 種別
lobby-column-games = 対局数
lobby-column-result = 結果
lobby-column-opponent = 相手
lobby-column-moves = 手数
lobby-column-date = 日時
history-win = 勝ち
history-loss = 負け
player-unrated = レート戦の記録はまだありません。
player-games = { $count }局
chat-empty = まだ発言はありません。

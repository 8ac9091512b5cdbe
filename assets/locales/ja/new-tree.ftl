## into: study.ftl
tree-root = 開始局面
tree-set-up = 配置またはメモ
tree-move = { $number }手目：{ $name }
tree-size = この変化の手数：{ $count }
tree-total = 全{ $count }手
tree-winner = 勝ちを証明済み：{ $color }
tree-menu = この手の操作
tree-show = ツリーを表示
tree-follow = 現在の手を表示
tree-next-fork = 次の分岐へ
tree-previous-fork = 前の分岐へ
tree-move-up = この変化を上へ
tree-move-down = この変化を下へ
tree-copy = 局面をコピー
tree-mirrored = 既存の変化の対称形なので、盤の向きを変えました。
tree-transposed = 手順前後で既存の変化に合流しました。
tree-add-new = 新しく追加
## into: access.ftl
key-forks = 前後の分岐へ移動

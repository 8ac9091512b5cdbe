## into: study.ftl
tree-root = 初始局面
tree-set-up = 擺子或備註
tree-move = 第 { $number } 手：{ $name }
tree-size = 此分支的手數：{ $count }
tree-total = 共 { $count } 手
tree-winner = 已證明必勝：{ $color }
tree-menu = 此手的操作
tree-show = 顯示變化樹
tree-follow = 顯示目前這一手
tree-next-fork = 下一個分支點
tree-previous-fork = 上一個分支點
tree-move-up = 上移此變化
tree-move-down = 下移此變化
tree-copy = 複製局面
tree-mirrored = 與既有變化對稱，棋盤已隨之轉向。
tree-transposed = 順序不同，已轉入既有變化。
tree-add-new = 另建變化
## into: access.ftl
key-forks = 上一個或下一個分支點

## into: study.ftl
tree-root = 初始局面
tree-set-up = 摆子或备注
tree-move = 第 { $number } 手：{ $name }
tree-size = 此分支的手数：{ $count }
tree-total = 共 { $count } 手
tree-winner = 已证明必胜：{ $color }
tree-menu = 此手的操作
tree-show = 显示变化树
tree-follow = 显示当前一手
tree-next-fork = 下一个分支点
tree-previous-fork = 上一个分支点
tree-move-up = 上移此变化
tree-move-down = 下移此变化
tree-copy = 复制局面
tree-mirrored = 与已有变化对称，棋盘已随之转向。
tree-transposed = 次序不同，已转入已有变化。
tree-add-new = 另建变化
## into: access.ftl
key-forks = 上一个或下一个分支点

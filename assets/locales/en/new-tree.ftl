## into: study.ftl
tree-root = Starting position
tree-set-up = Set-up or note
tree-move = Move { $number }: { $name }
tree-size = Moves in this branch: { $count }
tree-total = Moves: { $count }
tree-winner = Proved win: { $color }
tree-menu = Actions for this move
tree-show = Show the tree
tree-follow = Show the current move
tree-next-fork = Next fork
tree-previous-fork = Previous fork
tree-move-up = Move this variation up
tree-move-down = Move this variation down
tree-copy = Copy the position
tree-mirrored = This mirrors a known line, so the view has turned.
tree-transposed = This transposes into a known line.
tree-add-new = Add as new
## into: access.ftl
key-forks = Previous or next fork

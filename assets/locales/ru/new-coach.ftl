## into: coach.ftl
retry-tree-hidden = Пока вы ищете ход, дерево и комментарии скрыты.
purpose-threatens = грозит выиграть { $means }
retry-task = Ход { $number } в партии: { $played }. Попробуйте на доске другой; запись не изменится.
purpose-threatens-attack = грозит форсированным выигрышем

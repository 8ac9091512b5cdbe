## into: study.ftl
tree-root = Начальная позиция
tree-set-up = Расстановка или заметка
tree-move = Ход { $number }: { $name }
tree-size = Ходов в этой ветви: { $count }
tree-total = Ходов: { $count }
tree-winner = Выигрыш доказан: { $color }
tree-menu = Действия с этим ходом
tree-show = Показать дерево
tree-follow = Показать текущий ход
tree-next-fork = Следующая развилка
tree-previous-fork = Предыдущая развилка
tree-move-up = Поднять вариант
tree-move-down = Опустить вариант
tree-copy = Копировать позицию
tree-mirrored = Симметрично известному варианту: доска повёрнута.
tree-transposed = Перестановка ходов: вариант уже есть.
tree-add-new = Добавить
## into: access.ftl
key-forks = К соседней развилке

### Playing by keyboard, by touch and with a screen reader.

theme-contrast = Контраст
wood-plain = Простая
scale = Масштаб
scale-smaller = Уменьшить интерфейс
scale-larger = Увеличить интерфейс
scale-limited = В этом окне масштаб не больше { $percent }%. Чтобы увеличить его, растяните окно.
reduced-motion = Меньше анимации
font-missing = Язык «{ $language }» нельзя показать: в системе нет подходящего шрифта. Установите, например, Noto Sans CJK.

typed-row = Теперь введите номер горизонтали.
typed-enter = Нажмите Enter, чтобы сделать ход.
typed-off-board = Такого пункта на доске нет.
typed-stone = { $color } уже заняли этот пункт.
confirm-tap = Коснитесь { $point } ещё раз, чтобы сделать ход.
show-whole-board = Показать всю доску

spoken-board = Доска { $lines } на { $lines }. Чёрные: { $black }. Белые: { $white }.
spoken-none = камней нет
spoken-move = Ход { $number }: { $color }, { $point }
spoken-stone = { $point }, { $color }
spoken-forbidden = Чёрным запрещены: { $points }.
spoken-offers = Предложены: { $points }.

keys-playing = Игра
keys-board = Доска
keys-records = Записи партий
keys-everywhere = Везде
keys-explained = Буква вертикали начинает ввод хода. Чтобы она сработала как горячая клавиша, удерживайте Shift.
key-move = Ввести и сделать ход
key-turn = Повернуть 3D-доску
key-zoom = Масштаб 3D-доски
key-ends = В начало или в конец
key-copy = Копировать позицию
key-redo = Отменить или вернуть
key-delete = Удалить с этого хода
key-focus = Переход по элементам
key-press = Нажать элемент
key-scroll = Прокрутка
key-sheet = Эта справка
keys = Горячие клавиши
key-view = Переключить 2D и 3D
key-reset = Сбросить 3D-камеру
key-browse = Листать ходы
orbit-explained = В 3D доска поворачивается перетаскиванием, а масштаб меняется колёсиком или щипком.
key-variations = Сменить вариант
key-open = Открыть запись

key-full-screen = Во весь экран

key-forks = К соседней развилке

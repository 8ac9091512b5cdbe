### The screens.

title = Tengen
tagline = Пять в ряд: гомоку и рэндзю
pair = { $first } · { $second }
back = Назад
cancel = Отмена
dismiss = Закрыть
quit = Выйти
you = Вы
switch-to-3d = 3D-доска (V)
switch-to-2d = 2D-доска (V)

menu-play = Играть
menu-continue = Продолжить
menu-online = По сети
menu-study = Обучение и анализ
menu-solo-terms = { $rule } · { $color } · { $level }
new-game = Новая игра
start = Начать
against-ai = Против ИИ
two-players = Вдвоём
level = Уровень
level-easy = Лёгкий
level-medium = Средний
level-hard = Трудный
level-number = Ур. { $level }
level-child = Первый соперник: не замечает большинства угроз.
level-beginner = Не видит троек с разрывом и троек в стороне.
level-classic = Отвечает на каждую тройку, но не строит планов.
level-casual = Считает недалеко и учится на поражениях.
level-club = Ставит ловушки и находит короткие форсированные выигрыши.
level-master = Считает глубоко и редко упускает форсированный выигрыш.
level-full = Полная сила: чем больше времени, тем сильнее.
ai-name = ИИ ({ $level })
think-time = Время на ход
think-less = Меньше времени
think-more = Больше времени
seconds = { $seconds } с
your-color = Ваш цвет
color-random = Жребий
rule = Правила
fouls = Фолы чёрных
board = Доска
board-size = { $lines }×{ $lines }
board-smaller = Уменьшить доску
board-larger = Увеличить доску

saved-games = Сохранённые партии
saves-none = Незавершённых партий нет. Каждый ход сохраняется сразу, и недоигранная партия появится здесь.
move-count = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
resume = Доиграть
delete = Удалить

host-game = Создать сервер
host-explained = Другие игроки подключаются к вашему компьютеру, и он судит все партии.
host-start = Запустить сервер
join-game = Подключиться
join = Войти
joining = Подключение…
your-name = Ваше имя
name-hint = Его увидят другие
address = Или приглашение либо адрес
address-hint = Вставьте или введите
port = Порт (TCP и UDP)
port-invalid = Порт — это число не больше 65535.

lobby = Лобби
lobby-address = Скопируйте приглашение для других
lobby-address-loopback = Работает только на этом компьютере.
lobby-online = В сети: { $count }
lobby-free = Ждёт игры
lobby-challenged = Вызов отправлен
lobby-playing = Против: { $name }
lobby-alone = Здесь пока больше никого нет.
copy = Копировать приглашение
player-name = { $name }
player-left = { $name } покидает сервер.
opponent = Ваш соперник
challenge = Вызов
challenge-send = Отправить вызов
challenge-waiting = Ждём ответа: { $name }
challenge-received = { $name } вызывает вас
challenge-rematch = { $name } предлагает реванш
challenge-declined = { $name } отклоняет ваш вызов.
challenge-withdrawn = { $name } отзывает вызов.
challenge-unanswered = { $name } не отвечает: время вышло.
challenge-expired = Вызов от игрока { $name } истёк.
challenge-busy = { $name } уже играет другую партию.
you-play = Ваш цвет: { $color }
colors-by-chance = Цвет по жребию
accept = Принять
decline = Отклонить
withdraw = Отозвать

turn-yours = Ваш ход
turn-ai = ИИ думает…
moves-none = Ходов пока нет
result-you-win = Вы победили
game-stopped = Партия прервана
game-stopped-explained = Сервер недоступен.
browsing = Ход { $number }
browsing-explained = Вы смотрите прошлые ходы. Щёлкните по доске, чтобы вернуться к партии.
confirm-explained = Щёлкните { $point } ещё раз, чтобы сделать ход.
undo = Отменить
resign = Сдаться
claim-foul = Заявить фол
rematch = Реванш
to-lobby = Вернуться в лобби
to-menu = Вернуться в меню

## Hints. The tactics are in the accusative.

hint = Подсказка
hint-coming = Ищем хороший ход…
hint-point = Попробуйте { $point }
hint-wins = { $point } выигрывает
hint-makes = Этот ход создаёт { $ours }.
hint-answers = Этот ход парирует { $theirs }.
hint-both = Этот ход парирует { $theirs } и создаёт { $ours }.
hint-quiet = Угрозы этот ход пока не создаёт, но занимает полезный пункт.
tactic-open-two = открытую двойку
tactic-closed-three = закрытую тройку
tactic-open-three = открытую тройку
tactic-run-of-fours = угрозу выигрыша серией шахов
tactic-double-three = вилку 3×3
tactic-four = четвёрку
tactic-four-three = вилку 4×3
tactic-foul-trap = четвёрку с ловлей чёрных на фол
tactic-double-four = вилку 4×4
tactic-open-four = открытую четвёрку
tactic-five = пятёрку
tactic-threat-of = угрозу построить { $tactic }

## Questions and settings

ask-resign = Сдаться?
ask-leave = Покинуть партию?
ask-quit = Выйти из Tengen?
ask-stop-hosting = Остановить сервер?
ask-delete = Удалить эту партию?
ask-you-lose = Вам будет засчитано поражение.
ask-color-loses = { $color } проиграют эту партию.
ask-games-end = На вашем сервере { $count ->
        [one] идёт { $count } партия
        [few] идут { $count } партии
       *[many] идёт { $count } партий
    }. Игра будет отложена до следующего запуска сервера.
ask-clear-memory = Стереть память ИИ?
ask-clear-memory-explained = Он забудет всё, чему научился на поражениях.
ask-delete-explained = Вернуть её будет нельзя.
leave = Покинуть
stop-hosting = Остановить

settings = Настройки
language = Язык
language-name = Русский
language-system = Авто
theme = Тема
theme-dark = Тёмная
theme-light = Светлая
wood-kaya = Кая
wood-maple = Клён
wood-cherry = Вишня
graphics = Качество графики
graphics-auto = Авто
graphics-low = Низкое
graphics-medium = Среднее
graphics-high = Высокое
graphics-lowered = Для этого компьютера качество снижено до уровня «{ $quality }».
volume = Громкость
view-2d = 2D
view-3d = 3D
coordinates = Координаты
move-numbers = Номера ходов
sound = Звук
confirm-moves = Ход в два щелчка
learning = ИИ учится на ошибках
learning-count = В памяти: { $count } из { $most }
learning-clear = Стереть
learning-learned = ИИ нашёл ход, из-за которого проиграл, и запомнит его.

ask-guests-leave = В вашем лобби { $count } { $count ->
        [one] гость
        [few] гостя
       *[many] гостей
    }. Соединение будет разорвано.

engines-title = Другие движки
engines-manage = Добавить или убрать движки
engines-add-one = Добавить движок
engines-explained = Любой движок Gomocup на этом компьютере, например Rapfi, может играть с вами или анализировать.
engines-path = Программа движка
engines-path-hint = Введите или вставьте путь
engines-browse = Обзор…
engines-add = Добавить
engines-trust = При добавлении программа запускается, поэтому добавляйте только те, которым доверяете.
engines-trying = Проверка движка…
engines-added = Движок { $name } готов играть и анализировать.
engines-yours = Ваши движки
engines-remove = Убрать { $name }
engines-ask-remove = Убрать { $name }?
engines-ask-remove-explained = Его файлы останутся на компьютере, а партии с ним сохранятся.
engines-remove-confirm = Убрать
engines-opening-is-ours = Дебют за движок разыгрывает Tengen, а дальше играет сам движок.
engines-try-again = Повторить
engines-use-own-ai = Играть с Tengen
engines-game-kept = Партия сохранена и ждёт вас.
turn-engine = { $name } думает…

against-other-engine = Другой движок
options-more = Другие настройки
options-fewer = Скрыть настройки
next-level = На уровень { $level }
result-rating = Рейтинг { $rating } ({ $change })
table-close = Закрыть

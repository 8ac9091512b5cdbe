## Refusals

tournament-not-organiser = Это может сделать только организатор.
tournament-bad-title = Название — это одна строка без управляющих символов, длиной от 1 до { $limit } знаков.
tournament-bad-countdown = Обратный отсчёт может длиться не более { $limit } с.
tournament-bad-rounds = В швейцарской системе может быть от 1 до { $limit } туров.
tournament-bad-time = За один раз можно добавить от 1 до { $limit } с.
tournament-too-many-rounds = Участников: { $players }, поэтому туров без повторных встреч может быть не больше { $limit }. Сократите число туров или дождитесь других игроков.
tournament-rounds-are-fixed = В круговом турнире число туров зависит от числа участников. Здесь их { $count }.
tournament-too-few-players = Чтобы начать турнир, нужны хотя бы два участника.
tournament-full = Мест нет: наибольшее число участников — { $limit }.
tournament-already-entered = Этот игрок уже записан.
tournament-not-entered = Этот игрок не записан на турнир.
tournament-entries-closed = Турнир уже начался, и запись закрыта.
tournament-no-rounds-left = Последний тур уже начался.
tournament-removed = Организатор исключил вас из турнира. Чтобы вернуться, обратитесь к нему.
tournament-too-many-changes = Вы слишком часто меняли своё участие. Обратитесь к организатору.
tournament-not-started = Турнир ещё не начался.
tournament-already-started = Турнир уже начался.
tournament-round-in-play = Тур не закончен. Партий без результата: { $count }.
tournament-already-called = Этот тур вот-вот начнётся или уже начался.
tournament-over = Турнир окончен.
tournament-no-such-board = В турнире нет такого тура или такой доски.
tournament-not-in-play = На этой доске сейчас не идёт партия на сервере.
tournament-unchanged = Это уже так. Ничего не изменилось.
tournament-log-full = Журнал турнира заполнен. Турнир можно только завершить.
tournament-inconsistent = Это не соответствует текущему положению в турнире.
tournament-gone = На сервере нет такого турнира.
tournament-too-many = На сервере уже предельное число турниров: { $limit }. Сначала завершите один.
tournament-needs-clock = Турниру нужен контроль времени, чтобы никто не мог задержать тур.
tournament-in-another = Играть можно только в одном турнире. Сначала нужно выйти из другого.
tournament-not-in-game = В турнирной партии это не разрешено.
tournament-unknown-name = На этом сервере нет игрока с таким именем.
tournament-protected-name = Организатор не может сделать это с владельцем сервера или организатором.
tournament-bad-move = Ход { $number } невозможен. Сверьте его с бланком партии.
tournament-result-against-moves = Ходы приводят к другому результату. Проверьте результат и кто играл чёрными.

## Systems, phases and ends

tournament-swiss = Швейцарская система
tournament-round-robin = Круговая система
tournament-double-round-robin = Круговая система в два круга
tournament-phase-entries = Идёт запись
tournament-phase-due = Скоро начнётся тур { $round }
tournament-phase-waiting = Тур { $round } ждёт команды организатора
tournament-phase-playing = Тур { $round } из { $total }
tournament-phase-over = Завершён
tournament-end-completed = Турнир окончен: сыграны все туры.
tournament-end-no-legal-pairing = Турнир окончен досрочно: в новом туре повторилась бы пара или очко без игры, либо кто-то начинал бы партию слишком часто или слишком редко.
tournament-end-too-few-players = Турнир окончен досрочно: осталось меньше двух участников.
tournament-end-stopped = Турнир завершён организатором.
reason-adjudicated = Результат установил организатор.
reason-double-forfeit = Обоим игрокам засчитана неявка, очков не получает никто.

## An organiser's acts

tournament-notice = { $title } · { $act }
tournament-by-organiser = Организатор { $name }: { $act }
tournament-by-owner = Владелец сервера: { $act }
tournament-game = { $first } { $score } { $second }
tournament-act-created = Открыта запись на турнир.
tournament-act-entered = В турнир записан игрок { $name }.
tournament-act-playing = { $name } играет в следующем туре.
tournament-act-sitting-out = { $name } пропускает следующий тур.
tournament-act-withdrawn = { $name } выходит из турнира.
tournament-act-removed = Игрок { $name } исключён из турнира.
tournament-act-real-board = Со следующего тура { $name } играет за настоящей доской.
tournament-act-on-screen = Со следующего тура { $name } играет на экране.
tournament-act-started = Турнир начался. Туров: { $count }.
tournament-act-called = Скоро начнётся тур { $round }.
tournament-act-automatic = Теперь туры начинаются автоматически.
tournament-act-held = Теперь туры начинаются по команде организатора.
tournament-act-scored = Результат в туре { $round } теперь такой: { $game }.
tournament-act-game-entered = Внесена партия тура { $round }, сыгранная за настоящей доской: { $game }.
tournament-act-time-added = { $name } получает ещё { $count } с.
tournament-act-kicked = Игрок { $name } удалён из лобби.
tournament-act-banned = Игрок { $name } забанен.
tournament-act-released = Имя { $name } освобождено.

## The standings

standings-rank = Место
standings-name = Имя
standings-rating = Рейтинг
standings-points = Очки
standings-buchholz = Бухгольц
standings-sonneborn-berger = Бергер
standings-bye = без пары
standings-legend = В каждом туре указаны номер соперника, ● у начинавшего партию или ○ и результат. + и − означают победу и поражение из-за неявки. Игрок без пары получает 1 очко.

## A tournament's page, and its games at the table

tourney = Турнир
tourneys = Турниры
tourney-new = Новый турнир
tourney-none = Турниров пока нет. Создайте турнир, и игроки из лобби смогут на него записаться.
tourney-players = { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
tourney-length = { $count } { $count ->
        [one] тур
        [few] тура
       *[many] туров
    }
tourney-entered = Вы участвуете
tourney-loading = Ждём ответа сервера…
tourney-standings = Положение
tourney-pairings = Пары
tourney-crosstable = Таблица
tourney-details = Условия
tourney-no-entries = Пока никто не записался.
tourney-no-rounds = Жеребьёвки ещё не было.
tourney-games-left = Ещё не закончено партий: { $count }.
tourney-winner = { $name } выигрывает турнир
tourney-winners = Первое место делят: { $names }
tourney-own-place = Ваше место: { $rank } из { $total } · Очки: { $points }
tourney-own-entered = Вы записаны. Когда начнётся тур, ваша партия откроется сама.
tourney-own-sitting-out = Вы пропускаете следующий тур и не получите за него очков.
tourney-own-withdrawn = Вы вышли из турнира.
tourney-own-bye = В туре { $round } вы остались без пары и получаете очко.
tourney-own-real-board = { $place }. Сыграйте за настоящей доской и сообщите результат организатору.
tourney-own-game = Ваша партия идёт.
tourney-to-board = К своей доске
tourney-countdown = Тур { $round } начнётся через { $time }.
tourney-enter = Записаться
tourney-return = Вернуться в турнир
tourney-sit-out = Пропустить тур
tourney-play-on = Играть в туре
tourney-withdraw = Сняться
tourney-ask-withdraw = Сняться с турнира?
tourney-ask-withdraw-explained = Вы не будете играть в следующих турах, если не вернётесь. Результаты сохранятся, а начатая партия продолжится.
tourney-ask-leave-lobby = Покинуть лобби?
tourney-ask-leave-lobby-explained = Вы участвуете в турнире и проиграете по времени каждую пропущенную партию. Если не вернётесь, сначала снимитесь с турнира.
tourney-host-closed = Сервер остановлен. Турнир продолжится, когда он снова заработает.
tourney-organise = Управление
tourney-export = Экспорт
tourney-projector = Проектор
tourney-terms = Регламент
tourney-small-print = Часы включаются с началом тура. Кто не пришёл, проигрывает по времени.
tourney-is-sitting-out = пропускает тур
tourney-is-out = вне турнира
tourney-round = Тур
tourney-earlier = Предыдущие туры
tourney-later = Следующие туры
tourney-board = Доска
tourney-opens = Начинает
tourney-replies = Отвечает
tourney-in-play = идёт
tourney-absent = пропуск
tourney-against = соперник { $opponent }, { $result }
tourney-cell = { $name }, тур { $round }: { $what }
tourney-round-and-board = Тур { $round } · Доска { $board }
tourney-clock-runs-on = Ваши часы не остановятся. Вернуться к партии можно, пока не истечёт время.
tourney-away = { $name } не за доской. Часы игрока идут, пока ход за ним.
tourney-game-waits = Партия продолжится, когда вернутся оба игрока, или через минуту после запуска сервера.
tourney-double-forfeit = Обоюдная неявка

## The projector

projector-loading = Ждём ответа сервера…
projector-reconnecting = Переподключение…
projector-paused = Игра приостановлена
projector-standings = Таблица
projector-entrants = Участники
projector-board = Доска
projector-real-board = За настоящей доской
projector-how-to-enter = Чтобы сыграть, войдите в лобби и запишитесь на турнир.
projector-players = { $count } { $count ->
        [one] участник
        [few] участника
       *[other] участников
    }
projector-points = Очки: { $points }
projector-standing = { $rank }. { $name }, очки: { $points }
projector-game = Доска { $number }: { $first }, { $second }. Камней: { $count }

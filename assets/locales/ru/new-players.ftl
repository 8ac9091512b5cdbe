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

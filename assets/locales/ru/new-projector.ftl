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

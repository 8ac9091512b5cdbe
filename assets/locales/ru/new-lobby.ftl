## into: network.ftl

lobby-games = Идут партии
lobby-no-games = Сейчас никто не играет. Партии появятся здесь, как только начнутся.
lobby-more-games = Показано партий: { $shown } из { $count }. Чтобы посмотреть другую, найдите её участника в списке игроков.
lobby-no-seeks = Никто не ищет соперника. Разместите свой вызов или вызовите игрока из списка ниже.
lobby-nobody-found = Игрока с таким именем нет в сети.
lobby-column-player = Игрок
lobby-column-rating = Рейтинг
lobby-column-status = Статус
lobby-column-clock = Контроль
lobby-column-mode = Режим
lobby-column-games = Партии
lobby-column-result = Результат
lobby-column-opponent = Соперник
lobby-column-moves = Ходы
lobby-column-date = Дата
history-win = Победа
history-loss = Поражение
player-unrated = Партий на рейтинг пока нет.
player-games = { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
chat-empty = Пока никто ничего не написал.

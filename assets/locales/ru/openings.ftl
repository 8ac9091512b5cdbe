### Setting up and playing an opening, in the window.

opening = Дебют
opening-others-need-centre = Для остальных регламентов нужна доска с нечётным числом линий, от 15.
preset-casual = Простая игра
preset-gomoku = Турнир: гомоку
preset-renju = Турнир: рэндзю
who-opens = Кто ставит первые камни
you-open = Вы
they-open = Соперник
player-first = Игрок 1
player-second = Игрок 2

opening-turn-yours = Ваша очередь
opening-turn-of = Очередь: { $who }
opening-placing = { $who } ставит { $number }-й камень.
opening-choosing = { $who } выбирает цвет.
opening-naming = { $who } решает, сколько пятых ходов должны предложить чёрные.
opening-offering = { $who } предлагает пятые ходы: { $number } из { $total }.
opening-picking = { $who } выбирает пятый ход из предложенных.
opening-took = { $who } выбирает цвет: { $color }.
opening-named = Чёрные должны предложить { $count } { $count ->
        [one] пятый ход
        [few] пятых хода
       *[many] пятых ходов
    }.
opening-offered = Треугольниками отмечены пятые ходы, предложенные чёрными.
opening-take = { $color }
opening-two-more = Поставить ещё два камня
opening-offer-ten = Предложить 10 пятых ходов
pass = Пас
passed = { $color } спасовали. Ещё один пас — и будет ничья.

opening-two-more-short = Ещё два
opening-offer-ten-short = 10 пятых
note-swapped = Смена цвета: { $color }
note-kept = Без смены цвета: { $color }
note-two-more = Ещё два камня
note-named = Число пятых ходов: { $count }
note-offered = Предложены: { $points }

### Terms and errors of the rules.

# The colours are capitalised and nominative, so they stand first in a sentence or after a colon.
black = Чёрные
white = Белые
rule-freestyle = Фристайл
rule-standard = Стандарт
rule-renju = Рэндзю
rule-caro = Каро
rule-caro-overline = Каро (6+)
rule-freestyle-explained = Выигрывают пять и более камней в ряд.
rule-standard-explained = Выигрывают ровно пять в ряд; шесть и более не считаются.
rule-renju-explained = Выигрывают пять в ряд. Чёрным запрещены вилки 3×3, 4×4 и длинный ряд.
rule-caro-explained = Выигрывают ровно пять в ряд, если соперник не закрыл оба конца.
rule-caro-overline-explained = Пять в ряд выигрывают, если соперник не закрыл оба конца. Шесть и больше выигрывают всегда.
fouls-refuse = Запрет
fouls-lose = Проигрыш
fouls-claim = По заявке
fouls-refuse-explained = Фолы отмечены, и сыграть туда нельзя.
fouls-lose-explained = Фолы отмечены и сразу проигрывают.
fouls-claim-explained = Как в турнирах: фолы не отмечены и проигрывают, только если белые о них заявят.
foul-double-three = вилка 3×3
foul-double-four = вилка 4×4
foul-overline = длинный ряд
opening-centre-explained = Первый камень ставится в центр.
opening-needs-centre = Для дебюта из центра нужна доска с нечётным числом линий, от 15.

illegal-game-over = Партия окончена.
illegal-off-board = Пункт { $point } — за пределами доски.
illegal-occupied = Пункт { $point } уже занят.
illegal-opening = Первый камень ставится в центр, в пункт { $point }.
illegal-forbidden = Ход { $point } чёрным запрещён: получается { $foul }.
illegal-zone = Ход { $point } недопустим: этот камень ставится { $zone }.
illegal-no-passing = Пасовать можно только в рэндзю.
illegal-early-pass = На первых трёх ходах и в дебюте пасовать нельзя.
illegal-wrong-step = Сейчас в партии требуется другое действие.
illegal-count = Назовите число пятых ходов от 1 до { $most }.
illegal-offered = Ход { $point } уже предложен.
illegal-symmetric = Ход { $point } симметричен ходу { $offer }. Предложите другой.
illegal-not-offered = Ход { $point } не предлагался. Выберите один из предложенных.

turn-color = { $color } ходят
result-wins = Победа: { $who }
result-draw = Ничья
reason-five = Пять в ряд, от { $from } до { $to }.
reason-long-line = { $count } в ряд, от { $from } до { $to }.
reason-foul = Фол чёрных: { $foul } в пункте { $point }.
reason-full = Доска заполнена.
reason-no-legal-move = У чёрных остались только запрещённые пункты.
reason-passes = Оба игрока спасовали.
reason-resigned = { $color } сдались.
reason-left = { $color } покинули партию.

notation-not-a-point = «{ $text }» — не пункт; нужны латинская буква вертикали и номер горизонтали, например h8.
notation-move = Ход { $number }. { $why }
notation-stone = Ошибка в расстановке. { $why }
notation-unknown-part = «{ $text }» не относится к расстановке: её части — black:, white: и turn:.
notation-bad-turn = В расстановке один раз указывается turn:black или turn:white.
notation-missing-turn = По числу камней неясно, чей ход; добавьте turn:black или turn:white.
notation-two-winners = Пятёрка есть у обеих сторон, а в партии так не бывает.
reason-time = { $color } просрочили время.
reason-agreed = По соглашению сторон.
reason-expired = Партия была отложена и не доиграна. В рейтинге она не учитывается.

opening-name-free = Свободный
opening-name-centre = Центр
opening-name-pro = Про
opening-name-long-pro = Лонг про
opening-name-swap = Своп
opening-name-swap1 = Своп-1
opening-name-swap2 = Своп-2
opening-name-rif = RIF
opening-name-yamaguchi = Ямагути
opening-name-soosyrv8 = Соосырв-8
opening-name-taraguchi10 = Тарагути-10
opening-free-explained = Чёрные начинают где угодно, дальше игроки ходят по очереди.
opening-pro-explained = Чёрные начинают в центре. Свой второй камень они ставят за пределы центрального квадрата { $lines }×{ $lines }.
opening-swap-explained = Один игрок ставит три камня: чёрный, белый, чёрный. Другой выбирает, каким цветом играть.
opening-swap1-explained = Один игрок ставит первый чёрный камень. Другой выбирает, каким цветом играть.
opening-swap2-explained = Один игрок ставит три камня. Другой выбирает цвет либо добавляет два камня и возвращает выбор сопернику.
opening-rif-explained = Один игрок ставит три камня в центре, другой выбирает цвет. После 4-го хода чёрные предлагают два пятых хода, а белые оставляют один.
opening-yamaguchi-explained = Один игрок ставит три камня в центре и называет число, другой выбирает цвет. После 4-го хода чёрные предлагают названное число пятых ходов, а белые оставляют один.
opening-soosyrv8-explained = Один игрок ставит три камня в центре, другой выбирает цвет. Белые делают 4-й ход и называют число пятых ходов, до восьми. Чёрные могут сменить цвет; затем чёрные предлагают пятые ходы, а белые оставляют один.
opening-taraguchi10-explained = Первые пять камней ставятся во всё более широкие квадраты вокруг центра, и после каждого соперник может сменить цвет. После 4-го хода чёрные могут вместо этого предложить десять пятых ходов, из которых белые оставят один.

zone-anywhere = в любой пункт
zone-centre = в центр
zone-within = в центральный квадрат { $lines }×{ $lines }
zone-outside = за пределы центрального квадрата { $lines }×{ $lines }
to-act-black = чёрный
to-act-white = белый
to-act-move = Поставьте { $shade } камень { $zone }.
to-act-place = Поставьте { $number }-й камень, { $shade }, { $zone }.
to-act-lay = Поставьте { $number }-й камень из { $last }, { $shade }, { $zone }.
to-act-choose = Выберите, каким цветом играть.
to-act-choose-or-lay = Выберите цвет; следующий ход за белыми. Или поставьте ещё два камня, и выбирать будет соперник.
to-act-choose-or-offer = Выберите цвет; затем чёрные сделают 5-й ход, а белые смогут сменить цвет. Или оставьте себе чёрные и предложите десять пятых ходов.
to-act-name = Назовите, сколько пятых ходов должны предложить чёрные, от 1 до { $most }: чем больше, тем им труднее. Затем соперник выберет цвет.
to-act-offer-one = Предложите один пятый ход в любой пункт. Белые обязаны его оставить.
to-act-offer = Предложите пятый ход ({ $number } из { $total }) в любой пункт, не симметричный уже предложенным. Затем белые оставят один.
to-act-pick = Выберите, какой из предложенных ходов станет 5-м ходом чёрных. Затем ваш ход белыми.
to-act-and-then = { $first } { $second }
to-act-then-choose = Затем соперник выберет цвет.
to-act-then-name = Затем вы назовёте, сколько пятых ходов должны предложить чёрные.
to-act-then-move = { $color } ходят следующими.
to-act-then-offer = Затем чёрные предложат { $count } { $count ->
        [one] пятый ход
        [few] пятых хода
       *[many] пятых ходов
    }, а белые оставят один.
to-act-then-fourth = Следующий ход за белыми; затем чёрные предложат { $count } { $count ->
        [one] пятый ход
        [few] пятых хода
       *[many] пятых ходов
    }, а белые оставят один.

named-opening = { $code ->
        [D1] Кансэй
        [D2] Кэйгэцу
        [D3] Сосэй
        [D4] Кагэцу
        [D5] Дзангэцу
        [D6] Угэцу
        [D7] Кинсэй
        [D8] Сёгэцу
        [D9] Кюгэцу
        [D10] Сингэцу
        [D11] Дзуйсэй
        [D12] Сангэцу
        [D13] Юсэй
        [I1] Тёсэй
        [I2] Кёгэцу
        [I3] Косэй
        [I4] Суйгэцу
        [I5] Рюсэй
        [I6] Унгэцу
        [I7] Хогэцу
        [I8] Рангэцу
        [I9] Гингэцу
        [I10] Мёдзё
        [I11] Сягэцу
        [I12] Мэйгэцу
       *[I13] Суйсэй
    }

result-aborted = Партия отменена
reason-aborted = Она закончилась раньше, чем оба игрока сделали ход. Результата нет, и партия не сохраняется.

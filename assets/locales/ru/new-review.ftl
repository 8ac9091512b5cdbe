## into: coach.ftl

review-chances = Шансы чёрных
review-prescribed = { $played } — ход по дебютному регламенту.
review-purpose = { $played } { $purpose }.
review-lets-win-from = { $played } проигрывает; { $advice }. { $color } теперь выигрывают { $means }, начиная с { $point }.
review-allows = { $played } допускает ответ { $point }, который { $purpose }. Шансы на победу падают с { $from }% до { $to }%; { $advice }.
review-too-soon = { $played } тратит угрозу впустую. Шансы на победу падают с { $from }% до { $to }%; { $advice }.
advice-purpose = сильнее был ход { $point }, который { $purpose }
purpose-makes = создаёт { $ours }
purpose-stops = парирует { $theirs }
purpose-both = парирует { $theirs } и создаёт { $ours }
purpose-threatens = грозит выигрышем { $means }
purpose-prevents = не даёт сопернику выиграть { $means }
purpose-two-open-twos = создаёт сразу две открытые двойки
purpose-key-point = первым занимает этот пункт
decision-color = Выбор цвета
decision-offers = Предложенные пятые ходы
decision-pick = Выбор пятого хода
decision-color-unknown = При выборе цвета шансы чёрных составляли { $to }%. В записи не указано, кто какой цвет выбрал.
decision-color-good = { $color } — разумный выбор: их шансы на победу { $to }%.
decision-color-bad = { $color } — неудачный выбор: их шансы лишь { $to }%, а у другого цвета было { $from }%.
decision-offers-good = Пятые ходы подобраны верно: самый слабый, { $point }, оставляет чёрным { $to }%, и заметно лучшего набора нет.
decision-offers-bad = Предложив { $point }, чёрные позволяют снизить свои шансы до { $to }%. Лучший набор, с ходом { $better }, оставлял им { $from }%.
decision-pick-good = Оставить { $point } было верно: шансы белых на победу { $to }%.
decision-pick-bad = Оставив { $point }, белые получают лишь { $to }%; самым слабым предложением было { $better }, оно давало { $from }%.
review-deepen = Углубить
review-effort = Объём расчёта: { $times }× от обычного.
review-not-kept = Разбор не удалось сохранить, и в следующий раз он будет сделан заново. { $why }
review-practise = Переиграть ошибки
review-puzzles = Решать свои задачи
review-puzzles-from = { $count ->
        [one] Задачей стал ход { $numbers }
       *[other] Задачами стали ходы { $numbers }
    }
review-is-puzzle = Эта ошибка стала одной из ваших задач.
retry-find = Найдите ход сильнее
retry-find-win = Найдите выигрыш
retry-task = Ходом { $number } было { $played }. Попробуйте на доске другой; запись не изменится.
retry-found = Вы нашли ход
retry-answer = Ответ
retry-best = { $point } — именно этот ход рекомендует разбор.
retry-as-good = { $point } примерно равен по силе ходу, который рекомендует разбор.
retry-as-played = { $point } и было сыграно в партии. Попробуйте другой ход.
retry-misses = После { $point } форсированный выигрыш не найден. Попробуйте ещё раз.
retry-weaker = { $point } оставляет { $to }% шансов на победу, а есть ход сильнее. Попробуйте ещё раз.
retry-show = Показать ответ
retry-next = Следующая ошибка
retry-finish = Закончить
retry-end = Вернуться к разбору
retry-engine-hidden = Пока вы ищете ход, движок скрыт.

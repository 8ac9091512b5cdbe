## into: study.ftl

kept-analysis = Сохранённый анализ
kept-depth = Из базы · глуб. { $depth }
kept-proved = Из базы · { $color } выигрывают
kept-some-moves = Из базы · не все ходы
kept-mark-win = В
kept-mark-loss = П
kept-hide-marks = Скрыть сохранённые оценки на доске
kept-show-marks = Показать сохранённые оценки на доске
kept-deepen = Углубить вариант
kept-subtree = Анализ ветки
kept-deepen-explained = Движок просчитает все позиции текущего варианта, от последнего хода к первому.
kept-subtree-explained = Движок просчитает эту позицию и все варианты после неё, начиная с их концов.
kept-job-explained = Позиции, уже просчитанные достаточно глубоко, пропускаются. Можно смотреть запись дальше; при остановке ничего не теряется.
kept-to-depth = До глубины { $depth }
kept-job-progress = Анализ, глуб. { $depth }: { $done } из { $total }
kept-stop = Стоп
kept-job-done = Анализ закончен. Просчитано позиций: { $searched }. Уже были известны: { $known }.
kept-job-stopped = Анализ остановлен: { $done } из { $total }. Запустите его снова, чтобы продолжить с этого места.
kept-size = Позиций: { $count } · { $size } МБ
kept-counting = Подсчёт…
kept-in-memory = Файл недоступен, поэтому анализ хранится только до закрытия окна.
kept-clear = Стереть…
ask-clear-kept = Стереть весь сохранённый анализ?
ask-clear-kept-explained = Все оценки и доказательства пропадут навсегда. Записи, комментарии и разборы останутся.

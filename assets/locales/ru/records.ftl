### Reading, writing and showing game records.

record-in-file = { $path }: { $why }
record-in-game = Партия { $game }. { $why }
record-at-line = Строка { $line }, столбец { $column }. { $why }
record-at-byte = Байт { $byte }. { $why }
record-unreadable = Не удалось прочитать файл: { $cause }
record-too-many-bytes = Файл больше { $limit } МБ. Разделите его.
record-too-many-nodes = Ходов и пометок больше { $limit }. Разделите файл.
record-too-many-games = Партий больше { $limit }. Разделите файл.
record-too-deep = Глубина вложенности вариантов больше { $limit }.
record-no-game = Здесь нет ни одной партии.
record-unknown-format = Такую запись партии Tengen не читает. Подходят SGF, PSQ, RenLib .lib, .pos, RIF XML, .rec, .sav, текст PlayOK или ходы вида h8 i9 j10.
record-linker-library = Это программная библиотека, а не библиотека RenLib.
record-newer-library = У этой библиотеки RenLib формат версии { $version }, а Tengen читает версии до 3 включительно.
record-other-game = GM[{ $text }] — это не гомоку и не рэндзю.
record-bad-size = Указана доска «{ $text }», а нужна квадратная, с числом линий от { $least } до { $most }.
record-cut-short = Запись партии обрывается: нет её конца или закрывающей скобки.
record-unexpected = «{ $text }» здесь быть не должно.
record-not-a-move = «{ $text }» — не ход.
record-off-board = «{ $text }» — за пределами доски { $lines }×{ $lines }.
record-bad-xml = Ошибка в XML: { $cause }

record-read-only = Формат { $format } Tengen читает, но не записывает. Сохраните как .sgf, .psq, .lib, .pos или .txt.
record-only-fifteen = { $format } хранит только доски 15×15, а эта — { $lines }×{ $lines }. Сохраните в SGF.
record-no-set-up = { $format } не хранит начальную расстановку камней. Сохраните в SGF.
record-no-passes = { $format } не хранит пасы и ходы вне очереди. Сохраните в SGF.
record-too-long = { $format } хранит не более { $limit } { $limit ->
        [one] хода
       *[other] ходов
    }. Сохраните в SGF.
record-unwritable = Не удалось записать { $path }: { $cause }

loss-other-games = Сохранится только первая партия; ещё { $count } { $count ->
        [one] будет пропущена
       *[other] будут пропущены
    }.
loss-variations = Варианты не сохранятся, останется только главный.
loss-move-order = Порядок ходов не сохранится, останется только последняя позиция.
loss-turns = Перед каждым ходом вне очереди будет вставлен пас.
loss-comments = Комментарии не сохранятся.
loss-marks = Пометки не сохранятся.
loss-labels = Подписи не сохранятся.
loss-notes-without-moves = Заметки между ходами не сохранятся.
loss-players = Имена игроков не сохранятся.
loss-result = Результат не сохранится.
loss-rule = Правила или дебютный регламент не сохранятся.
loss-clocks = Показания часов не сохранятся.
loss-details = Дата, турнир и подобные сведения не сохранятся.
loss-characters = Символы, которых нет в { $encoding }, заменятся на «?».

show-game = Партия { $game }: { $rule }, { $lines }×{ $lines }, { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } (с вариантами — { $nodes }).
show-assumed = { $rule } (предположительно)
show-player = { $color }: { $name }
show-bad-games = Не удалось прочитать { $count } { $count ->
        [one] партию
        [few] партии
       *[many] партий
    }. { $why }
convert-unknown-extension = { $path }: имя должно оканчиваться на .sgf, .psq, .lib, .pos, .txt или .svg.
convert-same-file = Файл { $path } оставлен как есть: часть партий в нём не удалось прочитать. Укажите другой файл.

record-link-without-moves = В этой ссылке нет ходов. Откройте её в браузере и скопируйте ходы или сохраните запись партии.
record-several-games = Здесь несколько партий; укажите только одну.

record-unknown-xml = Такой XML Tengen не читает. Подходят записи партий с renju.net и RenjuOffline.
record-bad-gzip = Файл gzip повреждён или оборван: { $cause }
record-unmarked-utf16 = Похоже, это текст в UTF-16 без метки порядка байтов. Укажите кодировку или сохраните его в UTF-8.
record-contradicted = В файле указана кодировка { $declared }, но он прочитан в { $encoding }: она подходит лучше. Проверьте имена и комментарии.
record-doubtful = Текст прочитан в кодировке { $encoding }, но это лишь догадка. Проверьте имена и комментарии.
record-undecodable = Некоторые байты недопустимы в { $encoding } и заменены знаком-заполнителем.
record-read-as-one-game = Строки прочитаны как одна партия. Если каждая строка — отдельная партия, поставьте * в конце каждой.
record-read-as-list = Каждая строка прочитана как отдельная партия. Если это одна партия, пронумеруйте ходы или запишите их в одну строку.
loss-doubtful-text = Имена и комментарии могут быть искажены: кодировка под вопросом, а сохранятся они так, как были прочитаны.
loss-skipped-text = Заголовки, примечания и прочий текст вокруг ходов не сохранятся.
loss-ending = Причина окончания партии не сохранится, останется только победитель.
loss-not-in-code-page = Ни в одной кодовой странице нет всех символов, поэтому текст сохранится в UTF-8, который RenLib не отображает.
show-name-encoding = Если текст искажён, укажите кодировку файла в --from-encoding, например windows-1251, koi8-r, gbk или utf-8.
convert-backup = Прежний файл оставлен под именем { $backup }.
record-no-backup = Ничего не сохранено: не удалось создать резервную копию { $path } ({ $cause }). Сохраните в другое место.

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

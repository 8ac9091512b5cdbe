### What tengen-cli and tengen-bot print for people.

cli-turn = { $color } ходят.
cli-result = { $result }. { $reason }
cli-best = { $point } ({ $verdict }; глубина { $depth }, узлов: { $nodes }, { $time } мс): { $line }
cli-score = оценка { $score }
cli-wins-in = выигрыш за { $plies } { $plies ->
        [one] полуход
        [few] полухода
       *[many] полуходов
    }
cli-loses-in = проигрыш за { $plies } { $plies ->
        [one] полуход
        [few] полухода
       *[many] полуходов
    }
cli-other = Или ({ $verdict }): { $line }
cli-by-fours = серией шахов
cli-by-threats = серией угроз
cli-solved = { $color } выигрывают { $attack }: { $line }
cli-no-win = { $color } не могут выиграть { $attack }.
cli-unsolved = { $color }, возможно, выигрывают: не хватило времени ни доказать это, ни опровергнуть.
cli-threat = { $color } угрожают выиграть { $attack } ({ $line }).
cli-stoppers = Защиты: { $points }.
cli-no-stopper = Защиты нет.
cli-unsettled = Не хватило времени проверить: { $points }.
cli-effort = (узлов: { $nodes }, { $time } мс)
cli-bench = Узлов: { $nodes }, в секунду: { $speed }.
cli-no-move = Хода нет: партия окончена.
cli-best-must-pass = Чёрные вынуждены пасовать ({ $verdict }): все свободные пункты запрещены.
cli-line-too-long = Строка длиннее { $limit } { $limit ->
        [one] байта
       *[other] байт
    }.
cli-bad-lines = Не удалось прочитать { $count } { $count ->
        [one] строку
        [few] строки
       *[many] строк
    }, начиная со строки { $line }: { $why }
cli-read-failed = Не удалось прочитать стандартный ввод: { $cause }
cli-write-failed = Не удалось записать ответ: { $cause }
bot-summary = Партий: { $games }. Ходов: { $moves }. Расхождений: { $mismatches }. Обрывов связи: { $disconnects }. От хода до подтверждения: медиана { $median } мс, 99-й процентиль { $slowest } мс.
bot-mismatches = { $count } { $count ->
        [one] партия разошлась
        [few] партии разошлись
       *[many] партий разошлись
    } с журналом сервера.
admin-ordered = Готово. Работающий сервер выполнит это в течение секунды, остановленный — при запуске.
admin-backed-up = База данных скопирована в { $path }.
admin-no-database = По пути { $path } нет базы данных сервера этой версии. Проверьте --data-dir или один раз запустите сервер.
admin-unknown-name = Игрок с именем { $name } на этот сервер не заходил.
admin-not-banned = Игрок { $name } не забанен.
admin-exists = Файл { $path } уже существует. Укажите новый.
config-bad = { $path }, строка { $line }: { $cause }
config-range = { $path }: предел { $name } должен быть от { $least } до { $most }.
net-foreign = { $path } — не нейросеть Tengen.
net-other-version = { $path } — нейросеть для другой версии Tengen.
net-other-size = { $path } — нейросеть, размеры слоёв которой не подходят этому движку.
net-damaged = { $path } — обрезанный или повреждённый файл нейросети.
file-unreadable = Не удалось прочитать { $path }: { $cause }
file-too-long = Файл { $path } длиннее { $limit } { $limit ->
        [one] байта
       *[other] байт
    }.
password-file-bad = В первой строке файла { $path } должен быть пароль длиной от 1 до { $limit } { $limit ->
        [one] символа
       *[other] символов
    }.

cli-delays = Шахи, которые лишь оттягивают проигрыш: { $points }.

option-bad = { $option }: { $why }
file-not-utf8 = { $path } — не текст в UTF-8. Сохраните файл заново в UTF-8.
value-not-utf8 = Это не текст в UTF-8. Сохраните файл заново в UTF-8.
stdout-failed = Не удаётся записать в стандартный вывод: { $cause }

admin-link-replaced = Готово. Старая ссылка больше не действует. Работающий сервер выведет новую через несколько секунд, остановленный — при запуске.
admin-banned-with-link = Готово. Работающий сервер выполнит это в течение секунды, остановленный — при запуске. Тот, у кого есть ссылка, может вернуться под новым именем и с новым ключом. Чтобы этого не случилось, замените ссылку: tengen-server new-link
admin-no-link = У этого сервера ещё нет ссылки. Чтобы создать её, запустите его с --relay.
admin-relay-down = Ретранслятор { $relay } не отвечает, поэтому подключиться могут только те, кому сервер доступен напрямую. Сервер продолжает попытки. Проверьте адрес и убедитесь, что ретранслятор запущен.
admin-public-relays-down = Ни один публичный ретранслятор не отвечает, поэтому подключиться могут только те, кому сервер доступен напрямую. Сервер продолжает попытки. Проверьте подключение к интернету или укажите ретранслятор: --relay URL.
bot-friend-link-has-one-seat = Это ссылка на партию с одним другом, и место в ней одно. Уберите --clients.

cli-all-excluded = После --exclude не осталось ходов для поиска: симметричные ходы тоже исключаются. Исключите меньше ходов.

## The server's commands, exports and the bot

admin-done = Готово.
admin-not-running = С папкой данных { $path } не запущен ни один сервер. Запустите его или проверьте --data-dir.
admin-no-answer = Сервер не ответил за { $limit } с. Прежде чем повторять команду, посмотрите его журнал и проверьте, не выполнена ли она.
admin-withdrawn = Сервер не принял команду за { $limit } с, поэтому она отменена и ничего не изменилось. Посмотрите журнал сервера и повторите команду.
admin-unknown-tournament = На этом сервере нет турнира { $number }. Номера турниров покажет команда: tengen-server tournament list
admin-log-unreadable = Сохранённый журнал повреждён, и прочитать его нельзя. Он оставлен как есть.
admin-only-for-swiss = Параметр { $option } — только для швейцарской системы. В круговой туры определяются составом игроков на старте.
admin-moves-do-not-fit = Укажите ходы по порядку, с первого хода чёрных, для доски турнирного размера и без заранее расставленных камней.
admin-round-not-begun = Тур { $round } ещё не начался.
admin-export-damaged = Пропущено повреждённых партий: { $count }.
admin-tournaments = Турниров: { $count }
admin-status-online = В сети: { $count }
admin-status-organisers = Организаторов: { $count }
admin-status-games = Идёт партий: { $count }
admin-status-tournaments = Открытых турниров: { $count }
admin-status-moves = Ходов: { $count }
admin-status-players = Игроков: { $count }
admin-status-board = Тур { $round }, доска { $board }
export-no-finished-games = Нет завершённых партий для экспорта.
bot-friend-link-has-no-tournament = Это ссылка на партию с одним другом, и на турнир она не ведёт. Укажите ссылку или адрес лобби.

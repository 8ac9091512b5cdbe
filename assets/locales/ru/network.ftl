### Clocks, and the screens of networked play.

clock = Контроль времени
clock-none = Нет
clock-total = На партию
clock-bonus = Фишер
clock-per-move = На ход
clock-each-player = На партию
clock-each-move = На каждый ход
clock-added = Добавка за ход
clock-name-none = Без часов
clock-name-total = { $time } каждому
clock-name-bonus = { $time } + { $seconds } с
clock-name-per-move = { $seconds } с на ход
running-score = Очки: { $points }

password = Пароль
password-hint-host = Необязательно
announce = Виден в локальной сети
hosts-near = В вашей сети
hosts-none = Поиск серверов… Пока ничего.
hosts-recent = Недавние
join-trust = Принять ключ и войти

rated = На рейтинг
unrated = Без рейтинга
anybody = Кто угодно
seeks = Ищут соперника
seek-new = Найти соперника
seek-post = Разместить в лобби
seek-waiting = Ожидание соперника
watch = Смотреть
adjourned-games = Отложенные партии
adjourned-awaited = Ждёт вас
lobby-search = Найти игрока
page = Страница
page-previous = Предыдущая страница
page-next = Следующая страница
chat = Чат
chat-unread = Чат •
chat-hint = Напишите что-нибудь
ranks = Рейтинг
ranks-look-up = Поиск по имени
ranks-none = По этим правилам ещё никто не играл на рейтинг.
ranks-explained = Знак вопроса означает, что рейтинг основан на малом числе партий.
player-rated = { $name } ({ $rating })
player-rank = { $rule }: { $rating }, { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
player-more = Рейтинг, партии и прочее
mute = Скрывать сообщения
history = Последние партии
history-none = Завершённых партий нет.
history-won = Победа · { $name }
history-lost = Поражение · { $name }
history-drew = Ничья · { $name }

host-tab = Сервер
reach-local = Работает только в вашей сети. Чтобы пустить игроков из интернета, откройте вкладку «Сервер».
reach-public = Первое работает из интернета, если ваш брандмауэр пропускает порт { $port } (TCP и UDP).
reach-named = Первое работает из интернета, если роутер пробрасывает порт { $port } (TCP и UDP) на этот компьютер.
reach-forwarded = Первое работает из интернета: роутер пробрасывает порт.
router-open = Открыть для интернета
router-explained = Пускает игроков из интернета, пока работает ваш сервер, и просит роутер (UPnP) пробрасывать порты.
router-asking = Запрос к роутеру…
router-open-at = Роутер пробрасывает порты с адреса { $address }.
public-name = Внешнее имя для приглашения
public-name-hint = Например, club.example
kick = Выгнать
ban = Забанить
unban = Разбанить
bans = Баны
bans-explained = Чтобы выгнать или забанить игрока либо освободить утерянное имя, откройте его страницу из списка игроков или с вкладки «Рейтинг».
release = Освободить имя
ask-ban = Забанить игрока { $name }?
ask-ban-explained = Никто не сможет войти ни под этим именем, ни с нынешнего адреса этого игрока.
ask-release = Освободить имя { $name }?
ask-release-explained = Имя вместе с рейтингами и партиями достанется тому, кто первым под ним войдёт.
ask-seat-held = Место сохраняется за вами 90 секунд вашего хода. После этого соперник может потребовать победу.

moves = Ходы
offer-take-back = Попросить вернуть ход
offer-hints = Предложить подсказки обоим
offer-adjourn = Предложить отложить партию
offer-draw = Предложить ничью
offer-waiting = Ждём, когда { $name } ответит на предложение.
offer-lapsed = Ваше предложение не принято.
offered-draw = { $name } предлагает ничью.
offered-take-back = { $name } просит вернуть свой последний ход.
offered-adjourn = { $name } предлагает отложить партию и доиграть её в другой раз.
offered-hints = { $name } предлагает разрешить подсказки вам обоим.
away-held = { $name }: связь потеряна. Место сохраняется ещё { $time }.
away-not-counting = { $name }: связь потеряна. Место сохраняется ещё { $time }; отсчёт идёт только во время хода этого игрока.
away-too-long = { $name } не возвращается. Можно потребовать победу, отложить партию или подождать ещё.
adjourn = Отложить
claim-win = Взять победу
adjourned = Партия отложена
adjourned-explained = Она продолжится, когда оба игрока вернутся за стол.

abort = Отменить партию
abort-countdown = Если { $name } не сделает ход, партия будет отменена через { $time }.
abort-countdown-yours = Сделайте ход за { $time }, иначе партия будет отменена.
away-before-start = { $name }: связь потеряна. Пока оба игрока не сделали ход, партию можно отменить без результата.

reach-unforwarded = Вход из интернета разрешён, но это приглашение — для вашей сети. Пробросьте на роутере порт { $port } (TCP и UDP) и введите внешнее имя на вкладке «Сервер».
router-retrying = Игроки из интернета войдут, если смогут с вами соединиться. Tengen продолжает обращаться к роутеру.
public-name-explained = Пока здесь указано внешнее имя, ваш сервер открыт для интернета.

password-for = Пароль для { $address }
name-wanted = Выберите имя, под которым будете играть на { $address }. Tengen запомнит его; изменить его можно в настройках.

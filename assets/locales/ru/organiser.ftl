## A new tournament

desk-new = Новый турнир
desk-title = Название
desk-default-title = Клубный вечер
desk-system = Система
desk-swiss-explained = В каждом туре встречаются игроки с близким числом очков. Подходит, когда игроков много, а времени мало.
desk-round-robin-explained = Каждый играет с каждым один раз. После старта записаться нельзя.
desk-double-explained = Каждый играет с каждым дважды и один раз начинает. После старта записаться нельзя.
desk-rounds = Число туров
desk-fewer-rounds = Меньше туров
desk-more-rounds = Больше туров
desk-round-count = { $count } { $count ->
        [one] тур
        [few] тура
       *[other] туров
    }
desk-games = Партии
desk-automatic = Туры начинаются автоматически
desk-countdown = Отсчёт перед туром
desk-late-entry = Можно записаться после старта
desk-create = Создать турнир

## The next step

desk-next-entries = Попросите игроков записаться в лобби. Для старта нужны хотя бы двое.
desk-next-start = Записано игроков: { $count }. Начинайте, когда запишутся все.
desk-start = Начать турнир: { $count } { $count ->
        [one] тур
        [few] тура
       *[other] туров
    }
desk-next-countdown = После отсчёта пройдёт жеребьёвка, и каждый игрок окажется за своей доской.
desk-hold = Отложить тур
desk-next-call = Проверьте результаты и состав и начните тур, когда все будут готовы.
desk-call = Начать тур { $round }
desk-results-in = Результатов: { $done } из { $total }
desk-next-automatic = Делать ничего не нужно: после последней партии следующий тур начнётся сам.
desk-next-held = Когда закончатся все партии, начните здесь следующий тур.
desk-next-last = После этих партий таблица станет итоговой.
desk-next-real-boards = Ждут вашего результата настоящие доски: { $count }. Выберите доску на вкладке «Доски» и введите результат.
desk-next-export = Сохраните таблицу и партии. Результаты по-прежнему можно исправить.

## The desk

desk-name = Стол организатора
desk-loading = Турнир загружается…
desk-own-game = Ваша партия
desk-to-board = К доске
desk-players = Игроки
desk-boards = Доски
desk-log = Журнал
desk-more = Ещё
desk-earlier = Показать более ранние
desk-standings = Турнирная таблица
desk-projector = Проектор
desk-end = Завершить турнир
desk-ask-end = Завершить турнир?
desk-ask-end-explained = Новых туров не будет, и отменить это нельзя. Начатые партии доигрываются и идут в зачёт.
desk-end-confirm = Завершить
desk-out-of-reach = Нет связи с сервером, ничего не сделано. Повторите, когда связь вернётся.
desk-unanswered = Связь оборвалась до ответа сервера. Прежде чем повторять, загляните в журнал.

## Players

desk-no-players = Пока никто не записался.
desk-enter-player = Записать игрока
desk-enter-self = Я тоже играю
desk-enter = Записать
desk-uses-real-board = Играет за настоящей доской
desk-entry-explained = Результаты с настоящей доски вводите вы. Остальным нужно войти в лобби под этим именем.
desk-playing = Участвует
desk-offline = не в сети
desk-sitting-out = Пропускает тур
desk-withdrawn = Вне турнира
desk-removed = Исключён
desk-attendance-explained = Изменения действуют со следующего тура. Исключённый игрок не может вернуться сам.
desk-ban-explained = Под этим именем больше нельзя будет войти, а игрок будет исключён из турнира. Снять бан может только владелец сервера.
desk-role = Организатор
desk-role-explained = Организатор проводит турниры, может выгонять и банить игроков и освобождать имена.
desk-role-where = Вы организатор. Чтобы турниры мог проводить кто-то ещё, откройте его страницу и включите «Организатор».

## Boards

desk-no-boards = Доски появятся с началом первого тура.
desk-round = Тур
desk-previous-round = Предыдущий тур
desk-next-round = Следующий тур
desk-boards-explained = Выберите доску, чтобы задать результат, добавить время или ввести ходы.
desk-bye = Без пары: { $name }.
desk-column-first = Начинает
desk-column-second = Отвечает
desk-status-awaited = Ждёт результата
desk-status-in-play = Идёт партия
desk-status-set = Решение организатора
desk-status-forfeit = Неявка
desk-status-finished = Сыграна
desk-real-board = За настоящей доской
desk-board = Тур { $round }, доска { $number }
desk-open-game = Открыть партию
desk-wins = { $name }: победа
desk-absent = { $name }: неявка
desk-both-absent = Неявка обоих
desk-ends-game = Партия ещё идёт и закончится с этим результатом.
desk-correction-explained = Исправление меняет таблицу, но не рейтинги и не уже составленные пары.
desk-both-clocks = Обоим игрокам
desk-time = Сколько добавить
desk-add-time = Добавить время
desk-time-added = Время добавлено.
desk-scoresheet = Бланк партии
desk-moves = Ходы, если они записаны
desk-moves-unfit = Введите ходы с первого, для доски { $lines }×{ $lines }.
desk-who-had-black = Кто играл чёрными после дебюта

## Exports

desk-export = Сохранить итоги
desk-export-page = Таблица для печати
desk-export-csv = Таблица в CSV
desk-export-games = Все партии в SGF
desk-fetching = Загрузка партий: { $done } из { $total }
desk-fetch-failed = Сервер прислал не все партии, поэтому файл не сохранён. Попробуйте ещё раз.

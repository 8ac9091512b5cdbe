## into: study.ftl
library-filters = Фильтры
library-moves = Ходы
library-move-count = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
library-sort = Порядок: { $column }
library-show-all = Показать все партии
library-welcome = Здесь будут ваши партии
library-import-collection = Импортировать сборник…
library-select = Выбрать эту партию
library-select-all = Выбрать все подходящие
library-select-none = Снять выбор
library-selected = Выбрано { $count } из { $total }
library-export = Экспорт…
library-importing = Добавление партий…
library-exporting = Экспорт партий…
library-deleting = Удаление партий…
library-busy = Библиотека ещё занята другими партиями. Дождитесь окончания или нажмите «Стоп».
library-deleted = Удалено партий: { $count }.
library-export-stopped = Экспорт остановлен, файл не записан.
ask-delete-games = Удалить { $count } { $count ->
        [one] партию
        [few] партии
       *[many] партий
    }?
ask-delete-games-explained = Это нельзя отменить. Чтобы сохранить копию, сначала экспортируйте выбранное.
library-add-all = Добавить все
library-add-all-games = Все партии в библиотеку
game-previous = Предыдущая партия
game-next = Следующая партия

## into: library.ftl
library-exported = Экспортировано партий: { $count }.
library-export-damaged = Пропущено повреждённых партий: { $count }. Удалите их и импортируйте заново, если у вас есть их файлы.
library-not-sgf = { $path }: партии экспортируются в SGF, поэтому имя должно оканчиваться на .sgf.
library-nothing-to-export = В библиотеке нет подходящих партий, файл не записан. Расширьте поиск или сначала импортируйте партии.
library-missing = В папке { $path } нет библиотеки. Сначала импортируйте партии или укажите другую папку через --data-dir.

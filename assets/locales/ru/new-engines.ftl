## into: problems.ftl

program-not-added = Движка { $name } нет в вашем списке. Добавьте его и повторите попытку.
program-not-found = По пути { $path } нет программы. Укажите путь к файлу самого движка: его имя обычно начинается с «pbrain-».
program-cannot-start = Не удалось запустить { $name }: { $cause }. Проверьте, что это программа для вашей системы и её запуск разрешён.
program-exited = Движок { $name } неожиданно завершил работу. Проверьте, что все его файлы лежат в его папке, и повторите попытку.
program-silent = Движок { $name } не ответил за { $seconds } с и был остановлен. Повторите попытку или проверьте, поддерживает ли он протокол Gomocup.
program-flooded = Движок { $name } выводил текст без конца и был остановлен. Отключите его отладочный вывод и повторите попытку.
program-refuses-rules = Движок { $name } не играет по этим правилам или на этой доске: «{ $text }». Выберите другие правила, размер или движок.
program-unexpected = Движок { $name } вместо хода ответил «{ $text }» и был остановлен. Повторите попытку или выберите другой движок.
program-illegal = Движок { $name } сделал недопустимый ход и был остановлен. { $why } Повторите попытку или выберите другой движок.

## into: window.ftl

engines-title = Другие движки
engines-manage = Добавить или убрать движки
engines-add-one = Добавить движок
engines-explained = Любой движок Gomocup на этом компьютере, например Rapfi, может играть с вами или анализировать.
engines-path = Программа движка
engines-path-hint = Введите или вставьте путь
engines-browse = Обзор…
engines-add = Добавить
engines-trust = При добавлении программа запускается, поэтому добавляйте только те, которым доверяете.
engines-trying = Проверка движка…
engines-added = Движок { $name } готов играть и анализировать.
engines-yours = Ваши движки
engines-remove = Убрать { $name }
engines-ask-remove = Убрать { $name }?
engines-ask-remove-explained = Его файлы останутся на компьютере, а партии с ним сохранятся.
engines-remove-confirm = Убрать
engines-opening-is-ours = Дебют за движок разыгрывает Tengen, а дальше играет сам движок.
engines-try-again = Повторить
engines-use-own-ai = Играть с Tengen
engines-game-kept = Партия сохранена и ждёт вас.
turn-engine = { $name } думает…

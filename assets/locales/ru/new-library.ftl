## into: library.ftl

library-lone-log = Файл { $path } повреждён: он пуст или отсутствует, а его журнал { $log } на месте. Оба оставлены как есть. Верните файл из резервной копии или уберите журнал, чтобы начать новую библиотеку.

## into: study.ftl

ask-save = Сохранить правки в «{ $name }»?
ask-save-explained = Если их сбросить, вернуть их будет нельзя.
ask-losses = Всё равно сохранить { $name }?
ask-library-losses = Всё равно добавить в библиотеку?
ask-import = Импортировать { $name }?
import-start = Импортировать
import-sample = Образец текста: { $text }
import-mended = Партий, в которых исправлены предполагаемые правила: { $count }.
encoding = Кодировка текста
encoding-explained = Если имена или комментарии искажены, выберите другую, и файл будет прочитан заново.
encoding-where = Кодировку можно выбрать на вкладке «Файл».
explorer-row = { $name }. Побед чёрных: { $black }, ничьих: { $draws }, побед белых: { $white }, без результата: { $unknown }
explorer-unknown = Синим справа показана доля с неизвестным результатом.
text-parts = Страниц: { $count }
files-title = Выберите файл
files-open = Открыть
files-name = Имя файла:
files-replace = Заменить
files-ask-replace = Такой файл уже есть. Заменить его?
files-reload = Обновить
files-show-hidden = Показывать скрытые файлы
files-places = Места
files-devices = Диски
files-removable = Съёмные диски
files-home = Домашняя папка
files-desktop = Рабочий стол
files-documents = Документы
files-downloads = Загрузки
files-music = Музыка
files-pictures = Изображения
files-videos = Видео
files-no-name = Введите имя.
files-name-taken = Это имя здесь уже занято.

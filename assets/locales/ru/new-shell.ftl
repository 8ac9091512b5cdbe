## into: window.ftl
ask-guests-leave = В вашем лобби { $count } { $count ->
        [one] гость
        [few] гостя
       *[many] гостей
    }. Соединение будет разорвано.

## into: network.ftl
password-for = Пароль для { $address }
name-wanted = Выберите имя, под которым будете играть на { $address }. Tengen запомнит его; изменить его можно в настройках.

## into: problems.ftl
handover-online = Tengen запущен повторно, но вы сейчас на сервере. Сначала выйдите из лобби. Приглашение ждёт на экране подключения.
handover-unanswered = Папку данных { $path } использует другая копия Tengen, и она не отвечает. Закройте её или укажите другую папку через --data-dir.
listen-damaged-key = Закрытый ключ сервера в { $path } повреждён. Восстановите этот файл из резервной копии.
storage-with-cause = { $what } Причина: { $cause }

## into: commands.ftl
option-bad = { $option }: { $why }
file-not-utf8 = { $path } — не текст в UTF-8. Сохраните файл заново в UTF-8.
value-not-utf8 = Это не текст в UTF-8. Сохраните файл заново в UTF-8.
stdout-failed = Не удаётся записать в стандартный вывод: { $cause }

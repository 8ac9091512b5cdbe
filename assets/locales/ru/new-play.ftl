## into: window.ftl

against-other-engine = Другой движок
options-more = Другие настройки
options-fewer = Скрыть настройки
next-level = На уровень { $level }
result-rating = Рейтинг { $rating } ({ $change })
table-close = Закрыть

## into: openings.ftl

opening-two-more-short = Ещё два
opening-offer-ten-short = 10 пятых
note-swapped = Смена цвета: { $color }
note-kept = Без смены цвета: { $color }
note-two-more = Ещё два камня
note-named = Число пятых ходов: { $count }
note-offered = Предложены: { $points }

## into: coach.ftl

lesson-done = Пройден
lesson-up-next = Следующий
lesson-steps = Пройдено { $done } из { $total }
puzzles-any-rule = Все
puzzles-count = Задач: { $count }
puzzles-defence-explained = Найдите единственный ход, спасающий от форсированного выигрыша.
puzzle-next = Следующая
puzzle-analyse = Открыть в анализе
puzzle-failed = Завершено, но не с первой попытки
solution = Решение
solution-step = Решение: ход { $step } из { $total }
solution-back = Ход назад
solution-on = Ход вперёд
progress-ratings = Рейтинги
progress-by-level = По уровням
progress-own-puzzles = Ваши задачи
progress-mistakes = Ошибки
progress-totals = Побед { $won } · ничьих { $drawn } · поражений { $lost }
progress-solved = С первой попытки: { $solved } из { $tried }
progress-no-results = График появится после следующей рейтинговой партии с ИИ.
progress-no-puzzles = График появится после первой задачи.
progress-earlier = Ранее
progress-games = Партии
progress-won = Победы
progress-drawn = Ничьи
progress-lost = Поражения
progress-score = Очки
progress-theme = Тема
progress-tried = Всего
progress-first-try = Решено
progress-share = Доля
progress-source = Откуда
progress-source-own = Ваша партия
progress-source-shipped = Рейтинг { $rating }
progress-streak = Подряд
progress-due = Повтор
progress-due-now = Сейчас
progress-due-today = Сегодня
progress-times = Раз

## into: network.ftl

abort = Отменить партию
abort-countdown = Если { $name } не сделает ход, партия будет отменена через { $time }.
abort-countdown-yours = Сделайте ход за { $time }, иначе партия будет отменена.
away-before-start = { $name }: связь потеряна. Пока оба игрока не сделали ход, партию можно отменить без результата.

## into: rules.ftl

result-aborted = Партия отменена
reason-aborted = Она закончилась раньше, чем оба игрока сделали ход. Результата нет, и партия не сохраняется.

## into: problems.ftl

refusal-too-late-to-abort = Оба игрока уже сделали ход, поэтому партию нельзя отменить.

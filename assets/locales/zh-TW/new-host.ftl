## into: network.ftl

abort = 取消對局
abort-countdown = 若 { $name } 不落子，對局將在 { $time } 後取消。
abort-countdown-yours = 請在 { $time } 內落子，否則對局將被取消。
away-before-start = { $name } 已斷線。在雙方都落子之前，可以取消對局，不計勝負。

## into: rules.ftl

result-aborted = 對局已取消
reason-aborted = 對局在雙方都落子之前結束，不計勝負，也不儲存。

## into: problems.ftl

refusal-too-late-to-abort = 雙方都已落子，無法取消對局。

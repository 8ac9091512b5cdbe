## into: network.ftl

abort = 取消对局
abort-countdown = 若 { $name } 不落子，对局将在 { $time } 后取消。
abort-countdown-yours = 请在 { $time } 内落子，否则对局将被取消。
away-before-start = { $name } 已掉线。在双方都落子之前，可以取消对局，不计胜负。

## into: rules.ftl

result-aborted = 对局已取消
reason-aborted = 对局在双方都落子之前结束，不计胜负，也不保存。

## into: problems.ftl

refusal-too-late-to-abort = 双方都已落子，无法取消对局。

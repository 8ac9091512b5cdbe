## into: network.ftl

abort = Abort the game
abort-countdown = The game is aborted in { $time } unless { $name } moves.
abort-countdown-yours = Move within { $time }, or the game is aborted.
away-before-start = { $name } has lost the connection. Until both have moved, the game can be aborted with no result.

## into: rules.ftl

result-aborted = Game aborted
reason-aborted = It ended before both players had moved. It has no result and is not kept.

## into: problems.ftl

refusal-too-late-to-abort = Both players have moved, so the game cannot be aborted.

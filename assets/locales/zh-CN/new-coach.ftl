## into: coach.ftl

only-fouls-left = 黑方只剩禁手点，必须停一手。
only-fouls-left-loses = 黑方只剩禁手点，必须停一手。随后白方{ $means }获胜。
proof-forces-pass = { $summary }变化到黑方只剩禁手点、必须停一手时为止。
review-hopeless = { $played } 无关大局：此时已找不到能挽回的着法。
advice-block-other-side = 应从另一端，在 { $point } 挡住{ $pattern }
advice-block-instead = 应改在 { $point } 挡住{ $pattern }
advice-pass = 应停一手
stake-open = 不用提示或悔棋，本局就计入你对电脑的等级分。
stake-open-coached = 不用提示或悔棋，也未收到败着提醒，本局就计入你对电脑的等级分。
stake-aided = 不计分：本局有过提示、悔棋或败着提醒。
ask-aid-hint = 要看提示吗？
ask-aid-undo = 要悔棋吗？
ask-aid-explained = 本局将不计分，不计入你对电脑的等级分和战绩。
aid-play-unrated = 不计分继续

## into: commands.ftl

cli-delays = 只能拖延的冲四：{ $points }。

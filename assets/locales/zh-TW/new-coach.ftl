## into: coach.ftl

only-fouls-left = 黑方只剩禁手點，必須虛手。
only-fouls-left-loses = 黑方只剩禁手點，必須虛手。隨後白方{ $means }獲勝。
proof-forces-pass = { $summary }變化到黑方只剩禁手點、必須虛手時為止。
review-hopeless = { $played } 無關大局：此時已找不到能挽回的著法。
advice-block-other-side = 應從另一端，在 { $point } 擋住{ $pattern }
advice-block-instead = 應改在 { $point } 擋住{ $pattern }
advice-pass = 應虛手
stake-open = 不用提示或悔棋，本局就計入你對電腦的積分。
stake-open-coached = 不用提示或悔棋，也未收到敗著提醒，本局就計入你對電腦的積分。
stake-aided = 不計積分：本局有過提示、悔棋或敗著提醒。
ask-aid-hint = 要看提示嗎？
ask-aid-undo = 要悔棋嗎？
ask-aid-explained = 本局將不計積分，不計入你對電腦的積分和戰績。
aid-play-unrated = 不計積分繼續

## into: commands.ftl

cli-delays = 只能拖延的衝四：{ $points }。

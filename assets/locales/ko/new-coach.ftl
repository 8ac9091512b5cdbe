## into: coach.ftl

only-fouls-left = 흑은 금수 자리만 남아 패스해야 합니다.
only-fouls-left-loses = 흑은 금수 자리만 남아 패스해야 합니다. 그 뒤 백이 { $means } 이깁니다.
proof-forces-pass = { $summary } 수순은 흑이 금수 자리만 남아 패스해야 하는 곳에서 끝납니다.
review-hopeless = { $played }로도 형세는 달라지지 않습니다. 패배를 피할 수는 발견되지 않았습니다.
advice-block-other-side = { $pattern } 모양은 반대쪽인 { $point }에서 막아야 했습니다
advice-block-instead = { $pattern } 모양은 그 자리 대신 { $point }에서 막아야 했습니다
advice-pass = 패스해야 했습니다
stake-open = 힌트나 무르기를 쓰지 않으면 AI 상대 레이팅에 반영됩니다.
stake-open-coached = 힌트나 무르기를 쓰지 않고 경고도 받지 않으면 AI 상대 레이팅에 반영됩니다.
stake-aided = 힌트, 무르기 또는 경고가 있어 레이팅에 반영되지 않습니다.
ask-aid-hint = 힌트를 볼까요?
ask-aid-undo = 수를 무를까요?
ask-aid-explained = 이 대국은 AI 상대 레이팅과 전적에 반영되지 않게 됩니다.
aid-play-unrated = 레이팅 없이 계속

## into: commands.ftl

cli-delays = 시간만 끄는 4: { $points }.

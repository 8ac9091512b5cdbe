## into: network.ftl

abort = 대국 취소
abort-countdown = { $name } 님이 두지 않으면 { $time } 후에 대국이 취소됩니다.
abort-countdown-yours = { $time } 안에 두지 않으면 대국이 취소됩니다.
away-before-start = { $name } 님의 연결이 끊겼습니다. 두 대국자가 모두 두기 전에는 승패 없이 대국을 취소할 수 있습니다.

## into: rules.ftl

result-aborted = 대국 취소됨
reason-aborted = 두 대국자가 모두 두기 전에 끝났습니다. 승패가 없으며 기록도 남지 않습니다.

## into: problems.ftl

refusal-too-late-to-abort = 두 대국자가 모두 두었으므로 대국을 취소할 수 없습니다.

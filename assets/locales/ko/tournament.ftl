## Refusals

tournament-not-organiser = 대회 운영자만 할 수 있습니다.
tournament-bad-title = 대회 이름은 제어 문자 없이 한 줄로, 1~{ $limit }자여야 합니다.
tournament-bad-countdown = 카운트다운은 { $limit }초까지 정할 수 있습니다.
tournament-bad-rounds = 스위스 방식은 1~{ $limit }라운드로 진행합니다.
tournament-bad-time = 한 번에 1~{ $limit }초를 더할 수 있습니다.
tournament-too-many-rounds = { $players }명으로는 재대결 없이 { $limit }라운드까지만 할 수 있습니다. 라운드를 줄이거나 참가자를 더 기다리세요.
tournament-rounds-are-fixed = 풀리그의 라운드 수는 인원에 따라 정해집니다. 이 대회는 { $count }라운드입니다.
tournament-too-few-players = 대회를 시작하려면 두 명 이상이 필요합니다.
tournament-full = 대회 정원({ $limit }명)이 찼습니다.
tournament-already-entered = 이미 참가 신청한 사람입니다.
tournament-not-entered = 이 대회에 참가 신청하지 않은 사람입니다.
tournament-entries-closed = 대회가 이미 시작되어 중도 참가할 수 없습니다.
tournament-no-rounds-left = 마지막 라운드가 이미 시작되었습니다.
tournament-removed = 운영자가 대회에서 제외했습니다. 복귀하려면 운영자에게 요청하세요.
tournament-too-many-changes = 참가 상태를 너무 자주 바꿨습니다. 운영자에게 요청하세요.
tournament-not-started = 대회가 아직 시작되지 않았습니다.
tournament-already-started = 대회가 이미 시작되었습니다.
tournament-round-in-play = 이번 라운드에 결과가 나오지 않은 대국이 { $count }국 있습니다.
tournament-already-called = 그 라운드는 곧 시작되거나 이미 시작되었습니다.
tournament-over = 대회가 끝났습니다.
tournament-no-such-board = 이 대회에 그런 라운드나 대국석이 없습니다.
tournament-not-in-play = 그 대국석에는 호스트에서 진행 중인 대국이 없습니다.
tournament-unchanged = 이미 그렇게 되어 있어 바뀐 것이 없습니다.
tournament-log-full = 대회 기록이 가득 찼습니다. 대회 종료만 할 수 있습니다.
tournament-inconsistent = 대회의 현재 상황과 맞지 않습니다.
tournament-gone = 호스트에 그런 대회가 없습니다.
tournament-too-many = 호스트에 이미 대회가 { $limit }개 있습니다. 먼저 하나를 끝내세요.
tournament-needs-clock = 라운드가 지연되지 않도록 대회에는 제한 시간이 필요합니다.
tournament-in-another = 한 번에 한 대회에만 참가할 수 있습니다. 먼저 다른 대회에서 기권해야 합니다.
tournament-not-in-game = 대회 대국에서는 할 수 없습니다.
tournament-unknown-name = 이 호스트에 그런 이름은 없습니다.
tournament-protected-name = 운영자는 호스트나 운영자에게 이 조치를 할 수 없습니다.
tournament-bad-move = { $number }수는 둘 수 없습니다. 기보를 확인하세요.
tournament-result-against-moves = 수순의 결말이 결과와 다릅니다. 결과와 누가 흑이었는지 확인하세요.

## Systems, phases and ends

tournament-swiss = 스위스 방식
tournament-round-robin = 풀리그
tournament-double-round-robin = 더블 풀리그
tournament-phase-entries = 참가 접수 중
tournament-phase-due = 곧 { $round }라운드 시작
tournament-phase-waiting = { $round }라운드 운영자 대기 중
tournament-phase-playing = { $round }/{ $total }라운드
tournament-phase-over = 종료
tournament-end-completed = 모든 라운드를 마쳐 대회가 끝났습니다.
tournament-end-no-legal-pairing = 재대결, 두 번째 부전승, 선후 불균형 중 하나를 피할 수 없어 대회가 일찍 끝났습니다.
tournament-end-too-few-players = 참가자가 두 명 미만이어서 대회가 일찍 끝났습니다.
tournament-end-stopped = 운영자가 대회를 끝냈습니다.
reason-adjudicated = 운영자가 결과를 판정했습니다.
reason-double-forfeit = 두 대국자 모두 부전패로 점수를 얻지 못합니다.

## An organiser's acts

tournament-notice = { $title } · { $act }
tournament-by-organiser = 운영자 { $name }: { $act }
tournament-by-owner = 서버 관리자: { $act }
tournament-game = { $first } { $score } { $second }
tournament-act-created = 대회 참가 접수를 시작했습니다.
tournament-act-entered = { $name } 님을 참가자로 등록했습니다.
tournament-act-playing = { $name } 님은 다음 라운드에 출전합니다.
tournament-act-sitting-out = { $name } 님은 다음 라운드를 쉽니다.
tournament-act-withdrawn = { $name } 님은 기권 처리되었습니다.
tournament-act-removed = { $name } 님을 대회에서 제외했습니다.
tournament-act-real-board = { $name } 님은 다음 라운드부터 실제 판에서 둡니다.
tournament-act-on-screen = { $name } 님은 다음 라운드부터 화면에서 둡니다.
tournament-act-started = 대회가 시작되었습니다. 모두 { $count }라운드입니다.
tournament-act-called = 곧 { $round }라운드가 시작됩니다.
tournament-act-automatic = 이제 라운드가 자동으로 시작됩니다.
tournament-act-held = 이제 라운드는 운영자가 시작합니다.
tournament-act-scored = { $round }라운드 결과를 정했습니다: { $game }.
tournament-act-game-entered = 실제 판에서 둔 { $round }라운드 대국을 입력했습니다: { $game }.
tournament-act-time-added = { $name } 님에게 { $count }초를 더했습니다.
tournament-act-kicked = { $name } 님을 로비에서 내보냈습니다.
tournament-act-banned = { $name } 님을 차단했습니다.
tournament-act-released = ‘{ $name }’ 이름을 해제했습니다.

## The standings

standings-rank = 순위
standings-name = 이름
standings-rating = 레이팅
standings-points = 승점
standings-buchholz = 부흐홀츠
standings-sonneborn-berger = SB
standings-bye = 부전승
standings-legend = 각 라운드에는 상대 번호, 먼저 둔 쪽이면 ●(아니면 ○), 결과가 나옵니다. +와 −는 불참에 따른 승패입니다. 부전승은 1점입니다.

## A tournament's page, and its games at the table

tourney = 대회
tourneys = 대회
tourney-new = 새 대회
tourney-none = 아직 대회가 없습니다. 대회를 만들면 로비에 있는 사람들이 참가할 수 있습니다.
tourney-players = { $count }명
tourney-length = { $count }라운드
tourney-entered = 참가 중
tourney-loading = 호스트의 응답을 기다리는 중…
tourney-standings = 순위
tourney-pairings = 대진
tourney-crosstable = 성적표
tourney-details = 정보
tourney-no-entries = 아직 참가자가 없습니다.
tourney-no-rounds = 아직 대진이 정해지지 않았습니다.
tourney-games-left = { $count }국이 아직 진행 중입니다.
tourney-winner = { $name } 님 우승
tourney-winners = 공동 우승: { $names }
tourney-own-place = 내 순위: { $total }명 중 { $rank }위 · 승점 { $points }
tourney-own-entered = 참가 신청을 마쳤습니다. 라운드가 시작되면 대국 화면으로 이동합니다.
tourney-own-sitting-out = 다음 라운드를 쉬며, 그 라운드의 승점은 없습니다.
tourney-own-withdrawn = 대회에서 기권했습니다.
tourney-own-bye = { $round }라운드는 부전승으로 1점을 얻습니다.
tourney-own-real-board = { $place }. 실제 판에서 두고 결과를 운영자에게 알려 주세요.
tourney-own-game = 내 대국이 진행 중입니다.
tourney-to-board = 내 대국으로 가기
tourney-countdown = { $round }라운드 시작까지 { $time }
tourney-enter = 대회 참가
tourney-return = 대회에 복귀
tourney-sit-out = 한 라운드 쉬기
tourney-play-on = 라운드 출전
tourney-withdraw = 대회 기권
tourney-ask-withdraw = 대회에서 기권할까요?
tourney-ask-withdraw-explained = 복귀하지 않으면 이후 라운드에 출전하지 않습니다. 지금까지의 결과는 남고, 진행 중인 대국은 계속됩니다.
tourney-ask-leave-lobby = 로비에서 나갈까요?
tourney-ask-leave-lobby-explained = 대회에 참가 중이며, 자리를 비운 대국은 시간패가 됩니다. 돌아오지 않는다면 먼저 기권하세요.
tourney-host-closed = 호스트가 종료되었습니다. 호스트가 돌아오면 대회가 계속됩니다.
tourney-organise = 운영
tourney-export = 내보내기
tourney-projector = 프로젝터
tourney-terms = 대국 조건
tourney-small-print = 시계는 라운드 시작과 함께 작동합니다. 오지 않은 대국자는 시간패가 됩니다.
tourney-is-sitting-out = 쉼
tourney-is-out = 기권
tourney-round = 라운드
tourney-earlier = 이전 라운드
tourney-later = 다음 라운드
tourney-board = 대국석
tourney-opens = 선수
tourney-replies = 후수
tourney-in-play = 진행 중
tourney-absent = 대국 없음
tourney-against = 상대 { $opponent }, { $result }
tourney-cell = { $name }, { $round }라운드: { $what }
tourney-round-and-board = { $round }라운드 · { $board }번 대국석
tourney-clock-runs-on = 시계는 계속 갑니다. 시간이 다 되기 전까지 대국으로 돌아올 수 있습니다.
tourney-away = { $name } 님이 자리를 비웠습니다. 그 차례에는 시계가 계속 갑니다.
tourney-game-waits = 두 대국자가 모두 돌아오거나 호스트가 재개된 지 1분이 지나면 대국이 계속됩니다.
tourney-double-forfeit = 양자 부전패

## The projector

projector-loading = 호스트를 기다리는 중…
projector-reconnecting = 다시 연결하는 중…
projector-paused = 대국 일시 정지
projector-standings = 순위표
projector-entrants = 참가자
projector-board = 대국석
projector-real-board = 실제 판에서 대국
projector-how-to-enter = 참가하려면 로비에 들어와 대회에 신청하세요.
projector-players = 참가자 { $count }명
projector-points = 승점 { $points }
projector-standing = { $rank }위 { $name }, 승점 { $points }
projector-game = { $number }번 대국석: { $first }, { $second }. 돌 { $count }개

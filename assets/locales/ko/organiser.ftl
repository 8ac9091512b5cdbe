## A new tournament

desk-new = 새 대회
desk-title = 대회 이름
desk-default-title = 동호회 대회
desk-system = 방식
desk-swiss-explained = 라운드마다 점수가 비슷한 사람끼리 둡니다. 인원이 많고 시간이 짧을 때 알맞습니다.
desk-round-robin-explained = 모두와 한 번씩 둡니다. 시작한 뒤에는 참가할 수 없습니다.
desk-double-explained = 모두와 선후를 바꿔 두 번씩 둡니다. 시작한 뒤에는 참가할 수 없습니다.
desk-rounds = 라운드 수
desk-fewer-rounds = 라운드 줄이기
desk-more-rounds = 라운드 늘리기
desk-round-count = { $count }라운드
desk-games = 대국
desk-automatic = 라운드 자동 시작
desk-countdown = 시작 전 카운트다운
desk-late-entry = 중도 참가 허용
desk-create = 대회 만들기

## The next step

desk-next-entries = 로비에서 참가 신청을 하도록 안내하세요. 두 명이 모이면 시작할 수 있습니다.
desk-next-start = { $count }명이 참가했습니다. 모두 모이면 시작하세요.
desk-start = { $count }라운드 대회 시작
desk-next-countdown = 0이 되면 대진이 정해지고 각자 대국석으로 이동합니다.
desk-hold = 라운드 보류
desk-next-call = 결과와 참가자를 확인하고 모두 준비되면 시작하세요.
desk-call = { $round }라운드 시작
desk-results-in = 종료: { $total }국 중 { $done }국
desk-next-automatic = 할 일이 없습니다. 모든 대국이 끝나면 다음 라운드가 자동으로 시작됩니다.
desk-next-held = 모든 대국이 끝나면 여기에서 다음 라운드를 시작하세요.
desk-next-last = 이 대국들이 끝나면 순위가 확정됩니다.
desk-next-real-boards = 실제 판 { $count }국이 결과를 기다립니다. ‘대국석’에서 골라 결과를 입력하세요.
desk-next-export = 순위표와 기보를 저장하세요. 결과는 지금도 정정할 수 있습니다.

## The desk

desk-name = 운영 데스크
desk-loading = 대회를 불러오는 중…
desk-own-game = 내 대국
desk-to-board = 대국으로
desk-players = 참가자
desk-boards = 대국석
desk-log = 기록
desk-more = 더 보기
desk-earlier = 이전 기록 보기
desk-standings = 순위표
desk-projector = 프로젝터
desk-end = 대회 종료
desk-ask-end = 대회를 종료할까요?
desk-ask-end-explained = 남은 라운드는 열리지 않으며 되돌릴 수 없습니다. 진행 중인 대국은 계속되고 결과도 반영됩니다.
desk-end-confirm = 종료
desk-out-of-reach = 호스트에 연결할 수 없어 실행되지 않았습니다. 연결이 돌아오면 다시 시도하세요.
desk-unanswered = 호스트가 응답하기 전에 연결이 끊겼습니다. 다시 하기 전에 기록을 확인하세요.

## Players

desk-no-players = 아직 참가자가 없습니다.
desk-enter-player = 참가자 등록
desk-enter-self = 나도 참가
desk-enter = 등록
desk-uses-real-board = 실제 판에서 대국
desk-entry-explained = 실제 판의 결과는 운영자가 입력합니다. 그 밖의 참가자는 이 이름으로 로비에 들어와야 합니다.
desk-playing = 참가
desk-offline = 오프라인
desk-sitting-out = 한 라운드 휴식
desk-withdrawn = 기권
desk-removed = 제외
desk-attendance-explained = 변경은 다음 라운드부터 적용됩니다. 제외된 참가자는 스스로 복귀할 수 없습니다.
desk-ban-explained = 이 이름으로는 들어올 수 없고 대회에서도 제외됩니다. 차단은 호스트 소유자만 풀 수 있습니다.
desk-role = 대회 운영자
desk-role-explained = 운영자는 대회를 진행하고 내보내기, 차단, 이름 해제를 할 수 있습니다.
desk-role-where = 운영자 권한이 있습니다. 다른 사람에게도 맡기려면 그 사람의 페이지에서 ‘대회 운영자’를 켜세요.

## Boards

desk-no-boards = 1라운드가 시작되면 대국석이 표시됩니다.
desk-round = 라운드
desk-previous-round = 이전 라운드
desk-next-round = 다음 라운드
desk-boards-explained = 대국석을 골라 결과를 정하거나 시간을 더하거나 기보를 입력하세요.
desk-bye = { $name } 님은 부전승입니다.
desk-column-first = 선공
desk-column-second = 후공
desk-status-awaited = 결과 입력 대기
desk-status-in-play = 대국 중
desk-status-set = 운영자가 결정
desk-status-forfeit = 불참
desk-status-finished = 종료
desk-real-board = 실제 판
desk-board = { $round }라운드 { $number }번 대국석
desk-open-game = 대국 열기
desk-wins = { $name } 승
desk-absent = { $name } 불참
desk-both-absent = 둘 다 불참
desk-ends-game = 진행 중인 대국이 이 결과로 끝납니다.
desk-correction-explained = 정정은 순위에 반영되지만 레이팅과 이미 정해진 대진은 바뀌지 않습니다.
desk-both-clocks = 양쪽 모두
desk-time = 추가할 시간
desk-add-time = 시간 추가
desk-time-added = 시간을 추가했습니다.
desk-scoresheet = 기보 입력
desk-moves = 수순(기록이 있는 경우)
desk-moves-unfit = { $lines }×{ $lines } 판의 수순을 첫 수부터 입력하세요.
desk-who-had-black = 오프닝 뒤 흑을 잡은 사람

## Exports

desk-export = 저장하기
desk-export-page = 인쇄용 순위표
desk-export-csv = 순위표(CSV)
desk-export-games = 모든 기보(SGF)
desk-fetching = 기보를 받는 중: { $done } / { $total }
desk-fetch-failed = 호스트에서 기보를 다 받지 못해 저장하지 않았습니다. 다시 시도하세요.

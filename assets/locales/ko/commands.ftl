### What tengen-cli and tengen-bot print for people.

cli-turn = { $color } 차례입니다.
cli-result = { $result }. { $reason }
cli-best = { $point } ({ $verdict }, 깊이 { $depth }, { $nodes }노드, { $time }ms): { $line }
cli-score = 평가값 { $score }
cli-wins-in = 흑백 합쳐 { $plies }수 만에 승리
cli-loses-in = 흑백 합쳐 { $plies }수 만에 패배
cli-other = 또는 ({ $verdict }): { $line }
cli-by-fours = 연속 4
cli-by-threats = 연속 공격
cli-solved = { $color }의 { $attack } 승리입니다: { $line }
cli-no-win = { $color }에게는 { $attack } 승리가 없습니다.
cli-unsolved = { $color }의 승리 여부를 가리기 전에 시간이 다 되었습니다.
cli-threat = { $color }이 { $attack } 승리를 노리고 있습니다({ $line }).
cli-stoppers = 막는 수: { $points }.
cli-no-stopper = 막는 수가 없습니다.
cli-unsettled = 시간 안에 확인하지 못한 수: { $points }.
cli-effort = ({ $nodes }노드, { $time }ms)
cli-bench = { $nodes }노드, 초당 { $speed }노드.
cli-no-move = 대국이 끝나 둘 곳이 없습니다.
cli-best-must-pass = 빈 자리가 모두 금수여서 흑은 패스해야 합니다 ({ $verdict }).
cli-line-too-long = 줄의 길이가 { $limit }바이트를 넘습니다.
cli-bad-lines = { $count }개 줄을 읽지 못했습니다. 처음은 { $line }번째 줄입니다: { $why }
cli-read-failed = 표준 입력을 읽을 수 없습니다: { $cause }
cli-write-failed = 결과를 쓸 수 없습니다: { $cause }
bot-summary = 대국: { $games }. 착수: { $moves }. 불일치: { $mismatches }. 연결 끊김: { $disconnects }. 착수부터 확정까지: 중앙값 { $median }ms, 99백분위수 { $slowest }ms.
bot-mismatches = { $count }국이 호스트의 기록과 달랐습니다.
admin-ordered = 완료했습니다. 실행 중인 서버에는 1초 안에, 꺼져 있는 서버에는 시작할 때 적용됩니다.
admin-backed-up = 데이터베이스를 { $path }에 복사했습니다.
admin-no-database = { $path }에 이 버전의 서버 데이터베이스가 없습니다. --data-dir 옵션을 확인하거나 서버를 한 번 실행하세요.
admin-unknown-name = { $name } 님은 이 서버에 참가한 적이 없습니다.
admin-not-banned = { $name }: 차단되어 있지 않습니다.
admin-exists = { $path } 파일이 이미 있습니다. 새 파일 이름을 지정하세요.
config-bad = { $path }, { $line }번째 줄: { $cause }
config-range = { $path }: { $name } 제한값은 { $least } 이상 { $most } 이하여야 합니다.
net-foreign = { $path } 파일은 Tengen 신경망이 아닙니다.
net-other-version = { $path } 파일은 다른 버전의 Tengen용 신경망입니다.
net-other-size = { $path } 신경망은 층의 크기가 이 엔진과 맞지 않습니다.
net-damaged = { $path } 신경망은 중간에 잘렸거나 손상되었습니다.
file-unreadable = { $path } 파일을 읽을 수 없습니다: { $cause }
file-too-long = { $path } 파일이 { $limit }바이트를 넘습니다.
password-file-bad = { $path } 파일의 첫 줄에는 1~{ $limit }자의 비밀번호가 있어야 합니다.

cli-delays = 시간만 끄는 4: { $points }.

option-bad = { $option }: { $why }
file-not-utf8 = { $path } 파일은 UTF-8 텍스트가 아닙니다. UTF-8로 다시 저장하세요.
value-not-utf8 = UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 다시 저장하세요.
stdout-failed = 표준 출력에 쓸 수 없습니다: { $cause }

admin-link-replaced = 완료했습니다. 이전 링크는 더 이상 쓸 수 없습니다. 새 링크는 서버가 실행 중이면 몇 초 안에, 꺼져 있으면 시작할 때 출력됩니다.
admin-banned-with-link = 완료했습니다. 실행 중인 서버에는 1초 안에, 꺼져 있는 서버에는 시작할 때 적용됩니다. 링크를 가진 사람은 새 이름과 키로 다시 들어올 수 있습니다. 막으려면 링크를 바꾸세요: tengen-server new-link
admin-no-link = 이 서버에는 아직 링크가 없습니다. --relay 옵션으로 시작하면 만들어집니다.
admin-relay-down = 릴레이 { $relay }에서 응답이 없어, 이 서버에 직접 연결되는 사람만 참가할 수 있습니다. 서버는 계속 다시 시도합니다. 주소가 맞는지, 릴레이가 실행 중인지 확인하세요.
admin-public-relays-down = 응답하는 공용 릴레이가 없어, 이 서버에 직접 연결되는 사람만 참가할 수 있습니다. 서버는 계속 다시 시도합니다. 인터넷 연결을 확인하거나 --relay URL 옵션으로 릴레이를 지정하세요.
bot-friend-link-has-one-seat = 이 링크는 친구 한 명과 두는 대국용이라 자리가 하나뿐입니다. --clients 옵션을 빼세요.

cli-all-excluded = --exclude는 대칭으로 같은 수도 제외하므로 탐색할 수가 남지 않습니다. 제외할 수를 줄이세요.

## The server's commands, exports and the bot

admin-done = 완료했습니다.
admin-not-running = 데이터 폴더 { $path }에서 실행 중인 서버가 없습니다. 서버를 시작하거나 --data-dir 옵션을 확인하세요.
admin-no-answer = 서버가 { $limit }초 안에 응답하지 않았습니다. 다시 시도하기 전에 서버 로그와 명령이 적용되었는지를 확인하세요.
admin-withdrawn = 서버가 { $limit }초 안에 명령을 받지 않아 명령을 취소했습니다. 바뀐 것은 없습니다. 서버 로그를 확인한 뒤 다시 시도하세요.
admin-unknown-tournament = 이 서버에는 { $number }번 대회가 없습니다. 대회 번호를 보려면 실행하세요: tengen-server tournament list
admin-log-unreadable = 저장된 기록이 손상되어 읽을 수 없습니다. 기록은 그대로 두었습니다.
admin-only-for-swiss = { $option } 옵션은 스위스 방식에만 쓸 수 있습니다. 풀리그의 라운드는 시작할 때의 참가자로 정해집니다.
admin-moves-do-not-fit = 흑의 첫 수부터 차례대로, 대회의 판 크기에 맞는 수순을 입력하세요. 미리 놓은 돌은 쓸 수 없습니다.
admin-round-not-begun = { $round }라운드는 아직 시작되지 않았습니다.
admin-export-damaged = 손상된 { $count }국은 제외했습니다.
admin-tournaments = 대회: { $count }
admin-status-online = 접속 중: { $count }
admin-status-organisers = 운영자: { $count }
admin-status-games = 진행 중인 대국: { $count }
admin-status-tournaments = 열려 있는 대회: { $count }
admin-status-moves = { $count }수
admin-status-players = 참가자 { $count }명
admin-status-board = { $round }라운드 { $board }번 대국석
export-no-finished-games = 끝난 대국이 없어 내보낼 수 없습니다.
bot-friend-link-has-no-tournament = 이 링크는 친구 한 명과 두는 대국용이라 대회에 참가할 수 없습니다. 로비의 링크나 주소를 쓰세요.

## The server's commands, exports and the bot

admin-done = 완료했습니다.
admin-not-running = 데이터 폴더 { $path }에서 실행 중인 서버가 없습니다. 서버를 시작하거나 --data-dir 옵션을 확인하세요.
admin-no-answer = 서버가 { $limit }초 안에 응답하지 않았습니다. 다시 시도하기 전에 서버 로그와 명령이 적용되었는지를 확인하세요.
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

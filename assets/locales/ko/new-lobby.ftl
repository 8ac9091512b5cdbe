## into: network.ftl

lobby-games = 진행 중인 대국
lobby-no-games = 지금은 진행 중인 대국이 없습니다. 대국이 시작되면 여기에 나타납니다.
lobby-more-games = { $count }국 중 { $shown }국입니다. 다른 대국은 대국자 목록에서 찾아 관전하세요.
lobby-no-seeks = 상대를 찾는 사람이 없습니다. 직접 올리거나 아래 대국자에게 신청하세요.
lobby-nobody-found = 그 이름으로 접속한 사람이 없습니다.
lobby-column-player = 대국자
lobby-column-rating = 레이팅
lobby-column-status = 상태
lobby-column-clock = 제한 시간
lobby-column-mode = 종류
lobby-column-games = 대국 수
lobby-column-result = 결과
lobby-column-opponent = 상대
lobby-column-moves = 수
lobby-column-date = 날짜
history-win = 승리
history-loss = 패배
player-unrated = 아직 레이팅 대국이 없습니다.
player-games = { $count }국
chat-empty = 아직 대화가 없습니다.

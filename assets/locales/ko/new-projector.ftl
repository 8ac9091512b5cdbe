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

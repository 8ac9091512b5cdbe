### Setting up and playing an opening, in the window.

opening = 오프닝
opening-others-need-centre = 다른 오프닝은 15줄 이상의 홀수 줄 판에서만 쓸 수 있습니다.
preset-casual = 가볍게
preset-gomoku = 오목 대회
preset-renju = 렌주 대회
who-opens = 첫 돌을 놓을 사람
you-open = 나
they-open = 상대
player-first = 대국자 1
player-second = 대국자 2

opening-turn-yours = 내 차례
opening-turn-of = { $who } 차례
opening-placing = { $who }: { $number }수를 놓는 중입니다.
opening-choosing = { $who }: 흑백을 고르는 중입니다.
opening-naming = { $who }: 흑이 제시할 5수 후보의 개수를 정하는 중입니다.
opening-offering = { $who }: 5수 후보를 제시하는 중입니다({ $total }개 중 { $number }번째).
opening-picking = { $who }: 5수 후보 중 하나를 고르는 중입니다.
opening-took = { $who }: { $color }을 골랐습니다.
opening-named = 흑이 제시할 5수 후보는 { $count }개입니다.
opening-offered = 세모는 흑이 제시한 5수 후보입니다.
opening-take = { $color } 선택
opening-two-more = 돌 두 개 더 놓기
opening-offer-ten = 5수 후보 10개 제시
pass = 패스
passed = { $color }이 패스했습니다. 이어서 패스하면 무승부입니다.

opening-two-more-short = 두 개 더
opening-offer-ten-short = 10개 제시
note-swapped = 교환, { $color } 선택
note-kept = 교환 없이 { $color } 유지
note-two-more = 돌 두 개 더 놓기
note-named = 5수 후보 { $count }개
note-offered = 5수 후보: { $points }

## into: window.ftl

against-other-engine = 다른 엔진
options-more = 세부 설정
options-fewer = 세부 설정 닫기
next-level = 레벨 { $level } 도전
result-rating = 레이팅 { $rating }({ $change })
table-close = 닫기

## into: openings.ftl

opening-two-more-short = 두 개 더
opening-offer-ten-short = 10개 제시
note-swapped = 교환, { $color } 선택
note-kept = 교환 없이 { $color } 유지
note-two-more = 돌 두 개 더 놓기
note-named = 5수 후보 { $count }개
note-offered = 5수 후보: { $points }

## into: coach.ftl

lesson-done = 완료
lesson-up-next = 다음 차례
lesson-steps = { $total }개 중 { $done }개 완료
puzzles-any-rule = 모든 규칙
puzzles-count = { $count }문제
puzzles-defence-explained = 필승 수순을 막는 유일한 수를 찾으세요.
puzzle-next = 다음 문제
puzzle-analyse = 분석에서 열기
puzzle-failed = 끝까지 풀었지만 한 번에 맞히지는 못했습니다
solution = 정답
solution-step = 정답: { $total }수 중 { $step }수째
solution-back = 이전 수
solution-on = 다음 수
progress-ratings = 레이팅
progress-by-level = 레벨별
progress-own-puzzles = 내 문제
progress-mistakes = 실수
progress-totals = { $won }승 · { $drawn }무 · { $lost }패
progress-solved = 한 번에 정답: { $tried }개 중 { $solved }개
progress-no-results = AI와 레이팅 대국을 두면 레이팅 변화가 여기에 표시됩니다.
progress-no-puzzles = 문제를 풀면 레이팅 변화가 여기에 표시됩니다.
progress-earlier = 이전
progress-games = 대국
progress-won = 승
progress-drawn = 무
progress-lost = 패
progress-score = 득점률
progress-theme = 주제
progress-tried = 시도
progress-first-try = 정답
progress-share = 정답률
progress-source = 출처
progress-source-own = 내 대국
progress-source-shipped = 레이팅 { $rating }
progress-streak = 연속 정답
progress-due = 다음 출제
progress-due-now = 지금
progress-due-today = 오늘
progress-times = 횟수

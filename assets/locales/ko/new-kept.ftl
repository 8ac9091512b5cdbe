## into: study.ftl

kept-analysis = 저장된 분석
kept-depth = 저장됨 · 깊이 { $depth }
kept-proved = 저장됨 · { $color } 승리 증명
kept-some-moves = 저장됨 · 일부 수만
kept-mark-win = 승
kept-mark-loss = 패
kept-hide-marks = 판에서 저장된 결과 숨기기
kept-show-marks = 판에 저장된 결과 표시
kept-deepen = 수순 깊이 분석
kept-subtree = 하위 변화 분석
kept-deepen-explained = 표시된 수순의 모든 국면을 마지막 수부터 첫 수까지 거슬러 탐색합니다.
kept-subtree-explained = 이 국면과 그 뒤의 모든 변화를 끝에서부터 거슬러 탐색합니다.
kept-job-explained = 이미 충분히 깊게 분석한 국면은 건너뜁니다. 그동안 기보를 계속 볼 수 있고, 중지해도 결과는 남습니다.
kept-to-depth = 깊이 { $depth }까지
kept-job-progress = 깊이 { $depth } 분석 중: { $done } / { $total }
kept-stop = 중지
kept-job-done = 분석이 끝났습니다. 탐색한 국면: { $searched }, 이미 알던 국면: { $known }.
kept-job-stopped = 분석이 { $done } / { $total }에서 멈췄습니다. 다시 시작하면 이어서 진행합니다.
kept-size = 국면: { $count } · { $size } MB
kept-counting = 세는 중…
kept-in-memory = 파일을 쓸 수 없어 창을 닫을 때까지만 유지됩니다.
kept-clear = 지우기…
ask-clear-kept = 저장된 분석을 모두 지울까요?
ask-clear-kept-explained = 모든 평가와 증명이 사라지며 되돌릴 수 없습니다. 기보, 주석, 복기는 그대로 남습니다.

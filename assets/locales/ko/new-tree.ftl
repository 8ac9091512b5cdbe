## into: study.ftl
tree-root = 시작 국면
tree-set-up = 배치 또는 메모
tree-move = { $number }수: { $name }
tree-size = 이 변화의 수: { $count }
tree-total = 총 { $count }수
tree-winner = 승리 증명됨: { $color }
tree-menu = 이 수에 대한 작업
tree-show = 트리 보기
tree-follow = 현재 수 보기
tree-next-fork = 다음 분기
tree-previous-fork = 이전 분기
tree-move-up = 이 변화를 위로
tree-move-down = 이 변화를 아래로
tree-copy = 국면 복사
tree-mirrored = 기존 변화와 대칭이어서 판의 방향을 바꿨습니다.
tree-transposed = 수순만 다른 기존 변화로 이어집니다.
tree-add-new = 새로 추가
## into: access.ftl
key-forks = 이전·다음 분기

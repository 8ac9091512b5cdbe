## into: coach.ftl
retry-tree-hidden = 다시 두는 동안에는 트리와 해설을 숨깁니다.
purpose-threatens-attack = 연속 공격으로 승리를 노리는

## into: coach.ftl
retry-tree-hidden = 重試期間不顯示變化樹和註解。
purpose-threatens-attack = 做棋，準備連攻取勝

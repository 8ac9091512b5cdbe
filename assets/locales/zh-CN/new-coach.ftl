## into: coach.ftl
retry-tree-hidden = 重试期间不显示变化树和注释。
purpose-threatens-attack = 做棋，准备连攻取胜

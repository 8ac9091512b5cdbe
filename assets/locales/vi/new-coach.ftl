## into: coach.ftl
retry-tree-hidden = Cây biến và lời bình được ẩn khi bạn thử lại.
purpose-threatens-attack = dọa thắng ép

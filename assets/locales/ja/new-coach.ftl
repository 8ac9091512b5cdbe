## into: coach.ftl
retry-tree-hidden = 打ち直しの間、ツリーとコメントは表示されません。
purpose-threatens-attack = 追い詰めを狙う

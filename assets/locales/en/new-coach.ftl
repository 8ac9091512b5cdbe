## into: coach.ftl
retry-tree-hidden = The tree and the comments are hidden while you try again.
purpose-threatens-attack = threatens a forced win

show-whole-board = 显示整个棋盘
spoken-stone = { $point }，{ $color }
copy-by-hand = 此浏览器未能复制文字。请在这里选中后复制。
paste-by-hand = 请把文字粘贴到这里：按 Ctrl+V，或长按输入框。

show-whole-board = 顯示整個棋盤
spoken-stone = { $point }，{ $color }
copy-by-hand = 此瀏覽器未能複製文字。請在這裡選取後複製。
paste-by-hand = 請把文字貼到這裡：按 Ctrl+V，或長按輸入框。

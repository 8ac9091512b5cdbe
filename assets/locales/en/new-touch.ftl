show-whole-board = Show the whole board
spoken-stone = { $point }, { $color }
copy-by-hand = This browser would not copy the text. Select it here and copy it.
paste-by-hand = Paste the text here: press Ctrl+V, or touch and hold the box.

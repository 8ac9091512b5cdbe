show-whole-board = Xem toàn bộ bàn cờ
spoken-stone = { $point }, { $color }
copy-by-hand = Trình duyệt này không sao chép được văn bản. Hãy chọn văn bản ở đây rồi sao chép.
paste-by-hand = Hãy dán văn bản vào đây: nhấn Ctrl+V, hoặc chạm và giữ ô nhập.

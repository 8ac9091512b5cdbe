### Setting up and playing an opening, in the window.

opening = Khai cuộc
opening-others-need-centre = Các luật khai cuộc khác cần bàn cờ có số đường kẻ lẻ, từ 15 trở lên.
preset-casual = Chơi vui
preset-gomoku = Giải Gomoku
preset-renju = Giải Renju
who-opens = Ai đặt các quân đầu tiên
you-open = Bạn đặt
they-open = Đối thủ đặt
player-first = Người chơi 1
player-second = Người chơi 2

opening-turn-yours = Đến lượt bạn
opening-turn-of = Lượt của { $who }
opening-placing = { $who } đang đặt quân thứ { $number }.
opening-choosing = { $who } đang chọn màu.
opening-naming = { $who } đang quyết định Đen phải đề xuất bao nhiêu nước thứ 5.
opening-offering = { $who } đang đề xuất các nước thứ 5: { $number }/{ $total }.
opening-picking = { $who } đang chọn nước thứ 5 trong các nước được đề xuất.
opening-took = { $who } đã chọn cầm { $color }.
opening-named = Đen phải đề xuất { $count } nước thứ 5.
opening-offered = Hình tam giác đánh dấu các nước thứ 5 mà Đen đã đề xuất.
opening-take = Cầm { $color }
opening-two-more = Đặt thêm hai quân
opening-offer-ten = Đề xuất mười nước thứ 5
pass = Bỏ lượt
passed = { $color } đã bỏ lượt. Nếu bên kia cũng bỏ lượt ngay thì ván cờ hòa.

opening-two-more-short = Thêm hai quân
opening-offer-ten-short = Đề xuất 10
note-swapped = Đổi màu, cầm { $color }
note-kept = Không đổi, vẫn cầm { $color }
note-two-more = Đặt thêm hai quân
note-named = Số nước thứ 5: { $count }
note-offered = Đề xuất: { $points }

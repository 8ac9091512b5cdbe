## into: coach.ftl

only-fouls-left = Đen chỉ còn các điểm cấm nên phải bỏ lượt.
only-fouls-left-loses = Đen chỉ còn các điểm cấm nên phải bỏ lượt. Sau đó Trắng thắng { $means }.
proof-forces-pass = { $summary } Biến dừng ở chỗ Đen chỉ còn các điểm cấm và phải bỏ lượt.
review-hopeless = { $played } không thay đổi được gì nhiều: không tìm thấy nước nào cứu được ván cờ.
advice-block-other-side = lẽ ra phải chặn { $pattern } từ đầu bên kia, ở { $point }
advice-block-instead = lẽ ra phải chặn { $pattern } ở { $point } thay vì ở đó
advice-pass = lẽ ra phải bỏ lượt
stake-open = Được tính vào hệ số đấu với máy, trừ khi bạn dùng gợi ý hoặc đi lại.
stake-open-coached = Được tính vào hệ số đấu với máy, trừ khi bạn dùng gợi ý, đi lại hoặc được cảnh báo nước thua.
stake-aided = Không tính hệ số: bạn đã dùng gợi ý, đi lại hoặc được cảnh báo.
ask-aid-hint = Dùng gợi ý?
ask-aid-undo = Đi lại nước vừa rồi?
ask-aid-explained = Ván này sẽ không được tính vào hệ số hay thành tích đấu với máy của bạn.
aid-play-unrated = Không tính hệ số

## into: commands.ftl

cli-delays = Các nước 4 chỉ để trì hoãn: { $points }.

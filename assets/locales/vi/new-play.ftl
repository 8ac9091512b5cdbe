## into: window.ftl

against-other-engine = Engine khác
options-more = Thêm tùy chọn
options-fewer = Ẩn bớt tùy chọn
next-level = Đấu cấp { $level }
result-rating = Hệ số { $rating } ({ $change })
table-close = Đóng

## into: openings.ftl

opening-two-more-short = Thêm hai quân
opening-offer-ten-short = Đề xuất 10
note-swapped = Đổi màu, cầm { $color }
note-kept = Không đổi, vẫn cầm { $color }
note-two-more = Đặt thêm hai quân
note-named = Số nước thứ 5: { $count }
note-offered = Đề xuất: { $points }

## into: coach.ftl

lesson-done = Đã xong
lesson-up-next = Học tiếp
lesson-steps = Xong { $done }/{ $total }
puzzles-any-rule = Mọi luật
puzzles-count = { $count } bài
puzzles-defence-explained = Tìm nước duy nhất đỡ được đòn thắng ép.
puzzle-next = Bài tiếp
puzzle-analyse = Mở để phân tích
puzzle-failed = Đã xong, nhưng không phải ngay lần đầu
solution = Lời giải
solution-step = Lời giải: nước { $step }/{ $total }
solution-back = Nước trước
solution-on = Nước sau
progress-ratings = Hệ số
progress-by-level = Theo cấp
progress-own-puzzles = Bài của bạn
progress-mistakes = Lỗi
progress-totals = Thắng { $won } · hòa { $drawn } · thua { $lost }
progress-solved = Đúng ngay lần đầu: { $solved }/{ $tried }
progress-no-results = Biểu đồ hệ số sẽ hiện ở đây sau ván tính hệ số tiếp theo với máy.
progress-no-puzzles = Biểu đồ hệ số sẽ hiện ở đây sau bài tập đầu tiên.
progress-earlier = Trước đây
progress-games = Số ván
progress-won = Thắng
progress-drawn = Hòa
progress-lost = Thua
progress-score = Tỉ lệ điểm
progress-theme = Chủ đề
progress-tried = Đã làm
progress-first-try = Đúng
progress-share = Tỉ lệ
progress-source = Nguồn
progress-source-own = Ván của bạn
progress-source-shipped = Hệ số { $rating }
progress-streak = Liên tiếp
progress-due = Hạn làm lại
progress-due-now = Bây giờ
progress-due-today = Hôm nay
progress-times = Số lần

## into: study.ftl

kept-analysis = Phân tích đã lưu
kept-depth = Đã lưu · sâu { $depth }
kept-proved = Đã lưu · { $color } chắc thắng
kept-some-moves = Đã lưu · chỉ vài nước
kept-mark-win = T
kept-mark-loss = B
kept-hide-marks = Ẩn kết quả đã lưu trên bàn cờ
kept-show-marks = Hiện kết quả đã lưu trên bàn cờ
kept-deepen = Đào sâu biến
kept-subtree = Phân tích nhánh
kept-deepen-explained = Tìm kiếm mọi thế cờ của biến đang xem, từ nước cuối ngược về nước đầu.
kept-subtree-explained = Tìm kiếm thế cờ này và mọi biến sau nó, từ cuối mỗi biến ngược lên.
kept-job-explained = Thế cờ đã phân tích đủ sâu sẽ được bỏ qua. Bạn vẫn xem tiếp được, và dừng lại cũng không mất kết quả.
kept-to-depth = Đến độ sâu { $depth }
kept-job-progress = Phân tích sâu { $depth }: { $done }/{ $total }
kept-stop = Dừng
kept-job-done = Đã phân tích xong. Số thế cờ đã tìm: { $searched }. Đã biết từ trước: { $known }.
kept-job-stopped = Phân tích đã dừng ở { $done }/{ $total }. Hãy chạy lại để tiếp tục từ đó.
kept-size = Thế cờ: { $count } · { $size } MB
kept-counting = Đang đếm…
kept-in-memory = Không dùng được tệp, nên kết quả chỉ còn đến khi đóng cửa sổ.
kept-clear = Xóa…
ask-clear-kept = Xóa toàn bộ phân tích đã lưu?
ask-clear-kept-explained = Mọi điểm số và chứng minh sẽ mất hẳn. Kỳ phổ, chú thích và phần xem lại ván vẫn còn.

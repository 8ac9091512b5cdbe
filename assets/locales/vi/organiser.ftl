## A new tournament

desk-new = Giải đấu mới
desk-title = Tên giải
desk-default-title = Giải câu lạc bộ
desk-system = Thể thức
desk-swiss-explained = Mỗi vòng, những người có điểm gần nhau sẽ gặp nhau. Hợp khi đông người mà ít thời gian.
desk-round-robin-explained = Mỗi người gặp nhau một lần. Không thể đăng ký sau khi giải bắt đầu.
desk-double-explained = Mỗi người gặp nhau hai lần, một lần đi trước. Không thể đăng ký sau khi giải bắt đầu.
desk-rounds = Số vòng
desk-fewer-rounds = Bớt vòng
desk-more-rounds = Thêm vòng
desk-round-count = { $count } vòng
desk-games = Ván đấu
desk-automatic = Các vòng tự bắt đầu
desk-countdown = Đếm ngược trước vòng
desk-late-entry = Cho đăng ký muộn
desk-create = Tạo giải

## The next step

desk-next-entries = Hãy mời mọi người đăng ký từ sảnh. Có hai người là bắt đầu được.
desk-next-start = Đã có { $count } người đăng ký. Hãy bắt đầu khi đủ người.
desk-start = Bắt đầu giải { $count } vòng
desk-next-countdown = Hết đếm ngược, các cặp được xếp và mỗi người được đưa vào bàn của mình.
desk-hold = Hoãn vòng
desk-next-call = Hãy kiểm tra kết quả và người chơi, rồi bắt đầu khi mọi người sẵn sàng.
desk-call = Bắt đầu vòng { $round }
desk-results-in = Đã có kết quả: { $done }/{ $total }
desk-next-automatic = Bạn không cần làm gì. Vòng sau sẽ tự bắt đầu khi đủ kết quả.
desk-next-held = Khi đủ kết quả, bạn bắt đầu vòng sau tại đây.
desk-next-last = Khi các ván này kết thúc, bảng xếp hạng là chung cuộc.
desk-next-real-boards = { $count } bàn cờ thật đang chờ bạn. Hãy chọn bàn trong mục Bàn đấu và nhập kết quả.
desk-next-export = Hãy lưu bảng xếp hạng và các ván đấu. Vẫn có thể sửa kết quả.

## The desk

desk-name = Bàn tổ chức
desk-loading = Đang tải giải…
desk-own-game = Ván của bạn
desk-to-board = Về bàn cờ
desk-players = Kỳ thủ
desk-boards = Bàn đấu
desk-log = Nhật ký
desk-more = Thêm
desk-earlier = Xem mục cũ hơn
desk-standings = Bảng xếp hạng
desk-projector = Máy chiếu
desk-end = Kết thúc giải
desk-ask-end = Kết thúc giải?
desk-ask-end-explained = Sẽ không còn vòng nào nữa và không thể hoàn tác. Các ván đang đấu vẫn tiếp tục và được tính.
desk-end-confirm = Kết thúc
desk-out-of-reach = Mất kết nối với chủ phòng nên chưa thực hiện được. Hãy thử lại khi có kết nối.
desk-unanswered = Kết nối bị ngắt trước khi chủ phòng trả lời. Hãy xem nhật ký trước khi thử lại.

## Players

desk-no-players = Chưa có ai đăng ký.
desk-enter-player = Đăng ký hộ
desk-enter-self = Tôi cũng đấu
desk-enter = Đăng ký
desk-uses-real-board = Đấu trên bàn cờ thật
desk-entry-explained = Bạn tự nhập kết quả của bàn cờ thật. Những người khác phải vào sảnh bằng tên này.
desk-playing = Tham gia
desk-offline = ngoại tuyến
desk-sitting-out = Nghỉ một vòng
desk-withdrawn = Đã rút lui
desk-removed = Bị loại
desk-attendance-explained = Thay đổi có hiệu lực từ vòng tới. Người bị loại không thể tự quay lại.
desk-ban-explained = Sẽ không ai vào được bằng tên này, và tên bị loại khỏi giải. Chỉ chủ phòng mới gỡ được lệnh cấm.
desk-role = Ban tổ chức
desk-role-explained = Ban tổ chức điều hành giải, có thể mời ra, cấm và giải phóng tên.
desk-role-where = Bạn thuộc ban tổ chức. Để người khác cùng điều hành giải, hãy mở trang của họ và bật Ban tổ chức.

## Boards

desk-no-boards = Các bàn sẽ hiện khi vòng đầu bắt đầu.
desk-round = Vòng
desk-previous-round = Vòng trước
desk-next-round = Vòng sau
desk-boards-explained = Chọn một bàn để đặt kết quả, cộng giờ hoặc nhập nước đi.
desk-bye = { $name } được miễn đấu.
desk-column-first = Đi trước
desk-column-second = Đi sau
desk-status-awaited = Chờ nhập kết quả
desk-status-in-play = Đang đấu
desk-status-set = Do ban tổ chức đặt
desk-status-forfeit = Bỏ cuộc
desk-status-finished = Đã xong
desk-real-board = Trên bàn cờ thật
desk-board = Vòng { $round }, bàn { $number }
desk-open-game = Mở ván đấu
desk-wins = { $name } thắng
desk-absent = { $name } vắng
desk-both-absent = Cả hai vắng
desk-ends-game = Ván đang diễn ra và sẽ kết thúc với kết quả này.
desk-correction-explained = Việc sửa làm đổi bảng xếp hạng, nhưng không đổi hệ số và các vòng đã xếp cặp.
desk-both-clocks = Cả hai người
desk-time = Thời gian cộng
desk-add-time = Cộng giờ
desk-time-added = Đã cộng giờ.
desk-scoresheet = Biên bản
desk-moves = Các nước đi, nếu có ghi lại
desk-moves-unfit = Hãy nhập từ nước đầu tiên, trên bàn { $lines }×{ $lines }.
desk-who-had-black = Ai cầm Đen sau khai cuộc

## Exports

desk-export = Lưu kết quả
desk-export-page = Bảng xếp hạng để in
desk-export-csv = Bảng xếp hạng (CSV)
desk-export-games = Tất cả các ván (SGF)
desk-fetching = Đang tải các ván: { $done }/{ $total }
desk-fetch-failed = Chủ phòng chưa gửi đủ các ván nên tệp chưa được lưu. Hãy thử lại.

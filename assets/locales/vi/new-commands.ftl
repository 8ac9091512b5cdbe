## The server's commands, exports and the bot

admin-done = Xong.
admin-not-running = Không có máy chủ nào đang chạy với thư mục dữ liệu { $path }. Hãy khởi động máy chủ, hoặc kiểm tra --data-dir.
admin-no-answer = Máy chủ không trả lời trong { $limit } giây. Trước khi thử lại, hãy xem nhật ký của máy chủ và kiểm tra lệnh đã có hiệu lực chưa.
admin-unknown-tournament = Máy chủ này không có giải số { $number }. Để xem số của các giải, hãy chạy: tengen-server tournament list
admin-log-unreadable = Nhật ký đã lưu bị hỏng nên không đọc được. Nó vẫn được giữ nguyên.
admin-only-for-swiss = { $option } chỉ dùng cho hệ Thụy Sĩ. Khi đấu vòng tròn, các vòng được xếp theo những người có mặt lúc bắt đầu.
admin-moves-do-not-fit = Hãy ghi các nước theo thứ tự, từ nước đầu của Đen, đúng cỡ bàn của giải và không có quân đặt sẵn.
admin-round-not-begun = Vòng { $round } chưa bắt đầu.
admin-export-damaged = Đã bỏ qua { $count } ván bị hỏng.
admin-tournaments = Số giải: { $count }
admin-status-online = Trực tuyến: { $count }
admin-status-organisers = Ban tổ chức: { $count }
admin-status-games = Ván đang đấu: { $count }
admin-status-tournaments = Giải đang mở: { $count }
admin-status-moves = { $count } nước
admin-status-players = { $count } người chơi
admin-status-board = Vòng { $round }, bàn { $board }
export-no-finished-games = Chưa có ván nào kết thúc để xuất.
bot-friend-link-has-no-tournament = Liên kết này dành cho ván đấu với một người bạn nên không dẫn tới giải nào. Hãy dùng liên kết hoặc địa chỉ của sảnh.

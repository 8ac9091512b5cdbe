### What tengen-cli and tengen-bot print for people.

cli-turn = Đến lượt { $color }.
cli-result = { $result }. { $reason }
cli-best = { $point } ({ $verdict }; độ sâu { $depth }, { $nodes } nút, { $time } ms): { $line }
cli-score = điểm { $score }
cli-wins-in = thắng sau { $plies } lượt đi
cli-loses-in = thua sau { $plies } lượt đi
cli-other = Hoặc ({ $verdict }): { $line }
cli-by-fours = chuỗi nước 4
cli-by-threats = chuỗi nước dọa
cli-solved = { $color } thắng bằng { $attack }: { $line }
cli-no-win = { $color } không có cách thắng bằng { $attack }.
cli-unsolved = Hết giờ trước khi xác định được { $color } có thắng hay không.
cli-threat = { $color } dọa thắng bằng { $attack } ({ $line }).
cli-stoppers = Các nước đỡ được: { $points }.
cli-no-stopper = Không nước nào đỡ được.
cli-unsettled = Không kịp xét các nước: { $points }.
cli-effort = ({ $nodes } nút, { $time } ms)
cli-bench = { $nodes } nút, { $speed } nút mỗi giây.
cli-no-move = Không còn nước đi: ván cờ đã kết thúc.
cli-best-must-pass = Đen buộc phải bỏ lượt ({ $verdict }): mọi điểm trống đều là điểm cấm.
cli-line-too-long = Dòng này dài hơn { $limit } byte.
cli-bad-lines = Không đọc được { $count } dòng, bắt đầu từ dòng { $line }: { $why }
cli-read-failed = Không đọc được đầu vào chuẩn: { $cause }
cli-write-failed = Không ghi được kết quả: { $cause }
bot-summary = Số ván: { $games }. Số nước: { $moves }. Sai lệch: { $mismatches }. Mất kết nối: { $disconnects }. Từ lúc đi đến lúc được xác nhận: trung vị { $median } ms, bách phân vị thứ 99 là { $slowest } ms.
bot-mismatches = Có { $count } ván khác với nhật ký của máy chủ.
admin-ordered = Xong. Máy chủ đang chạy sẽ thực hiện trong vòng một giây; nếu chưa chạy thì sẽ thực hiện khi khởi động.
admin-backed-up = Đã sao chép cơ sở dữ liệu vào { $path }.
admin-no-database = Không có cơ sở dữ liệu máy chủ của phiên bản này tại { $path }. Hãy kiểm tra --data-dir, hoặc chạy máy chủ một lần.
admin-unknown-name = Chưa có ai tên { $name } vào máy chủ này.
admin-not-banned = { $name } không bị cấm.
admin-exists = { $path } đã tồn tại. Hãy chọn tên tệp mới.
config-bad = { $path }, dòng { $line }: { $cause }
config-range = { $path }: giới hạn { $name } phải từ { $least } đến { $most }.
net-foreign = { $path } không phải là mạng nơ-ron của Tengen.
net-other-version = { $path } là mạng nơ-ron của một phiên bản Tengen khác.
net-other-size = { $path } là mạng nơ-ron có kích thước các lớp không khớp với chương trình này.
net-damaged = { $path } là mạng nơ-ron bị cắt cụt hoặc bị hỏng.
file-unreadable = Không đọc được { $path }: { $cause }
file-too-long = { $path } dài hơn { $limit } byte.
password-file-bad = Dòng đầu của { $path } phải là mật khẩu dài từ 1 đến { $limit } ký tự.

cli-delays = Các nước 4 chỉ để trì hoãn: { $points }.

option-bad = { $option }: { $why }
file-not-utf8 = { $path } không phải văn bản UTF-8. Hãy lưu lại bằng UTF-8.
value-not-utf8 = Đây không phải văn bản UTF-8. Hãy lưu lại tệp bằng UTF-8.
stdout-failed = Không ghi được ra đầu ra chuẩn: { $cause }

admin-link-replaced = Xong. Liên kết cũ không còn dùng được. Máy chủ đang chạy sẽ in liên kết mới trong vài giây; nếu chưa chạy thì sẽ in khi khởi động.
admin-banned-with-link = Xong. Máy chủ đang chạy sẽ thực hiện trong vòng một giây; nếu chưa chạy thì sẽ thực hiện khi khởi động. Ai có liên kết vẫn có thể quay lại bằng tên và khóa mới. Để ngăn việc đó, hãy thay liên kết: tengen-server new-link
admin-no-link = Máy chủ này chưa có liên kết. Hãy chạy nó với --relay để tạo.
admin-relay-down = Máy chuyển tiếp { $relay } không trả lời, nên chỉ những ai kết nối trực tiếp được tới máy chủ này mới vào được. Máy chủ vẫn tiếp tục thử. Hãy kiểm tra địa chỉ và xem máy chuyển tiếp có đang chạy không.
admin-public-relays-down = Không máy chuyển tiếp công cộng nào trả lời, nên chỉ những ai kết nối trực tiếp được tới máy chủ này mới vào được. Máy chủ vẫn tiếp tục thử. Hãy kiểm tra kết nối internet, hoặc chỉ định máy chuyển tiếp bằng --relay URL.
bot-friend-link-has-one-seat = Liên kết này dành cho ván đấu với một người bạn nên chỉ có một chỗ. Hãy bỏ --clients.

cli-all-excluded = --exclude loại cả các nước đối xứng nên không còn nước nào để tìm. Hãy loại ít hơn.

## The server's commands, exports and the bot

admin-done = Xong.
admin-not-running = Không có máy chủ nào đang chạy với thư mục dữ liệu { $path }. Hãy khởi động máy chủ, hoặc kiểm tra --data-dir.
admin-no-answer = Máy chủ không trả lời trong { $limit } giây. Trước khi thử lại, hãy xem nhật ký của máy chủ và kiểm tra lệnh đã có hiệu lực chưa.
admin-withdrawn = Máy chủ không nhận lệnh trong { $limit } giây, nên lệnh đã được hủy và không có gì thay đổi. Hãy xem nhật ký của máy chủ rồi thử lại.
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

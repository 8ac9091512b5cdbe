### Refusals and failures. Each names its cause and, where there is one, the next step.

refusal-not-understood = Máy chủ không hiểu yêu cầu đó; có thể nó đang chạy bản Tengen cũ hơn.
refusal-not-your-game = Bạn không tham gia ván đó.
refusal-not-your-turn = Chưa đến lượt bạn.
refusal-stale = Bàn cờ đã thay đổi trước khi nước đó đến nơi.
refusal-nothing-to-undo = Bạn không có nước nào để đi lại.
refusal-undo-is-offline = Khi chơi qua mạng, bạn cần xin đối thủ cho đi lại.
refusal-false-claim = Không có nước cấm nào để bắt lỗi.
refusal-too-fast = Quá nhiều yêu cầu cùng lúc; hãy thử lại.
refusal-player-gone = Người chơi đó không có ở đây.
refusal-player-busy = Người chơi đó đang đấu.
refusal-you-are-busy = Hãy chơi xong ván của bạn trước.
refusal-own-challenge = Bạn không thể thách đấu chính mình.
refusal-challenge-gone = Lời thách đấu đó không còn hiệu lực.
refusal-too-many-challenges = Bạn có quá nhiều lời thách đấu đang chờ; hãy rút bớt một lời.

name-empty = Tên đang để trống. Hãy nhập tên trước.
name-too-long = Tên quá dài: tối đa { $limit } ký tự.
name-hidden-character = Tên có ký tự ẩn hoặc ký tự điều khiển. Hãy gõ lại.
name-taken = Tên đó đã thuộc về người khác trong phòng này. Hãy chọn tên khác, hoặc nếu đó là tên của bạn thì nhờ chủ phòng giải phóng nó.
version-host-newer = Máy chủ chạy bản Tengen mới hơn. Hãy cập nhật để vào phòng.
version-host-older = Máy chủ chạy bản Tengen quá cũ so với bản này. Hãy nhờ chủ phòng cập nhật.

listen-port-in-use = Cổng { $port } đang được chương trình khác dùng. Hãy đóng chương trình đó hoặc chọn cổng khác.
listen-port-denied = Hệ thống không cho dùng cổng { $port }. Hãy chọn cổng khác lớn hơn 1023.
listen-not-ours = { $address } không phải là địa chỉ của máy tính này.
socket-failed = Không dùng được mạng: { $cause }
join-no-address = Địa chỉ đang để trống. Hãy nhập địa chỉ mà chủ phòng đưa cho bạn.
join-bad-address = “{ $address }” không phải là địa chỉ. Hãy dán toàn bộ lời mời, hoặc gõ tên máy hay địa chỉ IP, kèm :CỔNG nếu chủ phòng có cho.
join-unknown-host = Không tìm thấy máy tính nào tên { $address }. Hãy kiểm tra chính tả và kết nối mạng.
join-no-answer = { $address } không phản hồi. Hãy kiểm tra địa chỉ, xem máy chủ có đang chạy không, và tường lửa cùng router bên đó đã mở cổng TCP chưa.
join-full = Phòng đã đầy. Hãy thử lại sau.
host-closed = Phòng đã đóng.
connection-lost = Đã mười phút không liên lạc được với máy chủ. Hãy vào lại phòng để chơi tiếp.
connection-protocol-error = Máy chủ gửi dữ liệu không hợp lệ nên kết nối đã bị đóng.

save-damaged = Ván đã lưu này bị hỏng: không đọc được các nước đi.
save-newer = Ván này do bản Tengen mới hơn lưu và được giữ nguyên; hãy cập nhật để mở.
storage-in-use = Một Tengen khác đang dùng thư mục dữ liệu { $path }.
storage-newer = { $path } thuộc bản Tengen mới hơn nên được giữ nguyên.
storage-damaged = { $path } bị hỏng ({ $cause }) và được giữ nguyên.
storage-set-aside = Một tệp hỏng đã được để riêng dưới tên { $path }. Tengen bắt đầu lại mà không dùng tệp đó.
storage-full = Ổ đĩa chứa thư mục dữ liệu đã đầy.
storage-read-only = { $path } ở chế độ chỉ đọc.
storage-unwritable = Không ghi được vào { $path } ({ $cause }).
storage-play-on = { $why } Bạn vẫn chơi tiếp được, nhưng sẽ không có gì được lưu ở đó.
storage-recovered = Việc lưu đã hoạt động trở lại, các ván của bạn đã được lưu.
no-data-folder = Hệ thống này không có thư mục cá nhân để chứa dữ liệu. Hãy chỉ định một thư mục bằng --data-dir.

cannot-start = Tengen không khởi động được: { $cause }
no-display = Không có màn hình để mở cửa sổ. Hãy chạy Tengen trong môi trường đồ họa, hoặc dùng tengen-server vốn không cần màn hình.
no-graphics = Không tìm thấy thiết bị đồ họa dùng được. Hãy cập nhật trình điều khiển đồ họa; trên Linux, hãy cài trình điều khiển Vulkan như mesa-vulkan-drivers.
graphics-failed = Trình điều khiển đồ họa gặp lỗi. Các ván của bạn đã được lưu; hãy mở lại Tengen.
crashed = Tengen đã dừng do lỗi của chính chương trình. Ván của bạn đã được lưu và vẫn còn khi bạn mở lại. { $log }
crash-logged = Xem chi tiết trong { $path }
crash-not-logged = Không ghi được nhật ký; lỗi là: { $cause }

join-needs-password = Phòng này có mật khẩu. Hãy nhập mật khẩu rồi vào lại.
join-wrong-password = Sai mật khẩu.
join-banned = Chủ phòng đã cấm tên hoặc địa chỉ này.
join-too-many-tries = Mạng của bạn đã nhập sai mật khẩu quá nhiều lần. Hãy chờ một phút.
join-too-many-from-address = Có quá nhiều người vào từ mạng của bạn. Hãy thử lại sau một phút.
join-storage = Máy chủ hiện không lưu được ván cờ nên không cho ai vào. Hãy thử lại sau.
join-busy = Máy chủ ngắt kết nối ngay lập tức. Có thể nó quá bận, hoặc không phải máy chủ Tengen.
join-changed = Đây không phải máy chủ bạn mong đợi ở địa chỉ này: khóa của nó đã khác. Có thể nó vừa được cài lại, hoặc có người đang giả mạo. Chưa có gì được gửi đến đó. Hãy xin chủ phòng lời mời mới.
connection-kicked = Chủ phòng đã mời bạn ra khỏi sảnh.
connection-replaced = Bạn đã vào lại phòng này từ một cửa sổ khác.
connection-reconnecting = Không liên lạc được với máy chủ. Đang kết nối lại…
host-closed-adjourned = Phòng đã đóng. Ván của bạn được hoãn và sẽ tiếp tục khi phòng mở lại.

refusal-bad-clock = Thời gian phải từ một giây đến một ngày.
refusal-paused = Ván cờ đang tạm dừng.
refusal-seat-is-held = Chỗ của đối thủ vẫn đang được giữ.
refusal-offer-gone = Đề nghị đó không còn hiệu lực.
refusal-already-offered = Không thể đề nghị thêm ở nước này.
refusal-not-in-rated-game = Không thể làm vậy trong ván tính hệ số.
refusal-game-gone = Máy chủ không có ván đó.
refusal-too-many-adjourned = Bạn đang có mười ván hoãn. Hãy chơi xong một ván trước.
refusal-chat-too-long = Mỗi tin nhắn có tối đa { $limit } ký tự.
chat-off = Chủ phòng đã tắt chat.

host-paused = Ván cờ tạm dừng vì máy chủ không lưu được: { $why } Đồng hồ đã dừng.
listen-storage = Muốn mở phòng cần có thư mục dữ liệu ghi được: { $why }
fault-full = ổ đĩa đã đầy.
fault-read-only = ổ đĩa ở chế độ chỉ đọc.
fault-other = ổ đĩa gặp lỗi ({ $cause }).
router-not-found = Không có router nào phản hồi. Có thể UPnP đang tắt trong cài đặt của router; bạn có thể tự chuyển tiếp cổng ở đó.
router-refused = Router từ chối ({ $cause }). Hãy tự chuyển tiếp cổng trong cài đặt của router.
router-not-public = Địa chỉ của chính router, { $address }, không nằm trên Internet: còn một router khác hoặc nhà mạng đứng ở giữa. Hãy để người khác mở phòng.

refusal-too-late-to-abort = Cả hai người đã đi nên không thể hủy ván.

join-local-only = Phòng này chỉ nhận người chơi trong cùng mạng. Hãy nhờ chủ phòng chọn “Mở ra Internet” trong thẻ Phòng.

handover-online = Tengen vừa được mở lần nữa, nhưng bạn đang ở trong một phòng. Hãy rời sảnh trước. Lời mời đã được điền sẵn ở màn hình vào phòng.
handover-unanswered = Một Tengen khác đang dùng thư mục dữ liệu { $path } và không phản hồi. Hãy đóng nó, hoặc chọn thư mục khác bằng --data-dir.
listen-damaged-key = Khóa riêng của máy chủ trong { $path } bị hỏng. Hãy khôi phục tệp đó từ bản sao lưu.
storage-with-cause = { $what } Nguyên nhân: { $cause }

link-not-a-link = Đây không phải liên kết của Tengen. Hãy sao chép toàn bộ liên kết bạn nhận được rồi dán lại.
link-cut-off = Liên kết này bị cắt mất một phần. Hãy sao chép lại đến hết, hoặc nhờ gửi lại.
link-mistyped = Liên kết này có ký tự bị sai. Hãy sao chép và dán thay vì gõ tay, hoặc nhờ gửi lại.
link-newer = Liên kết này được tạo bằng Tengen mới hơn. Hãy cập nhật Tengen rồi mở lại liên kết.
join-link-withdrawn = Liên kết này đã bị thu hồi. Hãy xin người gửi một liên kết mới.
join-needs-link = Ván này chỉ dành cho người có liên kết. Hãy xin chủ phòng liên kết.
join-relay-down = Máy chuyển tiếp { $relay } không phản hồi. Hãy kiểm tra kết nối Internet rồi thử lại. Nếu vẫn không được, hãy xin liên kết dùng máy chuyển tiếp khác.
join-host-offline = { $name } đang ngoại tuyến. Hãy nhờ họ mở Tengen rồi thử lại chính liên kết này.
join-not-on-this-network = { $name } đang ngoại tuyến hoặc không ở cùng mạng với bạn. Liên kết này chỉ dùng được trong mạng của họ: hãy vào mạng đó rồi thử lại, hoặc xin liên kết dùng được qua Internet.
relay-bad-address = "{ $address }" không phải địa chỉ máy chuyển tiếp. Hãy nhập URL đầy đủ, ví dụ http://club.example:3340.

program-not-added = { $name } không có trong danh sách engine của bạn. Hãy thêm vào rồi thử lại.
program-not-found = Không có chương trình nào tại { $path }. Hãy nhập đường dẫn đến tệp của engine, tên thường bắt đầu bằng “pbrain-”.
program-cannot-start = Không khởi động được { $name }: { $cause }. Hãy kiểm tra đây có phải chương trình cho hệ thống này và có quyền chạy không.
program-exited = { $name } bị lỗi hoặc đã thoát. Hãy kiểm tra thư mục của nó có đủ tệp không, rồi thử lại.
program-silent = { $name } không trả lời trong { $seconds } giây nên đã bị dừng. Hãy thử lại, hoặc kiểm tra nó có dùng giao thức Gomocup không.
program-flooded = { $name } in ra không ngừng nên đã bị dừng. Hãy tắt đầu ra gỡ lỗi của nó rồi thử lại.
program-refuses-rules = { $name } không chơi luật này hoặc cỡ bàn này: “{ $text }”. Hãy chọn luật, cỡ bàn hoặc engine khác.
program-unexpected = { $name } trả lời “{ $text }” thay vì một nước đi nên đã bị dừng. Hãy thử lại hoặc dùng engine khác.
program-illegal = { $name } đi một nước không hợp lệ nên đã bị dừng. { $why } Hãy thử lại hoặc dùng engine khác.

### Reading, writing and showing game records.

record-in-file = { $path }: { $why }
record-in-game = Ván { $game }. { $why }
record-at-line = Dòng { $line }, cột { $column }: { $why }
record-at-byte = Byte { $byte }: { $why }
record-unreadable = Không đọc được tệp: { $cause }
record-too-many-bytes = Tệp lớn hơn { $limit } MB. Hãy chia nhỏ tệp.
record-too-many-nodes = Có hơn { $limit } nước đi và ký hiệu. Hãy chia nhỏ tệp.
record-too-many-games = Có hơn { $limit } ván. Hãy chia nhỏ tệp.
record-too-deep = Các biến lồng nhau quá { $limit } tầng.
record-no-game = Trong đó không có ván nào.
record-unknown-format = Đây không phải loại kỳ phổ mà Tengen đọc được: SGF, PSQ, RenLib .lib, .pos, RIF XML, .rec, .sav, văn bản PlayOK, hoặc dãy nước đi như h8 i9 j10.
record-linker-library = Đây là thư viện lập trình, không phải thư viện RenLib.
record-newer-library = Thư viện này dùng định dạng RenLib { $version }, còn Tengen chỉ đọc được đến bản 3.
record-other-game = GM[{ $text }] không phải là Gomoku hay Renju.
record-bad-size = Bàn cờ được ghi là “{ $text }”, nhưng phải là hình vuông có từ { $least } đến { $most } đường kẻ.
record-cut-short = Ván cờ bị cắt cụt: thiếu phần cuối hoặc thiếu dấu đóng ngoặc.
record-unexpected = “{ $text }” không được nằm ở đây.
record-not-a-move = “{ $text }” không phải là nước đi.
record-off-board = “{ $text }” nằm ngoài bàn cờ { $lines }×{ $lines }.
record-bad-xml = XML bị lỗi: { $cause }

record-read-only = Tengen đọc được nhưng không ghi được { $format }. Hãy lưu thành .sgf, .psq, .lib, .pos hoặc .txt.
record-only-fifteen = { $format } chỉ chứa được bàn 15×15, còn bàn này là { $lines }×{ $lines }. Hãy lưu thành SGF.
record-no-set-up = { $format } không chứa được quân bày sẵn. Hãy lưu thành SGF.
record-no-passes = { $format } không chứa được nước bỏ lượt hay nước đi sai lượt. Hãy lưu thành SGF.
record-too-long = { $format } chứa được tối đa { $limit } nước. Hãy lưu thành SGF.
record-unwritable = Không ghi được { $path }: { $cause }

loss-other-games = Chỉ giữ ván đầu tiên; { $count } ván còn lại bị bỏ.
loss-variations = Các biến phụ bị bỏ; chỉ giữ biến chính.
loss-move-order = Thứ tự nước đi bị bỏ; chỉ giữ thế cờ cuối.
loss-turns = Một nước bỏ lượt được chèn vào mỗi chỗ có bên đi sai lượt.
loss-comments = Lời bình bị bỏ.
loss-marks = Các ký hiệu bị bỏ.
loss-labels = Các nhãn bị bỏ.
loss-notes-without-moves = Ghi chú nằm giữa các nước bị bỏ.
loss-players = Tên người chơi bị bỏ.
loss-result = Kết quả bị bỏ.
loss-rule = Luật chơi hoặc luật khai cuộc bị bỏ.
loss-clocks = Thời gian trên đồng hồ bị bỏ.
loss-details = Các thông tin như ngày và giải đấu bị bỏ.
loss-characters = Ký tự không có trong { $encoding } sẽ thành “?”.

show-game = Ván { $game }: { $rule }, { $lines }×{ $lines }, { $moves } nước ({ $nodes } nếu tính cả các biến).
show-assumed = { $rule } (giả định)
show-player = { $color }: { $name }
show-bad-games = Không đọc được { $count } ván. { $why }
convert-unknown-extension = { $path }: tên tệp phải có đuôi .sgf, .psq, .lib, .pos, .txt hoặc .svg.
convert-same-file = { $path } được giữ nguyên vì có ván trong đó không đọc được. Hãy chọn tệp khác.

record-link-without-moves = Liên kết này không chứa nước đi nào. Hãy mở nó trong trình duyệt rồi sao chép các nước đi hoặc lưu kỳ phổ.
record-several-games = Trong đó có nhiều hơn một ván; hãy chỉ nhập một ván.

record-unknown-xml = XML này không phải loại kỳ phổ mà Tengen đọc được. Tengen đọc XML của renju.net và RenjuOffline.
record-bad-gzip = Tệp gzip bị hỏng hoặc bị cắt cụt: { $cause }
record-unmarked-utf16 = Văn bản có vẻ là UTF-16 không có dấu BOM. Hãy chỉ định bảng mã, hoặc lưu lại dưới dạng UTF-8.
record-contradicted = Tệp khai báo bảng mã { $declared }, nhưng đã được đọc theo { $encoding } vì khớp với nội dung hơn. Hãy kiểm tra tên và lời bình.
record-doubtful = Văn bản được đọc theo bảng mã { $encoding }, nhưng đó chỉ là phỏng đoán. Hãy kiểm tra tên và lời bình.
record-undecodable = Một số byte không hợp lệ trong { $encoding } và được hiện bằng ký tự thay thế.
record-read-as-one-game = Các dòng được đọc thành một ván. Nếu mỗi dòng là một ván, hãy thêm * vào cuối mỗi dòng.
record-read-as-list = Mỗi dòng được đọc thành một ván. Nếu tất cả là một ván, hãy đánh số các nước đi hoặc viết trên một dòng.
loss-doubtful-text = Tên và lời bình có thể bị lỗi chữ: bảng mã chưa chắc chắn, và chúng được ghi đúng như đã đọc.
loss-skipped-text = Tiêu đề, ghi chú và phần chữ khác quanh các nước đi bị bỏ.
loss-ending = Lý do kết thúc ván bị bỏ; chỉ giữ bên thắng.
loss-not-in-code-page = Không trang mã nào có đủ mọi ký tự, nên văn bản được ghi bằng UTF-8, mà RenLib không hiển thị được.
show-name-encoding = Nếu bị lỗi chữ, hãy chỉ định bảng mã của tệp bằng --from-encoding, ví dụ windows-1258, gbk hoặc utf-8.
convert-backup = Tệp cũ được giữ dưới tên { $backup }.
record-no-backup = Chưa lưu được gì vì không thể sao lưu { $path } ({ $cause }). Hãy lưu vào nơi khác.

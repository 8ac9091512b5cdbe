## into: records.ftl

record-unknown-xml = XML này không phải loại kỳ phổ mà Tengen đọc được. Tengen đọc XML của renju.net và RenjuOffline.
record-bad-gzip = Tệp gzip bị hỏng hoặc bị cắt cụt: { $cause }
record-unmarked-utf16 = Văn bản có vẻ là UTF-16 không có dấu BOM. Hãy chỉ định bảng mã, hoặc lưu lại dưới dạng UTF-8.
record-contradicted = Tệp khai báo bảng mã { $declared }, nhưng đã được đọc theo { $encoding } vì khớp với nội dung hơn. Hãy kiểm tra tên và lời bình.
record-doubtful = Văn bản được đọc theo bảng mã { $encoding }, nhưng đó chỉ là phỏng đoán. Hãy kiểm tra tên và lời bình.
record-undecodable = Một số byte không hợp lệ trong { $encoding } và hiện thành �.
record-read-as-one-game = Các dòng được đọc thành một ván. Nếu mỗi dòng là một ván, hãy thêm * vào cuối mỗi dòng.
record-read-as-list = Mỗi dòng được đọc thành một ván. Nếu tất cả là một ván, hãy đánh số các nước đi hoặc viết trên một dòng.
loss-doubtful-text = Tên và lời bình có thể bị lỗi chữ: bảng mã chưa chắc chắn, và chúng được ghi đúng như đã đọc.
loss-skipped-text = Tiêu đề, ghi chú và phần chữ khác quanh các nước đi bị bỏ.
loss-ending = Lý do kết thúc ván bị bỏ; chỉ giữ bên thắng.
loss-not-in-code-page = Không trang mã nào có đủ mọi ký tự, nên văn bản được ghi bằng UTF-8, mà RenLib không hiển thị được.
show-name-encoding = Nếu bị lỗi chữ, hãy chỉ định bảng mã của tệp bằng --from-encoding, ví dụ windows-1258, gbk hoặc utf-8.
convert-backup = Tệp cũ được giữ dưới tên { $backup }.
record-no-backup = Chưa lưu được gì vì không thể sao lưu { $path } ({ $cause }). Hãy lưu vào nơi khác.

## into: window.ftl
ask-guests-leave = Có { $count } khách trong sảnh của bạn và họ sẽ bị ngắt kết nối.

## into: network.ftl
password-for = Mật khẩu của { $address }
name-wanted = Hãy chọn tên bạn sẽ dùng khi chơi trên { $address }. Tengen sẽ nhớ tên này và bạn có thể đổi trong Cài đặt.

## into: problems.ftl
handover-online = Tengen vừa được mở lần nữa, nhưng bạn đang ở trong một phòng. Hãy rời sảnh trước. Lời mời đã được điền sẵn ở màn hình vào phòng.
handover-unanswered = Một Tengen khác đang dùng thư mục dữ liệu { $path } và không phản hồi. Hãy đóng nó, hoặc chọn thư mục khác bằng --data-dir.
listen-damaged-key = Khóa riêng của máy chủ trong { $path } bị hỏng. Hãy khôi phục tệp đó từ bản sao lưu.
storage-with-cause = { $what } Nguyên nhân: { $cause }

## into: commands.ftl
option-bad = { $option }: { $why }
file-not-utf8 = { $path } không phải văn bản UTF-8. Hãy lưu lại bằng UTF-8.
value-not-utf8 = Đây không phải văn bản UTF-8. Hãy lưu lại tệp bằng UTF-8.
stdout-failed = Không ghi được ra đầu ra chuẩn: { $cause }

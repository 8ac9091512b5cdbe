## into: library.ftl

library-lone-log = { $path } bị hỏng: tệp trống hoặc không còn, nhưng nhật ký { $log } của nó vẫn còn. Cả hai được giữ nguyên. Hãy khôi phục tệp từ bản sao lưu, hoặc chuyển nhật ký đi nơi khác để bắt đầu thư viện mới.

## into: study.ftl

ask-save = Lưu các thay đổi của { $name }?
ask-save-explained = Nếu bỏ, các thay đổi sẽ không thể khôi phục.
ask-losses = Vẫn lưu { $name } dù có những điều sau?
ask-library-losses = Vẫn thêm vào thư viện dù có điều sau?
ask-import = Nhập { $name }?
import-start = Nhập
import-sample = Văn bản đọc ra là: { $text }
import-mended = Đã sửa luật giả định cho { $count } ván.
encoding = Bảng mã văn bản
encoding-explained = Nếu tên hoặc chú thích bị lỗi, hãy chọn bảng mã khác để đọc lại tệp.
encoding-where = Bạn có thể chọn bảng mã ở thẻ Tệp.
explorer-row = { $name }. Đen thắng: { $black }, hòa: { $draws }, Trắng thắng: { $white }, chưa rõ kết quả: { $unknown }
explorer-unknown = Màu xanh lam bên phải là phần chưa rõ kết quả.
text-parts = { $count } trang
files-title = Chọn tệp
files-open = Mở
files-name = Tên tệp:
files-replace = Thay thế
files-ask-replace = Tệp này đã có. Thay thế nó?
files-reload = Tải lại
files-show-hidden = Hiện tệp ẩn
files-places = Vị trí
files-devices = Ổ đĩa
files-removable = Ổ đĩa rời
files-home = Thư mục riêng
files-desktop = Màn hình nền
files-documents = Tài liệu
files-downloads = Tải xuống
files-music = Nhạc
files-pictures = Ảnh
files-videos = Video
files-no-name = Hãy nhập tên.
files-name-taken = Tên này đã được dùng ở đây.

library-set-aside = Một tệp hỏng đã được để riêng dưới tên { $path }.
library-disk = Không dùng được { $path } ({ $cause }).
library-no-such-game = Ván đó không còn trong thư viện.
library-damaged-game = Bản lưu của ván đó trong thư viện đã hỏng. Hãy xóa đi, rồi nhập lại nếu bạn còn tệp gốc.
library-not-a-date = “{ $text }” không phải là ngày. Hãy gõ theo dạng 2024, 2024-05 hoặc 2024-05-17.
library-no-such-node = Nước đó không còn trong kỳ phổ.
library-no-file = Kỳ phổ này chưa có tệp. Hãy dùng “Lưu thành”.
library-loses-unread = Có { $count } ván không đọc được và sẽ bị bỏ qua.

library-lone-log = { $path } bị hỏng: tệp trống hoặc không còn, nhưng nhật ký { $log } của nó vẫn còn. Cả hai được giữ nguyên. Hãy khôi phục tệp từ bản sao lưu, hoặc chuyển nhật ký đi nơi khác để bắt đầu thư viện mới.

library-exported = Đã xuất { $count } ván.
library-export-damaged = Đã bỏ qua { $count } ván bị hỏng. Hãy xóa rồi nhập lại nếu bạn còn tệp gốc.
library-not-sgf = { $path }: các ván được xuất dưới dạng SGF, nên tên phải kết thúc bằng .sgf.
library-nothing-to-export = Thư viện không có ván nào phù hợp nên không ghi tệp. Hãy nới điều kiện tìm hoặc nhập ván trước.
library-missing = Không có thư viện trong { $path }. Hãy nhập ván trước, hoặc chỉ định thư mục khác bằng --data-dir.

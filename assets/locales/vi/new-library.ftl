## into: study.ftl
library-filters = Bộ lọc
library-moves = Số nước
library-move-count = { $count } nước
library-sort = Sắp xếp: { $column }
library-show-all = Hiện tất cả các ván
library-welcome = Các ván của bạn sẽ ở đây
library-import-collection = Nhập bộ sưu tập…
library-select = Chọn ván này
library-select-all = Chọn tất cả ván phù hợp
library-select-none = Bỏ chọn
library-selected = Đã chọn { $count } trong { $total } ván
library-export = Xuất…
library-importing = Đang thêm ván…
library-exporting = Đang xuất…
library-deleting = Đang xóa…
library-busy = Thư viện đang bận với các ván khác. Hãy chờ xong hoặc dừng lại.
library-deleted = Đã xóa { $count } ván.
library-export-stopped = Đã dừng xuất, không có tệp nào được ghi.
ask-delete-games = Xóa { $count } ván?
ask-delete-games-explained = Không thể hoàn tác. Để giữ bản sao, hãy xuất các ván đã chọn trước.
library-add-all = Thêm tất cả
library-add-all-games = Thêm mọi ván vào thư viện
game-previous = Ván trước
game-next = Ván sau

## into: library.ftl
library-exported = Đã xuất { $count } ván.
library-export-damaged = Đã bỏ qua { $count } ván bị hỏng. Hãy xóa rồi nhập lại nếu bạn còn tệp gốc.
library-not-sgf = { $path }: các ván được xuất dưới dạng SGF, nên tên phải kết thúc bằng .sgf.
library-nothing-to-export = Thư viện không có ván nào phù hợp nên không ghi tệp. Hãy nới điều kiện tìm hoặc nhập ván trước.
library-missing = Không có thư viện trong { $path }. Hãy nhập ván trước, hoặc chỉ định thư mục khác bằng --data-dir.

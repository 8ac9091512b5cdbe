### Playing by keyboard, by touch and with a screen reader.

theme-contrast = Tương phản
wood-plain = Trơn
scale = Cỡ giao diện
scale-smaller = Thu nhỏ giao diện
scale-larger = Phóng to giao diện
scale-limited = Cửa sổ này chỉ đủ chỗ cho { $percent }%. Hãy mở rộng cửa sổ để phóng to thêm.
reduced-motion = Giảm chuyển động
font-missing = Không thể hiển thị { $language } vì hệ thống không có phông chữ phù hợp. Hãy cài một phông, chẳng hạn Noto Sans CJK.

typed-row = Giờ hãy gõ số hàng.
typed-enter = Nhấn Enter để đi nước này.
typed-off-board = Điểm này không có trên bàn cờ.
typed-stone = { $color } đã có quân ở đây.
confirm-tap = Chạm { $point } lần nữa để đi.
show-whole-board = Xem toàn bộ bàn cờ

spoken-board = Bàn cờ { $lines } nhân { $lines }. Đen: { $black }. Trắng: { $white }.
spoken-none = chưa có quân
spoken-move = Nước { $number }: { $color }, { $point }
spoken-stone = { $point }, { $color }
spoken-forbidden = Điểm cấm của Đen: { $points }.
spoken-offers = Các nước được đề xuất: { $points }.

keys-playing = Khi chơi
keys-board = Bàn cờ
keys-records = Kỳ phổ
keys-everywhere = Mọi nơi
keys-explained = Gõ chữ cái của một cột là bắt đầu nhập nước đi. Giữ Shift để dùng chữ đó làm phím tắt.
key-move = Gõ và đi một nước
key-turn = Xoay bàn cờ 3D
key-zoom = Thu phóng bàn cờ 3D
key-ends = Nước đầu hoặc cuối
key-copy = Sao chép thế cờ
key-redo = Hoàn tác hoặc làm lại
key-delete = Xóa từ nước này
key-focus = Mục sau hoặc trước
key-press = Nhấn mục đang chọn
key-scroll = Cuộn
key-sheet = Bảng này
keys = Phím tắt
key-view = Đổi giữa 2D và 3D
key-reset = Đặt lại góc nhìn 3D
key-browse = Xem từng nước
orbit-explained = Ở chế độ 3D, kéo để xoay bàn cờ, cuộn hoặc chụm ngón tay để thu phóng.
key-variations = Đổi biến
key-open = Mở kỳ phổ

key-full-screen = Toàn màn hình

key-forks = Chỗ rẽ nhánh trước hoặc sau

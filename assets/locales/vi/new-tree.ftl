## into: study.ftl
tree-root = Thế cờ ban đầu
tree-set-up = Xếp quân hoặc ghi chú
tree-move = Nước { $number }: { $name }
tree-size = Số nước trong nhánh này: { $count }
tree-total = Số nước: { $count }
tree-winner = Đã chứng minh thắng: { $color }
tree-menu = Thao tác với nước này
tree-show = Xem cây biến
tree-follow = Xem nước hiện tại
tree-next-fork = Chỗ rẽ nhánh sau
tree-previous-fork = Chỗ rẽ nhánh trước
tree-move-up = Đưa biến này lên
tree-move-down = Đưa biến này xuống
tree-copy = Sao chép thế cờ
tree-mirrored = Đối xứng với một biến đã có, nên bàn cờ đã được xoay.
tree-transposed = Đổi thứ tự nước đi, trở về một biến đã có.
tree-add-new = Thêm mới
## into: access.ftl
key-forks = Chỗ rẽ nhánh trước hoặc sau

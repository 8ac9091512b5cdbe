## The projector

projector-loading = Đang chờ máy chủ…
projector-reconnecting = Đang kết nối lại…
projector-paused = Các ván đang tạm dừng
projector-standings = Xếp hạng
projector-entrants = Người chơi
projector-board = Bàn
projector-real-board = Trên bàn cờ thật
projector-how-to-enter = Để thi đấu, hãy vào sảnh và đăng ký dự giải.
projector-players = { $count } người chơi
projector-points = { $points } điểm
projector-standing = { $rank }. { $name }, { $points } điểm
projector-game = Bàn { $number }: { $first }, { $second }. Số quân: { $count }

## into: network.ftl

lobby-games = Ván đang đấu
lobby-no-games = Hiện không có ai đang chơi. Các ván sẽ hiện ở đây ngay khi bắt đầu.
lobby-more-games = { $shown } trong số { $count } ván. Để xem ván khác, hãy tìm người chơi ván đó trong danh sách.
lobby-no-seeks = Chưa ai tìm đối thủ. Hãy tự đăng lời thách đấu, hoặc thách đấu một người bên dưới.
lobby-nobody-found = Không có ai tên như vậy đang trực tuyến.
lobby-column-player = Người chơi
lobby-column-rating = Hệ số
lobby-column-status = Trạng thái
lobby-column-clock = Thời gian
lobby-column-mode = Chế độ
lobby-column-games = Số ván
lobby-column-result = Kết quả
lobby-column-opponent = Đối thủ
lobby-column-moves = Số nước
lobby-column-date = Ngày
history-win = Thắng
history-loss = Thua
player-unrated = Chưa có ván tính hệ số nào.
player-games = { $count } ván
chat-empty = Chưa ai nói gì.

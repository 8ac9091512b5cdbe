## Refusals

tournament-not-organiser = Chỉ ban tổ chức mới làm được việc này.
tournament-bad-title = Tên giải là một dòng từ 1 đến { $limit } ký tự, không có ký tự điều khiển.
tournament-bad-countdown = Thời gian đếm ngược tối đa là { $limit } giây.
tournament-bad-rounds = Giải hệ Thụy Sĩ có từ 1 đến { $limit } vòng.
tournament-bad-time = Mỗi lần có thể cộng từ 1 đến { $limit } giây.
tournament-too-many-rounds = { $players } người chỉ đấu được tối đa { $limit } vòng mà không gặp lại nhau. Hãy giảm số vòng hoặc chờ thêm người.
tournament-rounds-are-fixed = Số vòng của giải vòng tròn tùy theo số người. Giải này có { $count } vòng.
tournament-too-few-players = Cần ít nhất hai người để bắt đầu giải.
tournament-full = Giải đã đủ { $limit } người.
tournament-already-entered = Người chơi đó đã đăng ký rồi.
tournament-not-entered = Người chơi đó chưa đăng ký giải này.
tournament-entries-closed = Giải đã bắt đầu và không nhận đăng ký muộn.
tournament-no-rounds-left = Vòng cuối đã bắt đầu.
tournament-removed = Ban tổ chức đã loại bạn khỏi giải. Hãy liên hệ họ để trở lại.
tournament-too-many-changes = Bạn đã đổi trạng thái tham gia quá nhiều lần. Hãy nhờ ban tổ chức.
tournament-not-started = Giải chưa bắt đầu.
tournament-already-started = Giải đã bắt đầu rồi.
tournament-round-in-play = Vòng này còn { $count } ván chưa có kết quả.
tournament-already-called = Vòng đó sắp hoặc đã bắt đầu.
tournament-over = Giải đã kết thúc.
tournament-no-such-board = Giải không có vòng hoặc bàn đó.
tournament-not-in-play = Bàn đó không có ván nào đang diễn ra trên máy chủ.
tournament-unchanged = Hiện đã như vậy nên không có gì thay đổi.
tournament-log-full = Nhật ký của giải đã đầy. Chỉ có thể kết thúc giải.
tournament-inconsistent = Việc đó không khớp với tình hình hiện tại của giải.
tournament-gone = Máy chủ không có giải đó.
tournament-too-many = Máy chủ đã có { $limit } giải. Hãy kết thúc một giải trước.
tournament-needs-clock = Giải phải tính giờ để không ai làm chậm cả vòng.
tournament-in-another = Mỗi người chỉ dự một giải cùng lúc, và phải rút khỏi giải kia trước.
tournament-not-in-game = Ván đấu giải không cho phép việc này.
tournament-unknown-name = Không ai dùng tên đó trên máy chủ này.
tournament-protected-name = Ban tổ chức không thể làm vậy với chủ phòng hay người trong ban tổ chức.
tournament-bad-move = Không thể đi nước thứ { $number }. Hãy đối chiếu với biên bản.
tournament-result-against-moves = Các nước đi dẫn đến kết quả khác. Hãy kiểm tra kết quả và ai cầm quân Đen.

## Systems, phases and ends

tournament-swiss = Hệ Thụy Sĩ
tournament-round-robin = Vòng tròn một lượt
tournament-double-round-robin = Vòng tròn hai lượt
tournament-phase-entries = Đang nhận đăng ký
tournament-phase-due = Vòng { $round } sắp bắt đầu
tournament-phase-waiting = Vòng { $round } đang chờ ban tổ chức
tournament-phase-playing = Vòng { $round }/{ $total }
tournament-phase-over = Đã kết thúc
tournament-end-completed = Giải đã kết thúc sau khi đấu đủ các vòng.
tournament-end-no-legal-pairing = Giải kết thúc sớm: thêm một vòng sẽ lặp lại cặp đấu hoặc lượt miễn đấu, hoặc khiến có người đi trước quá nhiều hay quá ít.
tournament-end-too-few-players = Giải kết thúc sớm vì còn chưa đến hai người.
tournament-end-stopped = Ban tổ chức đã kết thúc giải.
reason-adjudicated = Ban tổ chức đã quyết định kết quả.
reason-double-forfeit = Cả hai đều bị xử thua và không ai có điểm.

## An organiser's acts

tournament-notice = { $title } · { $act }
tournament-by-organiser = { $name }, ban tổ chức: { $act }
tournament-by-owner = Chủ máy chủ: { $act }
tournament-game = { $first } { $score } { $second }
tournament-act-created = Giải đã mở đăng ký.
tournament-act-entered = Đã đăng ký cho { $name }.
tournament-act-playing = { $name } sẽ đấu vòng tới.
tournament-act-sitting-out = { $name } nghỉ vòng tới.
tournament-act-withdrawn = { $name } đã rút khỏi giải.
tournament-act-removed = { $name } bị loại khỏi giải.
tournament-act-real-board = Từ vòng tới, { $name } đấu trên bàn cờ thật.
tournament-act-on-screen = Từ vòng tới, { $name } đấu trên màn hình.
tournament-act-started = Giải đã bắt đầu, gồm { $count } vòng.
tournament-act-called = Vòng { $round } sắp bắt đầu.
tournament-act-automatic = Từ giờ các vòng sẽ tự bắt đầu.
tournament-act-held = Từ giờ các vòng sẽ chờ lệnh ban tổ chức.
tournament-act-scored = Kết quả ở vòng { $round } nay là { $game }.
tournament-act-game-entered = Đã nhập một ván của vòng { $round } từ bàn cờ thật: { $game }.
tournament-act-time-added = { $name } được cộng { $count } giây.
tournament-act-kicked = { $name } bị mời ra khỏi sảnh.
tournament-act-banned = { $name } bị cấm.
tournament-act-released = Đã giải phóng tên { $name }.

## The standings

standings-rank = Hạng
standings-name = Tên
standings-rating = Hệ số
standings-points = Điểm
standings-buchholz = Buchholz
standings-sonneborn-berger = Sonneborn-Berger
standings-bye = miễn đấu
standings-legend = Mỗi vòng ghi số của đối thủ, ● nếu đi trước hoặc ○, và kết quả. + và − là thắng, thua do bỏ cuộc. Miễn đấu được 1 điểm.

## A tournament's page, and its games at the table

tourney = Giải đấu
tourneys = Giải đấu
tourney-new = Tạo giải mới
tourney-none = Chưa có giải nào. Hãy tạo một giải để người chơi ở đây đăng ký.
tourney-players = { $count } người chơi
tourney-length = { $count } vòng
tourney-entered = Đã đăng ký
tourney-loading = Đang chờ phòng trả lời…
tourney-standings = Xếp hạng
tourney-pairings = Cặp đấu
tourney-crosstable = Bảng chéo
tourney-details = Chi tiết
tourney-no-entries = Chưa có ai đăng ký.
tourney-no-rounds = Chưa có vòng nào được ghép cặp.
tourney-games-left = Còn { $count } ván đang đấu.
tourney-winner = { $name } vô địch
tourney-winners = Đồng hạng nhất: { $names }
tourney-own-place = Hạng của bạn: { $rank }/{ $total } · Điểm: { $points }
tourney-own-entered = Bạn đã đăng ký. Khi vòng đấu bắt đầu, bạn sẽ được đưa tới bàn của mình.
tourney-own-sitting-out = Bạn nghỉ vòng tới và không có điểm ở vòng đó.
tourney-own-withdrawn = Bạn đã rút khỏi giải.
tourney-own-bye = Bạn được miễn đấu vòng { $round } và có 1 điểm.
tourney-own-real-board = { $place }. Hãy đấu trên bàn cờ thật và báo kết quả cho ban tổ chức.
tourney-own-game = Ván của bạn đang diễn ra.
tourney-to-board = Tới bàn của bạn
tourney-countdown = Vòng { $round } bắt đầu sau { $time }.
tourney-enter = Đăng ký dự giải
tourney-return = Trở lại giải
tourney-sit-out = Nghỉ một vòng
tourney-play-on = Đấu vòng tới
tourney-withdraw = Rút khỏi giải
tourney-ask-withdraw = Rút khỏi giải?
tourney-ask-withdraw-explained = Bạn sẽ không đấu các vòng sau, trừ khi trở lại. Kết quả được giữ nguyên, và ván đang đấu vẫn tiếp tục.
tourney-ask-leave-lobby = Rời sảnh?
tourney-ask-leave-lobby-explained = Bạn đang dự giải và sẽ thua vì hết giờ ở ván nào vắng mặt. Nếu không quay lại, hãy rút khỏi giải trước.
tourney-host-closed = Phòng đã đóng. Giải sẽ tiếp tục khi phòng mở lại.
tourney-organise = Điều hành
tourney-export = Xuất
tourney-projector = Máy chiếu
tourney-terms = Thể thức
tourney-small-print = Đồng hồ chạy ngay khi vòng đấu bắt đầu. Ai không đến sẽ thua vì hết giờ.
tourney-is-sitting-out = nghỉ vòng
tourney-is-out = đã rút
tourney-round = Vòng
tourney-earlier = Các vòng trước
tourney-later = Các vòng sau
tourney-board = Bàn
tourney-opens = Đi trước
tourney-replies = Đi sau
tourney-in-play = đang đấu
tourney-absent = không đấu
tourney-against = gặp { $opponent }, { $result }
tourney-cell = { $name }, vòng { $round }: { $what }
tourney-round-and-board = Vòng { $round } · Bàn { $board }
tourney-clock-runs-on = Đồng hồ của bạn vẫn chạy. Bạn có thể quay lại ván đấu trước khi hết giờ.
tourney-away = { $name } đang vắng mặt. Đồng hồ của họ vẫn chạy khi tới lượt.
tourney-game-waits = Ván đấu tiếp tục khi cả hai trở lại, hoặc một phút sau khi phòng mở lại.
tourney-double-forfeit = Cả hai bị xử thua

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

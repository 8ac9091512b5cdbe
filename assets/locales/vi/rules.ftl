### Terms and errors of the rules.

black = Đen
white = Trắng
rule-freestyle = Tự do
rule-standard = Chuẩn
rule-renju = Renju
rule-caro = Caro
rule-caro-overline = Caro (6+)
rule-freestyle-explained = Từ 5 quân liền nhau trở lên là thắng.
rule-standard-explained = Đúng 5 quân liền nhau là thắng; từ 6 quân trở lên không tính.
rule-renju-explained = 5 quân liền nhau là thắng. Đen bị cấm nước đôi 3-3, 4-4 và đường quá 5.
rule-caro-explained = Đúng 5 quân liền nhau là thắng, trừ khi bị đối thủ chặn hai đầu.
rule-caro-overline-explained = 5 quân liền nhau là thắng, trừ khi bị đối thủ chặn hai đầu. Từ 6 quân trở lên luôn thắng.
fouls-refuse = Cấm đi
fouls-lose = Xử thua
fouls-claim = Bắt lỗi
fouls-refuse-explained = Điểm cấm được đánh dấu và không thể đi vào.
fouls-lose-explained = Điểm cấm được đánh dấu, đi vào là thua ngay.
fouls-claim-explained = Như khi thi đấu: điểm cấm không được đánh dấu, và Đen chỉ thua nếu Trắng bắt lỗi.
foul-double-three = nước đôi 3-3
foul-double-four = nước đôi 4-4
foul-overline = đường quá 5
opening-centre-explained = Quân đầu tiên đặt ở tâm bàn cờ.
opening-needs-centre = Khai cuộc ở tâm cần bàn cờ có số đường kẻ lẻ, từ 15 trở lên.

illegal-game-over = Ván cờ đã kết thúc.
illegal-off-board = { $point } nằm ngoài bàn cờ.
illegal-occupied = { $point } đã có quân.
illegal-opening = Quân đầu tiên phải đặt ở tâm bàn cờ, điểm { $point }.
illegal-forbidden = { $point } là điểm cấm của Đen vì tạo { $foul }.
illegal-zone = Không được đi { $point }: quân này phải đặt { $zone }.
illegal-no-passing = Chỉ Renju mới cho phép bỏ lượt.
illegal-early-pass = Không được bỏ lượt trong ba nước đầu hoặc trong khai cuộc.
illegal-wrong-step = Đó không phải việc cần làm lúc này trong ván cờ.
illegal-count = Hãy chọn số lượng nước thứ 5 từ 1 đến { $most }.
illegal-offered = { $point } đã được đề xuất rồi.
illegal-symmetric = { $point } đối xứng với { $offer } nên coi như cùng một nước. Hãy đề xuất nước khác.
illegal-not-offered = { $point } không được đề xuất. Hãy chọn một trong các nước đã đề xuất.

turn-color = Lượt { $color }
result-wins = { $who } thắng
result-draw = Hòa
reason-five = 5 quân liền nhau, từ { $from } đến { $to }.
reason-long-line = { $count } quân liền nhau, từ { $from } đến { $to }.
reason-foul = Đen đi nước cấm: { $point } tạo { $foul }.
reason-full = Bàn cờ đã kín.
reason-no-legal-move = Đen chỉ còn toàn điểm cấm.
reason-passes = Cả hai bên đều bỏ lượt.
reason-resigned = { $color } xin thua.
reason-left = { $color } đã rời ván.

notation-not-a-point = “{ $text }” không phải là một điểm; hãy viết chữ cái của cột và số của hàng, ví dụ h8.
notation-move = Nước { $number }: { $why }
notation-stone = Trong thế cờ bày sẵn: { $why }
notation-unknown-part = “{ $text }” không thuộc thế cờ bày sẵn, vốn chỉ gồm các phần black:, white: và turn:.
notation-bad-turn = Thế cờ bày sẵn chỉ nhận turn:black hoặc turn:white, và chỉ một lần.
notation-missing-turn = Số quân không cho biết đến lượt bên nào; hãy thêm turn:black hoặc turn:white.
notation-two-winners = Cả hai bên đều có đường 5, điều không thể xảy ra trong ván cờ.
reason-time = { $color } hết giờ.
reason-agreed = Hai bên cùng đồng ý.
reason-expired = Ván cờ bị hoãn và không được chơi tiếp. Ván này không tính hệ số.

opening-name-free = Tự do
opening-name-centre = Ở tâm
opening-name-pro = Pro
opening-name-long-pro = Long Pro
opening-name-swap = Swap
opening-name-swap1 = Swap1
opening-name-swap2 = Swap2
opening-name-rif = RIF
opening-name-yamaguchi = Yamaguchi
opening-name-soosyrv8 = Soosyrv-8
opening-name-taraguchi10 = Taraguchi-10
opening-free-explained = Đen đi trước ở bất kỳ đâu, rồi hai bên lần lượt đi.
opening-pro-explained = Đen đi trước ở tâm bàn cờ. Quân thứ hai của Đen phải đặt ngoài vùng { $lines }×{ $lines } trung tâm.
opening-swap-explained = Một người đặt ba quân: đen, trắng, đen. Người kia chọn màu quân.
opening-swap1-explained = Một người đặt quân đen đầu tiên. Người kia chọn màu quân.
opening-swap2-explained = Một người đặt ba quân. Người kia chọn màu, hoặc đặt thêm hai quân rồi trả lại quyền chọn.
opening-rif-explained = Một người đặt ba quân ở trung tâm, người kia chọn màu. Sau quân thứ 4, Đen đề xuất hai nước thứ 5 và Trắng giữ lại một.
opening-yamaguchi-explained = Một người đặt ba quân ở trung tâm và nêu một con số; người kia chọn màu. Sau quân thứ 4, Đen đề xuất đúng bấy nhiêu nước thứ 5 và Trắng giữ lại một.
opening-soosyrv8-explained = Một người đặt ba quân ở trung tâm, người kia chọn màu. Trắng đặt quân thứ 4 và nêu số lượng nước thứ 5, tối đa là tám; Đen được đổi màu, sau đó Đen đề xuất các nước ấy và Trắng giữ lại một.
opening-taraguchi10-explained = Năm quân đầu được đặt trong các vùng vuông rộng dần quanh tâm, và sau mỗi quân người kia được đổi màu. Sau quân thứ 4, Đen cũng có thể chọn đề xuất mười nước thứ 5 để Trắng giữ lại một.

zone-anywhere = ở bất kỳ đâu
zone-centre = ở tâm bàn cờ
zone-within = trong vùng { $lines }×{ $lines } trung tâm
zone-outside = ngoài vùng { $lines }×{ $lines } trung tâm
to-act-black = đen
to-act-white = trắng
to-act-move = Hãy đặt một quân { $shade } { $zone }.
to-act-place = Hãy đặt quân thứ { $number }, màu { $shade }, { $zone }.
to-act-lay = Hãy đặt quân thứ { $number } trong { $last } quân, màu { $shade }, { $zone }.
to-act-choose = Hãy chọn màu quân bạn sẽ cầm.
to-act-choose-or-lay = Hãy chọn màu; Trắng sẽ đi tiếp. Hoặc đặt thêm hai quân và để đối thủ chọn.
to-act-choose-or-offer = Hãy chọn màu; sau đó Đen đặt quân thứ 5 và Trắng được đổi màu. Hoặc tiếp tục cầm Đen và đề xuất mười nước thứ 5.
to-act-name = Hãy chọn số lượng nước thứ 5 mà Đen phải đề xuất, từ 1 đến { $most }; càng nhiều càng khó cho Đen. Sau đó đối thủ chọn màu.
to-act-offer-one = Hãy đề xuất một nước thứ 5 ở bất kỳ đâu. Trắng phải giữ nước đó.
to-act-offer = Hãy đề xuất nước thứ 5 ({ $number }/{ $total }) ở bất kỳ đâu, miễn là không đối xứng với nước đã đề xuất. Sau đó Trắng giữ lại một.
to-act-pick = Hãy chọn một nước được đề xuất làm quân thứ 5 của Đen. Sau đó bạn đi quân Trắng.
to-act-and-then = { $first } { $second }
to-act-then-choose = Sau đó đối thủ chọn màu.
to-act-then-name = Sau đó bạn chọn số lượng nước thứ 5 mà Đen phải đề xuất.
to-act-then-move = { $color } sẽ đi tiếp.
to-act-then-offer = Sau đó Đen đề xuất { $count } nước thứ 5 và Trắng giữ lại một.
to-act-then-fourth = Trắng sẽ đi tiếp; sau đó Đen đề xuất { $count } nước thứ 5 và Trắng giữ lại một.

# The Sino-Vietnamese readings of the names.
named-opening = { $code ->
        [D1] Hàn Tinh
        [D2] Khê Nguyệt
        [D3] Sơ Tinh
        [D4] Hoa Nguyệt
        [D5] Tàn Nguyệt
        [D6] Vũ Nguyệt
        [D7] Kim Tinh
        [D8] Tùng Nguyệt
        [D9] Khâu Nguyệt
        [D10] Tân Nguyệt
        [D11] Thụy Tinh
        [D12] Sơn Nguyệt
        [D13] Du Tinh
        [I1] Trường Tinh
        [I2] Hiệp Nguyệt
        [I3] Hằng Tinh
        [I4] Thủy Nguyệt
        [I5] Lưu Tinh
        [I6] Vân Nguyệt
        [I7] Phố Nguyệt
        [I8] Lam Nguyệt
        [I9] Ngân Nguyệt
        [I10] Minh Tinh
        [I11] Tà Nguyệt
        [I12] Danh Nguyệt
       *[I13] Tuệ Tinh
    }

result-aborted = Ván cờ đã bị hủy
reason-aborted = Ván cờ kết thúc trước khi cả hai người cùng đi. Ván này không có kết quả và không được lưu.

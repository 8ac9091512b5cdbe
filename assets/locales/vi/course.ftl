### The lessons. Their positions are in course.json.

course-five = Năm quân liền nhau
course-five-summary = Thế nào là thắng
course-five-1 = Đen và Trắng lần lượt đặt quân lên giao điểm của các đường kẻ. Ai có 5 quân liền nhau thì thắng. Bạn cầm Đen: hãy tạo đường 5.
course-five-1-done = Mục tiêu của trò chơi chỉ có vậy. Hàng ngang, hàng dọc và hàng chéo đều được tính.
course-five-2 = Quân thứ năm không nhất thiết phải nằm ở đầu hàng. Hãy tìm chỗ trống.
course-five-2-done = Bốn quân chỉ thiếu một là đủ năm được gọi là đường 4. Đường 4 chéo dễ bị bỏ sót nhất.
course-five-3 = Trắng có đường 4 và sẽ thắng ở nước sau. Hãy chặn lại.
course-five-3-done = Gặp đường 4 là phải chặn ngay, nên nước tạo ra nó, gọi là nước 4, là một nước ép.
course-five-4 = Mỗi bên đều có một đường 4, và đến lượt bạn. Đi đâu là tốt nhất?
course-five-4-done = Ai đủ 5 quân trước thì thắng. Trước khi chặn, hãy xem mình có thắng được không.

course-threes = Đường 3 mở
course-threes-summary = Nước dọa buộc phải đỡ
course-threes-1 = Ba quân liền nhau còn trống cả hai đầu là đường 3 mở. Trắng đã bỏ mặc đường 3 của bạn. Hãy nối dài nó và giành phần thắng.
course-threes-1-done = Đường 4 mở cả hai đầu thì không thể cản: Trắng chặn đầu này, bạn đi đầu kia.
course-threes-2 = Hai quân còn thoáng xung quanh là đường 2 mở. Hãy biến đường 2 của bạn thành đường 3 mở.
course-threes-2-done = Giờ bạn dọa tạo đường 4 mở, và Trắng buộc phải đỡ.
course-threes-3 = Đường 3 có thể hở một điểm ở giữa. Hãy tạo một đường 3 cách như vậy.
course-threes-3-done = Lấp chỗ hở là có đường 4 mở, nên nó nguy hiểm không kém đường 3 mở mà lại khó thấy hơn.
course-threes-4 = Giờ Trắng có đường 3 mở. Hãy chặn lại.
course-threes-4-done = Bị chặn một đầu, nó thành đường 3 đóng: vẫn lên được đường 4, nhưng không phải đường 4 mở.

course-side = Chặn đúng đầu
course-side-summary = Nên chặn đường 3 ở đâu
course-side-1 = Đường 3 cách có thể chặn ở một trong hai đầu hoặc ở chỗ hở. Hãy tìm nước chặn khiến Trắng không còn tạo được đường 4 trên hàng này.
course-side-1-done = Quân đặt vào chỗ hở cắt đường đó làm đôi. Quân đặt ở đầu thì vẫn để lại đường 3 đóng.
course-side-2 = Đường 3 mở của Trắng có hai đầu, nhưng chỉ một cách chặn là đỡ được. Hãy nhìn các quân trắng khác.
course-side-2-done = Nếu được đi j8, Trắng sẽ có hai đường 4 cùng lúc. Hãy chặn ở phía đối thủ có nhiều quân hơn.
course-side-3 = Lần này cũng có một đầu quan trọng hơn. Hãy nghĩ xem Trắng sẽ tạo được gì ở mỗi đầu.
course-side-3-done = Nếu được đi i10, Trắng sẽ có cùng lúc một đường 4 và một đường 3 mở. Khi chặn một đầu, hãy luôn xem đầu kia còn gì.

course-counter = Phản công
course-counter-summary = Vừa chặn vừa tạo đường 3, 4
course-counter-1 = Hãy chặn đường 3 của Trắng bằng một quân đồng thời tạo đường 3 cho bạn.
course-counter-1-done = Đó là đường 3 phản công. Bạn đã đỡ xong, và giờ đến lượt Trắng phải đỡ.
course-counter-2 = Trắng đi nước 4 mà không để ý quân chặn của bạn sẽ nằm ở đâu. Hãy chặn lại.
course-counter-2-done = Đường 4 phản công: Trắng buộc phải đỡ, và đợt tấn công bị bẻ gãy. Trước khi ép đối thủ đi một nước, hãy xem nước đó tạo ra gì.
course-counter-3 = Trắng có đường 3 mở. Nhưng đường 4 nhanh hơn đường 3, nên bạn không cần chặn. Hãy giành phần thắng.
course-counter-3-done = Chừng nào bạn còn đi nước 4, đối thủ còn chưa kịp dùng đường 3.

course-double = Nước đôi
course-double-summary = Một quân, hai đòn dọa
course-double-1 = Dọa một đường thì chỉ việc chặn là xong. Hãy tìm điểm tạo hai đường 3 mở cùng lúc.
course-double-1-done = Trắng chỉ chặn được một, đường còn lại sẽ thành đường 4 mở. Hãy tìm những điểm mà các đường của bạn cắt nhau.
course-double-2 = Hai đường 3 của bạn đều đóng, đứng riêng thì vô hại. Hãy tạo hai đường 4 bằng một quân.
course-double-2-done = Nước đôi 4-4 thắng ngay ở nước sau, dù Trắng chặn đường nào.
course-double-3 = Hãy tìm nước đôi trên các đường chéo, rồi đi tiếp cho đủ 5 quân.
course-double-3-done = Hai đường 2 mở cắt nhau ở một điểm trống là phần thắng đã chờ sẵn.
course-double-4 = Trắng chưa có đường 3 nào, nhưng sắp tạo được hai. Hãy ngăn lại.
course-double-4-done = Muốn phá nước đôi thì phải đi trước một nước. Chỗ cần đi thường là điểm giao nhau.

course-four-three = Nước đôi 4-3
course-four-three-summary = Cách thắng kinh điển
course-four-three-1 = Hãy tạo một đường 4 và một đường 3 mở bằng một quân.
course-four-three-1-done = Trắng phải chặn đường 4 nên không kịp chặn đường 3. Khác với nước đôi 3-3, đòn này không chừa nhịp nào để phản công.
course-four-three-2 = Ở đây nước đôi 4-3 nằm trong các chỗ hở. Hãy tìm ra, rồi đi tiếp cho đủ 5 quân.
course-four-three-2-done = Đường 4 cách và đường 3 cách cũng có giá trị như các đường liền.
course-four-three-3 = Trắng có một đường 3 đóng và một đường 2 mở. Hãy ngăn nước đôi 4-3.
course-four-three-3-done = Đường 3 đóng trở nên nguy hiểm khi có một đường 2 mở cắt qua.

course-forced = Chuỗi nước ép
course-forced-summary = Ép liên tục đến khi thắng
course-forced-1 = Trắng có đường 3 mở, còn bạn chưa có nước đôi 4-3. Hãy đi một nước 4 để chuẩn bị cho nó, rồi đi tiếp cho đủ 5 quân.
course-forced-1-done = Mọi nước đáp đều là bắt buộc, nên bạn có thể tính trước tất cả. Đây là cách thắng bằng chuỗi nước 4, hay VCF.
course-forced-2 = Ở đây chỉ dùng nước 4 thì chưa đủ. Đường 3 cũng buộc đối thủ phải đỡ: hãy kết hợp cả hai và đi tiếp cho đủ 5 quân.
course-forced-2-done = Đây là cách thắng bằng chuỗi nước dọa, hay VCT. Đường 3 có nhiều cách đỡ, nên bạn phải tính hết từng cách.
course-forced-3 = Thế cờ này lấy từ một ván đấu, và bạn cầm Trắng. Hãy tìm các đường 3 đóng của bạn, xem các nước 4 từ đó dẫn đến đâu.
course-forced-3-done = Ở thế cờ nào cũng hãy tính các nước 4 trước: của bạn, rồi đến của đối thủ.

course-fouls = Nước cấm trong Renju
course-fouls-summary = Những nước Đen không được đi
course-fouls-1 = Đi trước là lợi thế rất lớn, nên Renju cấm Đen ba điều. Thứ nhất là nước đôi 3-3. Hãy nhấp vào điểm cấm.
course-fouls-1-done = Đen không được dùng một quân tạo hai đường 3 mở, dù liền hay cách. Trắng thì được.
course-fouls-2 = Thứ hai là nước đôi 4-4. Hãy nhấp vào điểm cấm.
course-fouls-2-done = Tạo hai đường 4 cùng lúc là nước cấm, kể cả khi cả hai đều bị chặn một đầu.
course-fouls-3 = Thứ ba là đường quá 5: từ 6 quân liền nhau trở lên. Hãy nhấp vào điểm cấm.
course-fouls-3-done = Đen cần đúng 5 quân. Với Trắng, đường quá 5 vẫn thắng.
course-fouls-4 = Vậy Đen còn lại gì? Một đường 4 cùng một đường 3 thì được phép. Hãy giành phần thắng.
course-fouls-4-done = 4-3 là nước đôi duy nhất của Đen trong Renju. Nước tạo đường 5 thì không bao giờ là nước cấm.

course-trap = Ép vào điểm cấm
course-trap-summary = Cách thắng riêng của Trắng
course-trap-1 = Bạn cầm Trắng. Trước hết hãy tìm điểm cấm của Đen và nhấp vào đó.
course-trap-1-done = Đen không được đi vào đó, kể cả để chặn đường 4.
course-trap-2 = Giờ hãy tạo một đường 4 chỉ chặn được ở đúng điểm đó, rồi đi tiếp cho đủ 5 quân.
course-trap-2-done = Chỉ một đường 4 bình thường đã thắng ván cờ. Khi cầm Trắng, hãy tìm những đường đi qua điểm cấm.
course-trap-3 = Hiện chưa có điểm cấm nào. Hãy ép Đen đi quân tạo ra điểm cấm, rồi tận dụng nó.
course-trap-3-done = Quân Đen bị ép đi cũng được tính như mọi quân khác. Phần lớn các bẫy nước cấm được giăng theo cách đó.

course-openings = Luật khai cuộc
course-openings-summary = Để khởi đầu công bằng
course-openings-1 = Nếu đi tự do, Đen có thể thắng ép, nên các giải đấu hạn chế phần khai cuộc. Theo luật Pro, Đen đi trước ở tâm bàn cờ và phải đặt quân đen thứ hai cách đó ít nhất ba đường kẻ. Hãy đi nước đó.
course-openings-1-done = Hai quân đen giờ cách nhau quá xa, chưa thể phối hợp ngay. Luật Long Pro yêu cầu cách bốn đường kẻ.
course-openings-2 = Theo luật Swap, một người đặt ba quân, người kia chọn màu. Đối thủ đã đặt những quân này. Hãy nhấp vào một quân có màu bạn muốn cầm.
course-openings-2-done = Đen có đường 2 mở ở trung tâm, còn quân trắng nằm ngoài cuộc. Ai bày khai cuộc chênh lệch sẽ phải cầm bên yếu hơn, nên bày cân bằng mới có lợi.
course-openings-3 = Theo luật Swap2, bạn còn có thể đặt thêm hai quân rồi trả lại quyền chọn. Ở đây thì không cần: đang đến lượt Trắng. Hãy nhấp vào một quân của bên có lợi hơn.
course-openings-3-done = Các quân đen lạc lõng ở góc, nên Trắng coi như được đi trước. Khai cuộc Renju có thêm một bước: Đen đề xuất vài nước thứ 5, và Trắng chọn nước yếu nhất.

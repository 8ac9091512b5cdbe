### The game in a browser, and serving it. What shows while it loads is in web/index.html.

## Serving the page, from the window or a server

serve-switch = Cho phép chơi bằng trình duyệt
serve-link = Để chơi bằng trình duyệt trong mạng này, không cần cài đặt
serve-copy = Sao chép địa chỉ của bản trình duyệt
serve-project = Phóng to mã QR
serve-qr-code = Mã QR của bản trình duyệt
serve-no-network = Không thể vào bằng trình duyệt vì máy tính này chưa nối mạng. Hãy nối mạng rồi tạo lại phòng.
serve-failed = Không thể mở trò chơi cho trình duyệt. { $why }
serve-bad-url = "{ $address }" không phải địa chỉ trang web. Hãy nhập URL đầy đủ, ví dụ https://club.example/.
bundle-missing = Không tìm thấy bản trình duyệt.
bundle-not-in = Không có bản trình duyệt trong { $path }.
bundle-other-version = Bản trình duyệt trong { $path } dành cho một phiên bản Tengen khác.
bundle-damaged = Một tệp của bản trình duyệt bị thiếu hoặc hỏng: { $path }.
bundle-how-to-get = { $why } Hãy tạo bằng lệnh scripts/web --build, hoặc dùng gói phát hành.

## Joining from a page

join-named = Vào { $name }
join-named-explained = Chơi và xem cùng mọi người ở đó
join-link = Liên kết bạn nhận được
join-link-explained = Liên kết được tạo bằng Tengen trên máy tính, ở mục “Chơi với bạn” hoặc trong sảnh.
join-only-by-link = Trình duyệt chỉ vào được bằng liên kết. Hãy dán toàn bộ liên kết, hoặc hỏi địa chỉ web của máy chủ rồi mở địa chỉ đó.
join-page-no-answer = { $address } không phản hồi. Hãy kiểm tra kết nối, xem máy chủ có đang chạy không, rồi thử lại.
join-websocket-refused = Máy chủ có gửi trang này nhưng không mở kết nối cho ván cờ. Có thể nó đang quá bận, hãy thử lại. Nếu máy chủ dùng proxy, proxy đó phải cho WebSocket đi qua.
join-page-no-relay = Liên kết này không có máy chuyển tiếp nên trang này không tới được { $name }. Hãy xin liên kết dùng được qua Internet, hoặc mở nó bằng Tengen trên một máy tính cùng mạng với họ.
join-plain-relay = Trang này được mở qua HTTPS nên trình duyệt không cho dùng máy chuyển tiếp { $relay }, vốn không có HTTPS. Hãy xin liên kết dùng máy chuyển tiếp có HTTPS, hoặc mở liên kết này bằng Tengen trên máy tính.
version-page-older = Máy chủ chạy bản Tengen mới hơn trang này. Hãy tải lại trang rồi vào lại.
version-loading = Đang tải bản Tengen mà máy chủ này dùng…
link-newer-than-page = Liên kết này được tạo bằng Tengen mới hơn trang này. Hãy tải lại trang rồi mở lại liên kết.

## What is downloaded later: the engine and fonts

worker-not-loaded = Không tải được máy phân tích. Hãy kiểm tra kết nối rồi thử lại.
worker-crashed = Máy phân tích đã dừng đột ngột. Hãy thử lại, và tải lại trang nếu lỗi còn tiếp diễn.
worker-no-move = Máy không thể đi vì máy phân tích không chạy.
font-not-fetched = Không tải được phông chữ cho { $language }. Hãy kiểm tra kết nối rồi tải lại trang.

## Records and the clipboard

library-empty-page = Mọi ván bạn chơi xong đều được giữ ở đây, trong trình duyệt này. Bạn cũng có thể mở kỳ phổ từ tệp hoặc dán vào.
library-damaged-game-page = Bản lưu của ván đó trong thư viện đã hỏng và chỉ có thể xóa đi.
library-export-damaged-page = Đã bỏ qua { $count } ván bị hỏng. Chỉ có thể xóa các ván đó.
save-to-download = Tải xuống thành tệp { $name }.
saved-by-download = { $name } sẽ nằm trong mục tải xuống của trình duyệt.
copy-by-hand = Trình duyệt này không sao chép được văn bản. Hãy chọn văn bản ở đây rồi sao chép.
paste-by-hand = Hãy dán văn bản vào đây: nhấn Ctrl+V, hoặc chạm và giữ ô nhập.

## When nothing is being saved

browser-storage-play-on = Hiện không có gì được lưu, nhưng bạn vẫn chơi tiếp được. { $why }
browser-storage-second-tab = Một thẻ Tengen khác đang giữ các ván và cài đặt của bạn. Để lưu ở đây, hãy đóng thẻ đó rồi tải lại trang này.
browser-storage-full = Bộ nhớ của trình duyệt đã đầy. Hãy giải phóng dung lượng trên thiết bị, hoặc xuất dữ liệu trong Cài đặt.
browser-storage-refused = Trình duyệt không cho trang này lưu dữ liệu. Hãy cho phép trong trình duyệt, hoặc xuất dữ liệu trong Cài đặt.
browser-storage-unread = Không tải được dữ liệu đã lưu nên dữ liệu được giữ nguyên. Hãy tải lại trang này để thử lại.

## Exporting the player's data

backup = Dữ liệu của bạn
backup-explained = Trình duyệt này giữ các ván, cài đặt và tiến bộ của bạn riêng cho địa chỉ trang này, và có thể xóa chúng. Hãy xuất ra để giữ bản sao hoặc chuyển đi nơi khác.
backup-replaced = Dữ liệu trước lần nhập { $number }…
ask-backup-export = Xuất dữ liệu của bạn?
backup-holds-identity = Tệp này chứa danh tính của bạn: ai có tệp đều chơi được dưới tên của bạn. Hãy giữ riêng cho mình, và đừng đưa lên trang do người khác làm máy chủ.
backup-export = Xuất
backup-export-without-identity = Xuất không kèm danh tính

## Importing it

ask-backup-import = Thay dữ liệu của bạn?
ask-backup-import-explained = Các ván, thư viện, cài đặt và tiến bộ trong tệp sẽ thay cho dữ liệu ở đây, rồi trang sẽ tải lại. Dữ liệu cũ vẫn được giữ, và có thể xuất trong Cài đặt.
backup-replaces-identity = Danh tính của bạn ở đây cũng sẽ được thay.
backup-keeps-identity = Danh tính của bạn ở đây được giữ nguyên.
backup-hosted = Trang này do một máy chủ cung cấp, nên danh tính và liên kết sẽ không được nhập.
backup-not-imported = Chưa nhập gì cả. { $why }
backup-unreadable = Không đọc được tệp ({ $cause }).
backup-too-large = Tệp lớn hơn { $size } MB nên không nhập được.
backup-not-a-backup = Đây không phải tệp dữ liệu xuất từ Tengen, hoặc tệp bị cắt cụt.
backup-newer = Tệp này thuộc bản Tengen mới hơn.
backup-empty = Tệp không có gì mà trang này nhập được.
backup-damaged = Một phần của tệp bị hỏng ({ $name }).

## into: problems.ftl

program-not-added = { $name } không có trong danh sách engine của bạn. Hãy thêm vào rồi thử lại.
program-not-found = Không có chương trình nào tại { $path }. Hãy nhập đường dẫn đến tệp của engine, tên thường bắt đầu bằng “pbrain-”.
program-cannot-start = Không khởi động được { $name }: { $cause }. Hãy kiểm tra đây có phải chương trình cho hệ thống này và có quyền chạy không.
program-exited = { $name } bị lỗi hoặc đã thoát. Hãy kiểm tra thư mục của nó có đủ tệp không, rồi thử lại.
program-silent = { $name } không trả lời trong { $seconds } giây nên đã bị dừng. Hãy thử lại, hoặc kiểm tra nó có dùng giao thức Gomocup không.
program-flooded = { $name } in ra không ngừng nên đã bị dừng. Hãy tắt đầu ra gỡ lỗi của nó rồi thử lại.
program-refuses-rules = { $name } không chơi luật này hoặc cỡ bàn này: “{ $text }”. Hãy chọn luật, cỡ bàn hoặc engine khác.
program-unexpected = { $name } trả lời “{ $text }” thay vì một nước đi nên đã bị dừng. Hãy thử lại hoặc dùng engine khác.
program-illegal = { $name } đi một nước không hợp lệ nên đã bị dừng. { $why } Hãy thử lại hoặc dùng engine khác.

## into: window.ftl

engines-title = Engine khác
engines-manage = Thêm hoặc gỡ engine
engines-add-one = Thêm engine
engines-explained = Mọi engine Gomocup trên máy tính này, như Rapfi, đều có thể làm đối thủ hoặc phân tích cho bạn.
engines-path = Chương trình của engine
engines-path-hint = Nhập hoặc dán đường dẫn
engines-browse = Chọn tệp…
engines-add = Thêm
engines-trust = Chương trình sẽ chạy khi được thêm, nên chỉ thêm những chương trình bạn tin cậy.
engines-trying = Đang thử engine…
engines-added = { $name } đã sẵn sàng để chơi và phân tích.
engines-yours = Engine của bạn
engines-remove = Gỡ { $name }
engines-ask-remove = Gỡ { $name }?
engines-ask-remove-explained = Các tệp của nó vẫn ở trên máy tính, và các ván với nó vẫn được giữ.
engines-remove-confirm = Gỡ
engines-opening-is-ours = Tengen đi phần khai cuộc thay cho engine, sau đó engine chơi tiếp.
engines-try-again = Thử lại
engines-use-own-ai = Để Tengen chơi
engines-game-kept = Ván cờ vẫn được giữ và đang chờ bạn.
turn-engine = { $name } đang nghĩ…

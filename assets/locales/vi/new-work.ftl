worker-not-loaded = Không tải được máy phân tích. Hãy kiểm tra kết nối rồi thử lại.
worker-crashed = Máy phân tích đã dừng đột ngột. Hãy thử lại, và tải lại trang nếu lỗi còn tiếp diễn.
worker-no-move = Máy không thể đi vì chương trình tính nước không chạy.

font-not-fetched = Không tải được phông chữ cho { $language }. Hãy kiểm tra kết nối rồi tải lại trang.

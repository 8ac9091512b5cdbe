## into: records.ftl

record-link-without-moves = Liên kết này không chứa nước đi nào. Hãy mở nó trong trình duyệt rồi sao chép các nước đi hoặc lưu kỳ phổ.
record-several-games = Trong đó có nhiều hơn một ván; hãy chỉ nhập một ván.

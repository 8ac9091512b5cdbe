## into: records.ftl

record-unknown-xml = 这个 XML 不是 Tengen 能读取的棋谱。支持 renju.net 和 RenjuOffline 的 XML。
record-bad-gzip = gzip 文件已损坏或不完整：{ $cause }
record-unmarked-utf16 = 文本似乎是没有 BOM 的 UTF-16。请指定编码，或另存为 UTF-8。
record-contradicted = 文件声明的编码是 { $declared }，但 { $encoding } 更符合其内容，已按后者读取。请检查姓名和注释。
record-doubtful = 文本已按 { $encoding } 读取，但这只是猜测。请检查姓名和注释。
record-undecodable = 有些字节不是有效的 { $encoding }，显示为 �。
record-read-as-one-game = 所有行已作为一局棋读取。如果每行是一局，请在每行末尾加上 *。
record-read-as-list = 每行已作为一局棋读取。如果它们是同一局，请给着法编号，或写在同一行。
loss-doubtful-text = 姓名和注释可能是乱码：编码无法确定，将按读到的样子写入。
loss-skipped-text = 标题、附注等着法之外的文字不会保存。
loss-ending = 终局原因不会保存，只保留胜方。
loss-not-in-code-page = 没有哪个代码页包含全部字符，因此文本以 UTF-8 写入，RenLib 无法正常显示。
show-name-encoding = 如果出现乱码，请用 --from-encoding 指定文件的编码，如 gbk、big5、shift_jis 或 utf-8。
convert-backup = 原文件保留为 { $backup }。
record-no-backup = 无法备份 { $path }（{ $cause }），因此未保存。请保存到别处。

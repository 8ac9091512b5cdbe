### 棋谱的读取、写入与显示。

record-in-file = { $path }：{ $why }
record-in-game = 第 { $game } 局。{ $why }
record-at-line = 第 { $line } 行第 { $column } 列：{ $why }
record-at-byte = 第 { $byte } 字节：{ $why }
record-unreadable = 无法读取文件：{ $cause }
record-too-many-bytes = 文件超过 { $limit } MB，请将其拆分。
record-too-many-nodes = 着法与标记超过 { $limit } 个，请拆分文件。
record-too-many-games = 对局超过 { $limit } 局，请拆分文件。
record-too-deep = 变化的嵌套超过 { $limit } 层。
record-no-game = 其中没有对局。
record-unknown-format = 这不是 Tengen 能读取的棋谱。支持 SGF、PSQ、RenLib .lib、.pos、RIF XML、.rec、.sav、PlayOK 文本，以及 h8 i9 j10 这样的着法。
record-linker-library = 这是程序用的库文件，不是 RenLib 棋谱库。
record-newer-library = 此棋谱库的 RenLib 格式版本为 { $version }，Tengen 最高支持版本 3。
record-other-game = GM[{ $text }] 不是五子棋或连珠。
record-bad-size = 棋盘为“{ $text }”，但棋盘须为 { $least } 至 { $most } 路的正方形。
record-cut-short = 棋谱不完整：缺少结尾或右括号。
record-unexpected = “{ $text }”不应出现在这里。
record-not-a-move = “{ $text }”不是着法。
record-off-board = “{ $text }”在 { $lines }×{ $lines } 棋盘之外。
record-bad-xml = XML 有误：{ $cause }

record-read-only = Tengen 能读取 { $format }，但不能写入。请保存为 .sgf、.psq、.lib、.pos 或 .txt。
record-only-fifteen = { $format } 只支持 15×15 棋盘，而此棋盘为 { $lines }×{ $lines }。请保存为 SGF。
record-no-set-up = { $format } 无法保存摆放的棋子。请保存为 SGF。
record-no-passes = { $format } 无法保存停一手或不按次序的着法。请保存为 SGF。
record-too-long = { $format } 最多保存 { $limit } 手。请保存为 SGF。
record-unwritable = 无法写入 { $path }：{ $cause }

loss-other-games = 只保留第一局，其余 { $count } 局不会保存。
loss-variations = 只保留主变，其他变化不会保存。
loss-move-order = 只保留最终局面，手顺不会保存。
loss-turns = 不按次序落子之处会插入“停一手”。
loss-comments = 注释不会保存。
loss-marks = 标记不会保存。
loss-labels = 文字标注不会保存。
loss-notes-without-moves = 着法之间的注记不会保存。
loss-players = 棋手姓名不会保存。
loss-result = 对局结果不会保存。
loss-rule = 规则或开局规则不会保存。
loss-clocks = 用时不会保存。
loss-details = 日期、赛事等信息不会保存。
loss-characters = { $encoding } 中没有的字符会变成“?”。

show-game = 第 { $game } 局：{ $rule }，{ $lines }×{ $lines }，{ $moves } 手（含变化共 { $nodes } 手）。
show-assumed = { $rule }（假定）
show-player = { $color }：{ $name }
show-bad-games = 有 { $count } 局无法读取。{ $why }
convert-unknown-extension = { $path }：文件名须以 .sgf、.psq、.lib、.pos、.txt 或 .svg 结尾。
convert-same-file = { $path } 中有对局无法读取，因此未作改动。请指定另一个文件。

record-link-without-moves = 此链接不含着法。请在浏览器中打开，再复制着法或保存棋谱。
record-several-games = 其中有多个对局，请只提供一局。

record-unknown-xml = 这个 XML 不是 Tengen 能读取的棋谱。支持 renju.net 和 RenjuOffline 的 XML。
record-bad-gzip = gzip 文件已损坏或不完整：{ $cause }
record-unmarked-utf16 = 文本似乎是没有 BOM 的 UTF-16。请指定编码，或另存为 UTF-8。
record-contradicted = 文件声明的编码是 { $declared }，但 { $encoding } 更符合其内容，已按后者读取。请检查姓名和注释。
record-doubtful = 文本已按 { $encoding } 读取，但这只是猜测。请检查姓名和注释。
record-undecodable = 有些字节不是有效的 { $encoding }，以替代字符显示。
record-read-as-one-game = 所有行已作为一局棋读取。如果每行是一局，请在每行末尾加上 *。
record-read-as-list = 每行已作为一局棋读取。如果它们是同一局，请给着法编号，或写在同一行。
loss-doubtful-text = 姓名和注释可能是乱码：编码无法确定，将按读到的样子写入。
loss-skipped-text = 标题、附注等着法之外的文字不会保存。
loss-ending = 终局原因不会保存，只保留胜方。
loss-not-in-code-page = 没有哪个代码页包含全部字符，因此文本以 UTF-8 写入，RenLib 无法正常显示。
show-name-encoding = 如果出现乱码，请用 --from-encoding 指定文件的编码，如 gbk、big5、shift_jis 或 utf-8。
convert-backup = 原文件保留为 { $backup }。
record-no-backup = 无法备份 { $path }（{ $cause }），因此未保存。请保存到别处。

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

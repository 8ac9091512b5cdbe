### Reading, writing and showing game records.

record-in-file = { $path }：{ $why }
record-in-game = 第 { $game } 局。{ $why }
record-at-line = 第 { $line } 行第 { $column } 欄：{ $why }
record-at-byte = 第 { $byte } 個位元組：{ $why }
record-unreadable = 無法讀取檔案：{ $cause }
record-too-many-bytes = 檔案超過 { $limit } MB，請將其分割。
record-too-many-nodes = 著法與標記超過 { $limit } 個，請分割檔案。
record-too-many-games = 對局超過 { $limit } 局，請分割檔案。
record-too-deep = 變化的巢狀層數超過 { $limit } 層。
record-no-game = 其中沒有對局。
record-unknown-format = 這不是 Tengen 能讀取的棋譜。支援 SGF、PSQ、RenLib .lib、.pos、RIF XML、.rec、.sav、PlayOK 文字，以及 h8 i9 j10 這樣的著法。
record-linker-library = 這是程式開發用的程式庫，不是 RenLib 棋譜庫。
record-newer-library = 此棋譜庫的 RenLib 格式版本為 { $version }，Tengen 最高支援版本 3。
record-other-game = GM[{ $text }] 不是五子棋或連珠。
record-bad-size = 棋盤為「{ $text }」，但棋盤須為 { $least } 至 { $most } 路的正方形。
record-cut-short = 棋譜不完整：缺少結尾或右括號。
record-unexpected = 「{ $text }」不應出現在這裡。
record-not-a-move = 「{ $text }」不是著法。
record-off-board = 「{ $text }」在 { $lines }×{ $lines } 棋盤之外。
record-bad-xml = XML 有誤：{ $cause }

record-read-only = Tengen 能讀取 { $format }，但不能寫入。請儲存為 .sgf、.psq、.lib、.pos 或 .txt。
record-only-fifteen = { $format } 只支援 15×15 棋盤，而此棋盤為 { $lines }×{ $lines }。請儲存為 SGF。
record-no-set-up = { $format } 無法儲存擺放的棋子。請儲存為 SGF。
record-no-passes = { $format } 無法儲存虛手或未依順序的著法。請儲存為 SGF。
record-too-long = { $format } 最多儲存 { $limit } 手。請儲存為 SGF。
record-unwritable = 無法寫入 { $path }：{ $cause }

loss-other-games = 只保留第一局，其餘 { $count } 局不會儲存。
loss-variations = 只保留主要變化，其他變化不會儲存。
loss-move-order = 只保留最終局面，手順不會儲存。
loss-turns = 未依順序落子之處會插入虛手。
loss-comments = 註解不會儲存。
loss-marks = 標記不會儲存。
loss-labels = 標籤不會儲存。
loss-notes-without-moves = 著法之間的註記不會儲存。
loss-players = 棋手姓名不會儲存。
loss-result = 對局結果不會儲存。
loss-rule = 規則或開局規則不會儲存。
loss-clocks = 棋鐘時間不會儲存。
loss-details = 日期、賽事等資訊不會儲存。
loss-characters = { $encoding } 中沒有的字元會變成「?」。

show-game = 第 { $game } 局：{ $rule }，{ $lines }×{ $lines }，{ $moves } 手（含變化共 { $nodes } 手）。
show-assumed = { $rule }（假定）
show-player = { $color }：{ $name }
show-bad-games = 有 { $count } 局無法讀取。{ $why }
convert-unknown-extension = { $path }：檔名須以 .sgf、.psq、.lib、.pos、.txt 或 .svg 結尾。
convert-same-file = { $path } 中有對局無法讀取，因此未做任何變更。請指定另一個檔案。

record-link-without-moves = 此連結不含著法。請在瀏覽器中開啟，再複製著法或儲存棋譜。
record-several-games = 其中有多個對局，請只提供一局。

record-unknown-xml = 這個 XML 不是 Tengen 能讀取的棋譜。支援 renju.net 和 RenjuOffline 的 XML。
record-bad-gzip = gzip 檔案已損毀或不完整：{ $cause }
record-unmarked-utf16 = 文字似乎是沒有 BOM 的 UTF-16。請指定編碼，或另存為 UTF-8。
record-contradicted = 檔案宣告的編碼是 { $declared }，但 { $encoding } 更符合其內容，已依後者讀取。請檢查姓名和註解。
record-doubtful = 文字已依 { $encoding } 讀取，但這只是猜測。請檢查姓名和註解。
record-undecodable = 有些位元組不是有效的 { $encoding }，以替代字元顯示。
record-read-as-one-game = 所有行已當作一局棋讀取。如果每行是一局，請在每行結尾加上 *。
record-read-as-list = 每行已當作一局棋讀取。如果它們是同一局，請為著法編號，或寫在同一行。
loss-doubtful-text = 姓名和註解可能是亂碼：編碼無法確定，將照讀到的樣子寫入。
loss-skipped-text = 標題、附註等著法以外的文字不會儲存。
loss-ending = 終局原因不會儲存，只保留勝方。
loss-not-in-code-page = 沒有任何字碼頁包含全部字元，因此文字以 UTF-8 寫入，RenLib 無法正常顯示。
show-name-encoding = 如果出現亂碼，請用 --from-encoding 指定檔案的編碼，例如 big5、gbk、shift_jis 或 utf-8。
convert-backup = 原檔案保留為 { $backup }。
record-no-backup = 無法備份 { $path }（{ $cause }），因此未儲存。請儲存到別處。

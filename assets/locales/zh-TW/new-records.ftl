## into: records.ftl

record-unknown-xml = 這個 XML 不是 Tengen 能讀取的棋譜。支援 renju.net 和 RenjuOffline 的 XML。
record-bad-gzip = gzip 檔案已損毀或不完整：{ $cause }
record-unmarked-utf16 = 文字似乎是沒有 BOM 的 UTF-16。請指定編碼，或另存為 UTF-8。
record-contradicted = 檔案宣告的編碼是 { $declared }，但 { $encoding } 更符合其內容，已依後者讀取。請檢查姓名和註解。
record-doubtful = 文字已依 { $encoding } 讀取，但這只是猜測。請檢查姓名和註解。
record-undecodable = 有些位元組不是有效的 { $encoding }，顯示為 �。
record-read-as-one-game = 所有行已當作一局棋讀取。如果每行是一局，請在每行結尾加上 *。
record-read-as-list = 每行已當作一局棋讀取。如果它們是同一局，請為著法編號，或寫在同一行。
loss-doubtful-text = 姓名和註解可能是亂碼：編碼無法確定，將照讀到的樣子寫入。
loss-skipped-text = 標題、附註等著法以外的文字不會儲存。
loss-ending = 終局原因不會儲存，只保留勝方。
loss-not-in-code-page = 沒有任何字碼頁包含全部字元，因此文字以 UTF-8 寫入，RenLib 無法正常顯示。
show-name-encoding = 如果出現亂碼，請用 --from-encoding 指定檔案的編碼，例如 big5、gbk、shift_jis 或 utf-8。
convert-backup = 原檔案保留為 { $backup }。
record-no-backup = 無法備份 { $path }（{ $cause }），因此未儲存。請儲存到別處。

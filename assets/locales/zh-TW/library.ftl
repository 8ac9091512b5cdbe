library-set-aside = 已將損毀的檔案改名保留為 { $path }。
library-disk = 無法使用 { $path }（{ $cause }）。
library-no-such-game = 這局棋已不在棋譜庫中。
library-damaged-game = 棋譜庫中的這局棋已損毀。請將其刪除；如有原檔案，可重新匯入。
library-not-a-date = 「{ $text }」不是日期。請依 2024、2024-05 或 2024-05-17 的格式輸入。
library-no-such-node = 這步棋已不在棋譜中。
library-no-file = 這份棋譜還沒有對應的檔案。請使用「另存新檔」。
library-loses-unread = 有 { $count } 局棋無法讀取，不會寫入。

library-lone-log = { $path } 已損毀：檔案是空的或已遺失，但其日誌 { $log } 仍在。兩者都保持原樣。請從備份還原該檔案，或移走日誌以建立新的棋譜庫。

library-exported = 已匯出 { $count } 局。
library-export-damaged = 有 { $count } 局已損壞，未匯出。如有原始檔案，請刪除後重新匯入。
library-not-sgf = { $path }：對局以 SGF 格式匯出，檔名必須以 .sgf 結尾。
library-nothing-to-export = 棋譜庫中沒有符合條件的對局，未寫入檔案。請放寬條件，或先匯入對局。
library-missing = { $path } 中沒有棋譜庫。請先匯入對局，或用 --data-dir 指定其他資料夾。

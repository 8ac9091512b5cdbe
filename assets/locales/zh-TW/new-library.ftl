## into: study.ftl
library-filters = 篩選
library-moves = 手數
library-move-count = { $count } 手
library-sort = 排序：{ $column }
library-show-all = 顯示全部對局
library-welcome = 你的棋譜將匯集於此
library-import-collection = 匯入棋譜集…
library-select = 選取此對局
library-select-all = 選取所有符合條件的對局
library-select-none = 取消選取
library-selected = 已選 { $count } 局，共 { $total } 局
library-export = 匯出…
library-importing = 正在加入對局…
library-exporting = 正在匯出…
library-deleting = 正在刪除…
library-busy = 棋譜庫仍在處理其他對局。請等待完成，或將其停止。
library-deleted = 已刪除 { $count } 局。
library-export-stopped = 匯出已停止，未寫入檔案。
ask-delete-games = 確定要刪除 { $count } 局棋嗎？
ask-delete-games-explained = 刪除後無法復原。如需保留副本，請先匯出。
library-add-all = 全部加入
library-add-all-games = 全部對局加入棋譜庫
game-previous = 上一局
game-next = 下一局

## into: library.ftl
library-exported = 已匯出 { $count } 局。
library-export-damaged = 有 { $count } 局已損壞，未匯出。如有原始檔案，請刪除後重新匯入。
library-not-sgf = { $path }：對局以 SGF 格式匯出，檔名必須以 .sgf 結尾。
library-nothing-to-export = 棋譜庫中沒有符合條件的對局，未寫入檔案。請放寬條件，或先匯入對局。
library-missing = { $path } 中沒有棋譜庫。請先匯入對局，或用 --data-dir 指定其他資料夾。

## into: library.ftl

library-lone-log = { $path } 已損毀：檔案是空的或已遺失，但其日誌 { $log } 仍在。兩者都保持原樣。請從備份還原該檔案，或移走日誌以建立新的棋譜庫。

## into: study.ftl

ask-save = 要儲存對「{ $name }」的變更嗎？
ask-save-explained = 捨棄後無法復原。
ask-losses = 有以下問題，仍要儲存 { $name } 嗎？
ask-library-losses = 有以下問題，仍要加入棋譜庫嗎？
ask-import = 要匯入 { $name } 嗎？
import-start = 匯入
import-sample = 文字範例：{ $text }
import-mended = 已更正 { $count } 局先前假定的規則。
encoding = 文字編碼
encoding-explained = 若姓名或註解顯示為亂碼，請另選一種編碼重新讀取檔案。
encoding-where = 可在「檔案」中選擇編碼。
explorer-row = { $name }。黑勝 { $black }，和棋 { $draws }，白勝 { $white }，結果不明 { $unknown }
explorer-unknown = 右側藍色為結果不明的比例。
text-parts = 共 { $count } 頁
files-title = 選擇檔案
files-open = 開啟
files-name = 檔案名稱：
files-replace = 取代
files-ask-replace = 這個檔案已存在，要取代嗎？
files-reload = 重新整理
files-show-hidden = 顯示隱藏檔案
files-places = 位置
files-devices = 磁碟
files-removable = 卸除式磁碟
files-home = 家目錄
files-desktop = 桌面
files-documents = 文件
files-downloads = 下載
files-music = 音樂
files-pictures = 圖片
files-videos = 影片
files-no-name = 請輸入名稱。
files-name-taken = 這裡已有同名的項目。

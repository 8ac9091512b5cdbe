## into: window.ftl
ask-guests-leave = 你的大廳裡有 { $count } 位訪客，他們的連線將會中斷。

## into: network.ftl
password-for = { $address } 的密碼
name-wanted = 請選擇你在 { $address } 上使用的名字。Tengen 會記住它，你可以在設定中更改。

## into: problems.ftl
handover-online = Tengen 再次被啟動，但你正連線在主機上。請先離開大廳。邀請碼已填入加入畫面。
handover-unanswered = 另一個 Tengen 正在使用資料夾 { $path }，而且沒有回應。請關閉它，或用 --data-dir 指定其他資料夾。
listen-damaged-key = { $path } 中的主機私密金鑰已損毀。請從備份還原該檔案。
storage-with-cause = { $what }原因：{ $cause }

## into: commands.ftl
option-bad = { $option }：{ $why }
file-not-utf8 = { $path } 不是 UTF-8 文字。請以 UTF-8 重新儲存。
value-not-utf8 = 這不是 UTF-8 文字。請以 UTF-8 重新儲存該檔案。
stdout-failed = 無法寫入標準輸出：{ $cause }

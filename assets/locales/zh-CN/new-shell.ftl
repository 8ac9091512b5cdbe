## into: window.ftl
ask-guests-leave = 你的大厅里有 { $count } 位访客，他们将被断开连接。

## into: network.ftl
password-for = { $address } 的密码
name-wanted = 请选择你在 { $address } 上使用的名字。Tengen 会记住它，你可以在设置中更改。

## into: problems.ftl
handover-online = Tengen 被再次启动，但你正连接在主机上。请先离开大厅。邀请码已填入加入界面。
handover-unanswered = 另一个 Tengen 正在使用数据文件夹 { $path }，且没有响应。请关闭它，或用 --data-dir 指定其他文件夹。
listen-damaged-key = { $path } 中的主机私钥已损坏。请从备份恢复该文件。
storage-with-cause = { $what }原因：{ $cause }

## into: commands.ftl
option-bad = { $option }：{ $why }
file-not-utf8 = { $path } 不是 UTF-8 文本。请以 UTF-8 重新保存。
value-not-utf8 = 这不是 UTF-8 文本。请以 UTF-8 重新保存该文件。
stdout-failed = 无法写入标准输出：{ $cause }

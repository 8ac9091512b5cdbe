library-set-aside = 已将损坏的文件另存为 { $path }。
library-disk = 无法使用 { $path }（{ $cause }）。
library-no-such-game = 这局棋已不在棋谱库中。
library-damaged-game = 棋谱库中的这局棋已损坏。请将其删除；如有原文件，可重新导入。
library-not-a-date = “{ $text }”不是日期。请按 2024、2024-05 或 2024-05-17 的格式输入。
library-no-such-node = 这步棋已不在棋谱中。
library-no-file = 这份棋谱还没有对应的文件。请使用“另存为”。
library-loses-unread = 有 { $count } 局棋无法读取，不会写入。

library-lone-log = { $path } 已损坏：文件为空或已丢失，但其日志 { $log } 仍在。两者均保持原样。请从备份恢复该文件，或移走日志以新建棋谱库。

library-exported = 已导出 { $count } 局。
library-export-damaged = 有 { $count } 局已损坏，未导出。如有原文件，请删除后重新导入。
library-not-sgf = { $path }：对局以 SGF 格式导出，文件名必须以 .sgf 结尾。
library-nothing-to-export = 棋谱库中没有符合条件的对局，未写入文件。请放宽条件，或先导入对局。
library-missing = { $path } 中没有棋谱库。请先导入对局，或用 --data-dir 指定其他文件夹。

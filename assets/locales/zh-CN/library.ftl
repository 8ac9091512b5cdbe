library-set-aside = 已将损坏的文件另存为 { $path }。
library-disk = 无法使用 { $path }（{ $cause }）。
library-no-such-game = 这局棋已不在棋谱库中。
library-damaged-game = 棋谱库中的这局棋已损坏。请将其删除；如有原文件，可重新导入。
library-not-a-date = “{ $text }”不是日期。请按 2024、2024-05 或 2024-05-17 的格式输入。
library-no-such-node = 这步棋已不在棋谱中。
library-no-file = 这份棋谱还没有对应的文件。请使用“另存为”。
library-loses-unread = 有 { $count } 局棋无法读取，不会写入。

library-lone-log = { $path } 已损坏：文件为空或已丢失，但其日志 { $log } 仍在。两者均保持原样。请从备份恢复该文件，或移走日志以新建棋谱库。

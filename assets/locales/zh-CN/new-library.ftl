## into: study.ftl
library-filters = 筛选
library-moves = 手数
library-move-count = { $count } 手
library-sort = 排序：{ $column }
library-show-all = 显示全部对局
library-welcome = 你的棋谱将汇集于此
library-import-collection = 导入棋谱集…
library-select = 选择此对局
library-select-all = 选择所有符合条件的对局
library-select-none = 取消选择
library-selected = 已选 { $count } 局，共 { $total } 局
library-export = 导出…
library-importing = 正在加入对局…
library-exporting = 正在导出…
library-deleting = 正在删除…
library-busy = 棋谱库仍在处理其他对局。请等待完成，或将其停止。
library-deleted = 已删除 { $count } 局。
library-export-stopped = 导出已停止，未写入文件。
ask-delete-games = 确定删除 { $count } 局棋吗？
ask-delete-games-explained = 删除后无法恢复。如需保留副本，请先导出。
library-add-all = 全部加入
library-add-all-games = 全部对局加入棋谱库
game-previous = 上一局
game-next = 下一局

## into: library.ftl
library-exported = 已导出 { $count } 局。
library-export-damaged = 有 { $count } 局已损坏，未导出。如有原文件，请删除后重新导入。
library-not-sgf = { $path }：对局以 SGF 格式导出，文件名必须以 .sgf 结尾。
library-nothing-to-export = 棋谱库中没有符合条件的对局，未写入文件。请放宽条件，或先导入对局。
library-missing = { $path } 中没有棋谱库。请先导入对局，或用 --data-dir 指定其他文件夹。

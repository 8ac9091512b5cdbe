## into: study.ftl

kept-analysis = 已保存的分析
kept-depth = 已保存 · 深度 { $depth }
kept-proved = 已保存 · 已证明{ $color }获胜
kept-some-moves = 已保存 · 仅部分着法
kept-mark-win = 胜
kept-mark-loss = 负
kept-hide-marks = 隐藏棋盘上已保存的结果
kept-show-marks = 在棋盘上显示已保存的结果
kept-deepen = 加深此变化
kept-subtree = 分析此分支
kept-deepen-explained = 从最后一手倒推到第一手，搜索当前变化中的每个局面。
kept-subtree-explained = 从末端倒推，搜索此局面及其后的所有变化。
kept-job-explained = 已分析得足够深的局面会跳过。期间可以继续浏览，中途停止也不会丢失结果。
kept-to-depth = 至深度 { $depth }
kept-job-progress = 正在分析（深度 { $depth }）：{ $done } / { $total }
kept-stop = 停止
kept-job-done = 分析完成。已搜索局面：{ $searched }，原已知局面：{ $known }。
kept-job-stopped = 分析停在 { $done } / { $total }。再次开始即可接着进行。
kept-size = 局面：{ $count } · { $size } MB
kept-counting = 正在统计…
kept-in-memory = 文件无法使用，这些结果只保留到窗口关闭。
kept-clear = 清空…
ask-clear-kept = 清空所有已保存的分析？
ask-clear-kept-explained = 所有评分和证明都将永久删除。棋谱、注释和复盘不受影响。

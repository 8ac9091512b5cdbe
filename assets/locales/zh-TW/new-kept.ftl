## into: study.ftl

kept-analysis = 已儲存的分析
kept-depth = 已儲存 · 深度 { $depth }
kept-proved = 已儲存 · 已證明{ $color }獲勝
kept-some-moves = 已儲存 · 僅部分著法
kept-mark-win = 勝
kept-mark-loss = 負
kept-hide-marks = 隱藏棋盤上已儲存的結果
kept-show-marks = 在棋盤上顯示已儲存的結果
kept-deepen = 加深此變化
kept-subtree = 分析此分支
kept-deepen-explained = 從最後一手倒推到第一手，搜尋目前變化中的每個局面。
kept-subtree-explained = 從末端倒推，搜尋此局面及其後的所有變化。
kept-job-explained = 已分析得夠深的局面會略過。期間可以繼續瀏覽，中途停止也不會遺失結果。
kept-to-depth = 至深度 { $depth }
kept-job-progress = 正在分析（深度 { $depth }）：{ $done } / { $total }
kept-stop = 停止
kept-job-done = 分析完成。已搜尋局面：{ $searched }，原已知局面：{ $known }。
kept-job-stopped = 分析停在 { $done } / { $total }。再次開始即可接著進行。
kept-size = 局面：{ $count } · { $size } MB
kept-counting = 正在統計…
kept-in-memory = 檔案無法使用，這些結果只保留到視窗關閉。
kept-clear = 清除…
ask-clear-kept = 要清除所有已儲存的分析嗎？
ask-clear-kept-explained = 所有評分和證明都將永久刪除。棋譜、註解和覆盤不受影響。

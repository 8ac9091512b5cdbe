## into: study.ftl

kept-analysis = 保存した解析
kept-depth = 保存済み · 深さ{ $depth }
kept-proved = 保存済み · { $color }の勝ちを証明
kept-some-moves = 保存済み · 一部の手のみ
kept-mark-win = 勝
kept-mark-loss = 負
kept-hide-marks = 盤上の保存済みの結果を隠す
kept-show-marks = 盤上に保存済みの結果を表示
kept-deepen = 手順を深く読む
kept-subtree = 分岐を解析
kept-deepen-explained = 表示中の手順のすべての局面を、最後の手から初手へさかのぼって探索します。
kept-subtree-explained = この局面とその先のすべての変化を、末端からさかのぼって探索します。
kept-job-explained = 十分に深く解析済みの局面は飛ばします。その間も棋譜を見られ、途中で止めても結果は残ります。
kept-to-depth = 深さ{ $depth }まで
kept-job-progress = 深さ{ $depth }で解析中：{ $done } / { $total }
kept-stop = 停止
kept-job-done = 解析が終わりました。探索した局面：{ $searched }、解析済みだった局面：{ $known }。
kept-job-stopped = 解析は{ $done } / { $total }で止まりました。もう一度始めると続きから進みます。
kept-size = 局面：{ $count } · { $size } MB
kept-counting = 集計中…
kept-in-memory = ファイルを使えないため、ウィンドウを閉じると失われます。
kept-clear = 消去…
ask-clear-kept = 保存した解析をすべて消去しますか？
ask-clear-kept-explained = 評価値と証明はすべて失われ、元に戻せません。棋譜、コメント、振り返りは残ります。

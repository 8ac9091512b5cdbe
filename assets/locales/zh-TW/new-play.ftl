## into: window.ftl

against-other-engine = 其他引擎
options-more = 更多選項
options-fewer = 收起選項
next-level = 挑戰第 { $level } 級
result-rating = 積分 { $rating }（{ $change }）
table-close = 關閉

## into: openings.ftl

opening-two-more-short = 再擺兩子
opening-offer-ten-short = 十打
note-swapped = 交換，改執{ $color }
note-kept = 不交換，仍執{ $color }
note-two-more = 再擺兩子
note-named = 打點數量：{ $count }
note-offered = 打點：{ $points }

## into: coach.ftl

lesson-done = 已完成
lesson-up-next = 接下來
lesson-steps = 已完成 { $done } / { $total }
puzzles-any-rule = 全部規則
puzzles-count = { $count } 題
puzzles-defence-explained = 找出唯一能擋住必勝的一手。
puzzle-next = 下一題
puzzle-analyse = 在分析中開啟
puzzle-failed = 做完了，但沒有一次答對
solution = 解答
solution-step = 解答：第 { $step } 手，共 { $total } 手
solution-back = 上一手
solution-on = 下一手
progress-ratings = 積分
progress-by-level = 依難度
progress-own-puzzles = 我的題目
progress-mistakes = 失誤
progress-totals = { $won } 勝 · { $drawn } 和 · { $lost } 負
progress-solved = 一次答對：{ $solved } / { $tried }
progress-no-results = 下一盤與電腦的計積分對局之後，這裡會顯示積分的走勢。
progress-no-puzzles = 做過第一題之後，這裡會顯示積分的走勢。
progress-earlier = 更早
progress-games = 對局
progress-won = 勝
progress-drawn = 和
progress-lost = 負
progress-score = 得分率
progress-theme = 主題
progress-tried = 做過
progress-first-try = 答對
progress-share = 正確率
progress-source = 來源
progress-source-own = 我的對局
progress-source-shipped = 難度 { $rating }
progress-streak = 連續答對
progress-due = 複習時間
progress-due-now = 現在
progress-due-today = 今天
progress-times = 次數

## into: window.ftl

against-other-engine = 其他引擎
options-more = 更多选项
options-fewer = 收起选项
next-level = 挑战 { $level } 级
result-rating = 等级分 { $rating }（{ $change }）
table-close = 关闭

## into: openings.ftl

opening-two-more-short = 再摆两子
opening-offer-ten-short = 十打
note-swapped = 交换，改执{ $color }
note-kept = 不交换，仍执{ $color }
note-two-more = 再摆两子
note-named = 打点数量：{ $count }
note-offered = 打点：{ $points }

## into: coach.ftl

lesson-done = 已完成
lesson-up-next = 接下来
lesson-steps = 已完成 { $done } / { $total }
puzzles-any-rule = 全部规则
puzzles-count = { $count } 题
puzzles-defence-explained = 找出唯一能防住必胜的一手。
puzzle-next = 下一题
puzzle-analyse = 在分析中打开
puzzle-failed = 做完了，但没有一次做对
solution = 答案
solution-step = 答案：第 { $step } 手，共 { $total } 手
solution-back = 上一手
solution-on = 下一手
progress-ratings = 等级分
progress-by-level = 按难度
progress-own-puzzles = 我的习题
progress-mistakes = 失误
progress-totals = { $won } 胜 · { $drawn } 和 · { $lost } 负
progress-solved = 一次做对：{ $solved } / { $tried }
progress-no-results = 下一盘计分的人机对局之后，这里会显示等级分的走势。
progress-no-puzzles = 做过第一道习题后，这里会显示等级分的走势。
progress-earlier = 更早
progress-games = 对局
progress-won = 胜
progress-drawn = 和
progress-lost = 负
progress-score = 得分率
progress-theme = 主题
progress-tried = 做过
progress-first-try = 做对
progress-share = 正确率
progress-source = 来源
progress-source-own = 我的对局
progress-source-shipped = 难度 { $rating }
progress-streak = 连续做对
progress-due = 复习时间
progress-due-now = 现在
progress-due-today = 今天
progress-times = 次数

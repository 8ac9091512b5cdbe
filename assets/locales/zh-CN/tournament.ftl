## Refusals

tournament-not-organiser = 只有比赛组织者才能这样做。
tournament-bad-title = 比赛名称须为一行 1 到 { $limit } 个字符，且不含控制字符。
tournament-bad-countdown = 倒计时最长 { $limit } 秒。
tournament-bad-rounds = 瑞士制可设 1 到 { $limit } 轮。
tournament-bad-time = 每次可加 1 到 { $limit } 秒。
tournament-too-many-rounds = { $players } 名棋手不重复相遇最多只能下 { $limit } 轮。请减少轮数，或等待更多棋手。
tournament-rounds-are-fixed = 循环赛的轮数由人数决定，本次比赛为 { $count } 轮。
tournament-too-few-players = 至少要有两名棋手才能开赛。
tournament-full = 比赛名额已满（{ $limit } 人）。
tournament-already-entered = 该棋手已经报名。
tournament-not-entered = 该棋手没有报名这场比赛。
tournament-entries-closed = 比赛已经开始，不再接受报名。
tournament-no-rounds-left = 最后一轮已经开始。
tournament-removed = 组织者已取消你的参赛资格。如需恢复，请联系组织者。
tournament-too-many-changes = 你更改参赛状态的次数过多，请联系组织者。
tournament-not-started = 比赛尚未开始。
tournament-already-started = 比赛已经开始。
tournament-round-in-play = 本轮还有 { $count } 局没有结果。
tournament-already-called = 该轮即将开始或已经开始。
tournament-over = 比赛已结束。
tournament-no-such-board = 比赛中没有这一轮或这一台。
tournament-not-in-play = 该台在主机上没有正在进行的对局。
tournament-unchanged = 已经是这样，未作更改。
tournament-log-full = 比赛记录已满，只能结束比赛。
tournament-inconsistent = 这与比赛的当前状态不符。
tournament-gone = 主机上没有这场比赛。
tournament-too-many = 主机上已有 { $limit } 场比赛，请先结束一场。
tournament-needs-clock = 比赛必须计时，以免有人拖延整轮。
tournament-in-another = 每名棋手同时只能参加一场比赛，须先退出另一场。
tournament-not-in-game = 比赛对局中不能这样做。
tournament-unknown-name = 这台主机上没有人使用该名字。
tournament-protected-name = 组织者不能对主机或组织者这样做。
tournament-bad-move = 第 { $number } 手无法落子，请核对棋谱。
tournament-result-against-moves = 棋谱的结局与结果不符。请核对结果以及谁执黑。

## Systems, phases and ends

tournament-swiss = 瑞士制
tournament-round-robin = 单循环
tournament-double-round-robin = 双循环
tournament-phase-entries = 报名中
tournament-phase-due = 第 { $round } 轮即将开始
tournament-phase-waiting = 第 { $round } 轮等待组织者开始
tournament-phase-playing = 第 { $round } 轮，共 { $total } 轮
tournament-phase-over = 已结束
tournament-end-completed = 所有轮次均已下完，比赛结束。
tournament-end-no-legal-pairing = 比赛提前结束：再编排一轮就会出现重复相遇、再次轮空或先后手失衡。
tournament-end-too-few-players = 剩余棋手不足两人，比赛提前结束。
tournament-end-stopped = 组织者已结束比赛。
reason-adjudicated = 结果由组织者裁定。
reason-double-forfeit = 双方弃权，均不得分。

## An organiser's acts

tournament-notice = { $title } · { $act }
tournament-by-organiser = 组织者 { $name }：{ $act }
tournament-by-owner = 服务器管理员：{ $act }
tournament-game = { $first } { $score } { $second }
tournament-act-created = 比赛开始报名。
tournament-act-entered = 已为 { $name } 报名。
tournament-act-playing = { $name } 将参加下一轮。
tournament-act-sitting-out = { $name } 下一轮请假。
tournament-act-withdrawn = { $name } 已退赛。
tournament-act-removed = 已取消 { $name } 的参赛资格。
tournament-act-real-board = { $name } 从下一轮起在实体棋盘上对局。
tournament-act-on-screen = { $name } 从下一轮起在屏幕上对局。
tournament-act-started = 比赛开始，共 { $count } 轮。
tournament-act-called = 第 { $round } 轮即将开始。
tournament-act-automatic = 此后各轮将自动开始。
tournament-act-held = 此后各轮由组织者宣布开始。
tournament-act-scored = 第 { $round } 轮的结果定为 { $game }。
tournament-act-game-entered = 已录入第 { $round } 轮在实体棋盘上的对局：{ $game }。
tournament-act-time-added = 已为 { $name } 加时 { $count } 秒。
tournament-act-kicked = 已将 { $name } 移出大厅。
tournament-act-banned = 已封禁 { $name }。
tournament-act-released = 已释放名字 { $name }。

## The standings

standings-rank = 名次
standings-name = 名字
standings-rating = 等级分
standings-points = 得分
standings-buchholz = 对手分
standings-sonneborn-berger = 索伯分
standings-bye = 轮空
standings-legend = 每轮依次为对手序号、●（开局方）或 ○，以及结果。+ 和 − 表示因弃权而胜或负。轮空得 1 分。

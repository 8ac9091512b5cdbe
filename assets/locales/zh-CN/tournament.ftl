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

## A tournament's page, and its games at the table

tourney = 比赛
tourneys = 比赛
tourney-new = 新建比赛
tourney-none = 还没有比赛。新建一场，大厅里的玩家即可报名。
tourney-players = { $count } 人
tourney-length = 共 { $count } 轮
tourney-entered = 已报名
tourney-loading = 正在等待房间响应…
tourney-standings = 排名
tourney-pairings = 对阵
tourney-crosstable = 成绩表
tourney-details = 详情
tourney-no-entries = 还没有人报名。
tourney-no-rounds = 还没有排出对阵。
tourney-games-left = 还有 { $count } 局正在进行。
tourney-winner = { $name } 获得冠军
tourney-winners = 并列第一：{ $names }
tourney-own-place = 你的名次：{ $rank }/{ $total } · 得分：{ $points }
tourney-own-entered = 你已报名。每轮开始时会自动进入你的对局。
tourney-own-sitting-out = 你下一轮请假，该轮不得分。
tourney-own-withdrawn = 你已退赛。
tourney-own-bye = 你第 { $round } 轮轮空，得 1 分。
tourney-own-real-board = { $place }。请在实体棋盘上对局，并把结果告诉组织者。
tourney-own-game = 你的对局正在进行。
tourney-to-board = 前往我的对局
tourney-countdown = 第 { $round } 轮将在 { $time } 后开始。
tourney-enter = 报名参赛
tourney-return = 恢复参赛
tourney-sit-out = 请假一轮
tourney-play-on = 参加下一轮
tourney-withdraw = 退赛
tourney-ask-withdraw = 确定退赛吗？
tourney-ask-withdraw-explained = 除非恢复参赛，你将不再参加之后的轮次。已有成绩保留，进行中的对局照常继续。
tourney-ask-leave-lobby = 确定离开大厅吗？
tourney-ask-leave-lobby-explained = 你正在参加比赛，缺席的对局将超时判负。如果不再回来，请先退赛。
tourney-host-closed = 房间已关闭。房间重新开放后比赛将继续。
tourney-organise = 管理
tourney-export = 导出
tourney-projector = 投影
tourney-terms = 赛制
tourney-small-print = 每轮开始即开始计时，未到场者超时判负。
tourney-is-sitting-out = 请假
tourney-is-out = 退赛
tourney-round = 轮次
tourney-earlier = 之前的轮次
tourney-later = 之后的轮次
tourney-board = 台次
tourney-opens = 开局方
tourney-replies = 应对方
tourney-in-play = 进行中
tourney-absent = 未参赛
tourney-against = 对阵 { $opponent }，{ $result }
tourney-cell = { $name }，第 { $round } 轮：{ $what }
tourney-round-and-board = 第 { $round } 轮 · 第 { $board } 台
tourney-clock-runs-on = 你的棋钟不会停止。时间用完之前可以回到对局。
tourney-away = { $name } 不在棋盘前，轮到该方时照常计时。
tourney-game-waits = 双方都回来后，或房间重新开放一分钟后，对局继续。
tourney-double-forfeit = 双方弃权

## The projector

projector-loading = 正在等待主机…
projector-reconnecting = 正在重新连接…
projector-paused = 对局已暂停
projector-standings = 排名
projector-entrants = 选手
projector-board = 台次
projector-real-board = 在实体棋盘上对局
projector-how-to-enter = 想要参赛，请进入大厅报名。
projector-players = { $count } 名选手
projector-points = { $points } 分
projector-standing = 第 { $rank } 名 { $name }，{ $points } 分
projector-game = 第 { $number } 台：{ $first }，{ $second }。棋子数：{ $count }

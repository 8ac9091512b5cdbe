## A new tournament

desk-new = 新建比赛
desk-title = 名称
desk-default-title = 俱乐部之夜
desk-system = 赛制
desk-swiss-explained = 每轮由积分相近的棋手对局，适合人多、时间短的比赛。
desk-round-robin-explained = 每两人对局一次，开赛后不能报名。
desk-double-explained = 每两人对局两次，轮流开局，开赛后不能报名。
desk-rounds = 轮数
desk-fewer-rounds = 减少轮数
desk-more-rounds = 增加轮数
desk-round-count = { $count } 轮
desk-games = 对局
desk-automatic = 各轮自动开始
desk-countdown = 每轮倒计时
desk-late-entry = 允许中途报名
desk-create = 创建比赛

## The next step

desk-next-entries = 请棋手在大厅报名，满两人即可开始。
desk-next-start = 已有 { $count } 人报名，人齐后即可开始。
desk-start = 开始比赛（{ $count } 轮）
desk-next-countdown = 倒计时结束后自动编排，棋手将进入各自的对局。
desk-hold = 暂缓本轮
desk-next-call = 请核对成绩和参赛棋手，准备好后开始本轮。
desk-call = 开始第 { $round } 轮
desk-results-in = 已有结果：{ $done } / { $total }
desk-next-automatic = 无需操作，全部对局结束后下一轮将自动开始。
desk-next-held = 全部对局结束后，请在这里开始下一轮。
desk-next-last = 这些对局结束后即为最终名次。
desk-next-real-boards = 有 { $count } 台实体棋盘等待录入。请在“台次”中选择并录入结果。
desk-next-export = 请保存名次表和棋谱。成绩仍可更正。

## The desk

desk-name = 组织者工作台
desk-loading = 正在载入比赛…
desk-own-game = 你的对局
desk-to-board = 回到棋盘
desk-players = 棋手
desk-boards = 台次
desk-log = 记录
desk-more = 更多
desk-earlier = 显示更早的记录
desk-standings = 名次表
desk-projector = 投影
desk-end = 结束比赛
desk-ask-end = 结束比赛？
desk-ask-end-explained = 此后不再进行新的轮次，且无法撤销。进行中的对局照常继续并计入成绩。
desk-end-confirm = 结束
desk-out-of-reach = 无法连接主机，操作未执行。请在恢复连接后重试。
desk-unanswered = 主机答复前连接已中断。重试前请先查看记录。

## Players

desk-no-players = 还没有人报名。
desk-enter-player = 代为报名
desk-enter-self = 我也参赛
desk-enter = 报名
desk-uses-real-board = 在实体棋盘上对局
desk-entry-explained = 实体棋盘的结果由你录入。其他棋手须用此名字进入大厅。
desk-playing = 参赛
desk-offline = 不在线
desk-sitting-out = 请假一轮
desk-withdrawn = 已退赛
desk-removed = 取消资格
desk-attendance-explained = 更改从下一轮起生效。被取消资格的棋手不能自行恢复参赛。
desk-ban-explained = 此后无人能用该名字加入，该棋手也将被取消参赛资格。只有主机所有者能解除封禁。
desk-role = 比赛组织者
desk-role-explained = 组织者可以举办比赛，也可以移出、封禁玩家和释放名字。
desk-role-where = 你是组织者。若要让别人也能举办比赛，请打开其页面并开启“比赛组织者”。

## Boards

desk-no-boards = 第一轮开始后将显示各台对局。
desk-round = 轮次
desk-previous-round = 上一轮
desk-next-round = 下一轮
desk-boards-explained = 选择一台，可设定结果、加时或录入棋谱。
desk-bye = { $name } 轮空。
desk-column-first = 开局方
desk-column-second = 应对方
desk-status-awaited = 等待录入结果
desk-status-in-play = 对局中
desk-status-set = 由组织者设定
desk-status-forfeit = 弃权
desk-status-finished = 已结束
desk-real-board = 实体棋盘
desk-board = 第 { $round } 轮第 { $number } 台
desk-open-game = 打开对局
desk-wins = { $name } 胜
desk-absent = { $name } 缺席
desk-both-absent = 双方缺席
desk-ends-game = 对局仍在进行，将以此结果结束。
desk-correction-explained = 更正会改变名次，但不影响等级分和已编排的轮次。
desk-both-clocks = 双方
desk-time = 增加的时间
desk-add-time = 加时
desk-time-added = 已加时。
desk-scoresheet = 录入棋谱
desk-moves = 着法（如有记录）
desk-moves-unfit = 请从第一手起输入 { $lines }×{ $lines } 棋盘上的着法。
desk-who-had-black = 开局后的执黑方

## Exports

desk-export = 导出
desk-export-page = 供打印的名次表
desk-export-csv = 名次表（CSV）
desk-export-games = 全部棋谱（SGF）
desk-fetching = 正在获取棋谱：{ $done } / { $total }
desk-fetch-failed = 未能从主机取得全部棋谱，文件没有保存。请重试。

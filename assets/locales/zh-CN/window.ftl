### The screens.

title = 天元
tagline = 五子棋与连珠
pair = { $first } · { $second }
back = 返回
cancel = 取消
dismiss = 关闭
quit = 退出
you = 你
switch-to-3d = 3D 棋盘 (V)
switch-to-2d = 2D 棋盘 (V)

## Menu and set-up

menu-play = 开始下棋
menu-continue = 继续对局
menu-online = 联网对局
menu-study = 学习与研究
menu-solo-terms = { $rule } · { $color } · { $level }
new-game = 新对局
start = 开始
against-ai = 人机对弈
two-players = 双人对弈
level = 难度
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-number = { $level } 级
level-child = 初学者的第一个对手，常常看不见威胁。
level-beginner = 会漏看跳三和远处的活三。
level-classic = 逢三必防，但不做计划。
level-casual = 会往前算几步，并从败局中学习。
level-club = 会设陷阱，能算出较短的杀棋。
level-master = 算路很深，很少错过杀棋。
level-full = 全力以赴，用时越长越强。
ai-name = 电脑（{ $level }）
think-time = 思考时间
think-less = 减少时间
think-more = 增加时间
seconds = { $seconds } 秒
your-color = 你执
color-random = 随机
rule = 规则
fouls = 黑方禁手
board = 棋盘
board-size = { $lines }×{ $lines }
board-smaller = 缩小棋盘
board-larger = 加大棋盘

## Saved games

saved-games = 已存对局
saves-none = 暂无存档。每一手都会自动保存，未下完的对局会出现在这里。
move-count = { $count } 手
resume = 继续
delete = 删除

## Hosting and joining

host-game = 创建房间
host-explained = 其他玩家连接到本机，由本机判定胜负。
host-start = 创建
join-game = 加入房间
join = 加入
joining = 正在连接…
your-name = 你的名字
name-hint = 其他人看到的名字
address = 或输入邀请码或地址
address-hint = 粘贴或输入
port = 端口（TCP 和 UDP）
port-invalid = 端口是不大于 65535 的数字。

## Lobby and challenges

lobby = 大厅
lobby-address = 复制邀请码给别人
lobby-address-loopback = 该地址只能在本机使用。
lobby-online = { $count } 人在线
lobby-free = 空闲
lobby-challenged = 已发起挑战
lobby-playing = 正与 { $name } 对局
lobby-alone = 还没有其他人加入。
copy = 复制邀请码
player-name = { $name }
player-left = { $name } 已离开。
opponent = 你的对手
challenge = 挑战
challenge-send = 发起挑战
challenge-waiting = 等待 { $name } 答复
challenge-received = { $name } 向你发起挑战
challenge-rematch = { $name } 邀你再来一局
challenge-declined = { $name } 拒绝了你的挑战。
challenge-withdrawn = { $name } 撤回了挑战。
challenge-unanswered = { $name } 没有及时答复。
challenge-expired = { $name } 的挑战已过期。
challenge-busy = { $name } 已开始另一局棋。
you-play = 你是{ $color }
colors-by-chance = 随机先后
accept = 接受
decline = 拒绝
withdraw = 撤回

## The game

turn-yours = 轮到你了
turn-ai = 电脑正在思考…
moves-none = 尚未落子
result-you-win = 你赢了
game-stopped = 对局中止
game-stopped-explained = 已无法连接主机。
browsing = 第 { $number } 手
browsing-explained = 正在回看。点击棋盘即可回到当前局面。
confirm-explained = 再次点击 { $point } 即可落子。
undo = 悔棋
resign = 认输
claim-foul = 指出禁手
rematch = 再来一局
to-lobby = 返回大厅
to-menu = 返回主菜单

## Hints

hint = 提示
hint-coming = 正在寻找好棋…
hint-point = 试试 { $point }
hint-wins = 下 { $point } 必胜
hint-makes = 这手棋形成{ $ours }。
hint-answers = 这手棋防住了对方的{ $theirs }。
hint-both = 这手棋防住了对方的{ $theirs }，同时形成{ $ours }。
hint-quiet = 这手棋暂无威胁，但占据了要点。
tactic-open-two = 活二
tactic-closed-three = 眠三
tactic-open-three = 活三
tactic-run-of-fours = 连续冲四胜的威胁
tactic-double-three = 三三
tactic-four = 冲四
tactic-four-three = 四三
tactic-foul-trap = 冲四抓禁手
tactic-double-four = 四四
tactic-open-four = 活四
tactic-five = 五连
tactic-threat-of = { $tactic }威胁

## Questions

ask-resign = 确定认输吗？
ask-leave = 确定离开对局吗？
ask-quit = 确定退出吗？
ask-stop-hosting = 确定关闭房间吗？
ask-delete = 确定删除这局棋吗？
ask-you-lose = 本局将判你负。
ask-color-loses = 本局将判{ $color }负。
ask-games-end = 你的主机上有 { $count } 局正在进行。它们将封盘，直到你再次做主机。
ask-clear-memory = 清空电脑的记忆？
ask-clear-memory-explained = 它将忘记从败局中学到的一切。
ask-delete-explained = 删除后无法恢复。
leave = 离开
stop-hosting = 关闭房间

## Settings

settings = 设置
language = 语言
language-name = 简体中文
language-system = 跟随系统
theme = 主题
theme-dark = 深色
theme-light = 浅色
wood-kaya = 榧木
wood-maple = 枫木
wood-cherry = 樱桃木
graphics = 画质
graphics-auto = 自动
graphics-low = 低
graphics-medium = 中
graphics-high = 高
graphics-lowered = 已根据这台电脑的性能调为“{ $quality }”。
volume = 音量
view-2d = 2D
view-3d = 3D
coordinates = 显示坐标
move-numbers = 显示手数
sound = 音效
confirm-moves = 点击两次落子
learning = 电脑从败局中学习
learning-count = 教训：{ $count } / { $most }
learning-clear = 清空
learning-learned = 电脑找到了这一局的败着，并会记住它。

ask-guests-leave = 你的大厅里有 { $count } 位访客，他们将被断开连接。

engines-title = 其他引擎
engines-manage = 添加或移除引擎
engines-add-one = 添加引擎
engines-explained = 本机上的任何 Gomocup 引擎（如 Rapfi）都可以与你对弈或为你分析。
engines-path = 引擎程序
engines-path-hint = 输入或粘贴路径
engines-browse = 浏览…
engines-add = 添加
engines-trust = 添加时会运行该程序，请只添加你信任的程序。
engines-trying = 正在测试引擎…
engines-added = { $name } 已可用于对弈和分析。
engines-yours = 你的引擎
engines-remove = 移除 { $name }
engines-ask-remove = 移除 { $name }？
engines-ask-remove-explained = 它的文件仍留在本机，与它的对局也会保留。
engines-remove-confirm = 移除
engines-opening-is-ours = 开局阶段由 Tengen 代下，之后由该引擎接着下。
engines-try-again = 重试
engines-use-own-ai = 改由 Tengen 下
engines-game-kept = 对局已保留，正在等你继续。
turn-engine = { $name } 正在思考…

against-other-engine = 其他引擎
options-more = 更多选项
options-fewer = 收起选项
next-level = 挑战 { $level } 级
result-rating = 等级分 { $rating }（{ $change }）
table-close = 关闭

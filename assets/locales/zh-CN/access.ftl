### Playing by keyboard, by touch and with a screen reader.

## Settings

theme-contrast = 高对比
wood-plain = 素色
scale = 界面大小
scale-smaller = 缩小界面
scale-larger = 放大界面
scale-limited = 当前窗口最多可放大到 { $percent }%，加大窗口后可继续放大。
reduced-motion = 减少动画
font-missing = 系统中没有可显示 { $language } 的字体。请安装一种，例如 Noto Sans CJK。

## Typed and tapped moves

typed-row = 请输入行号。
typed-enter = 按 Enter 落子。
typed-off-board = 该点不在棋盘上。
typed-stone = { $color }在此已有棋子。
confirm-tap = 再次轻触 { $point } 即可落子。
show-whole-board = 显示整个棋盘

## Spoken by a screen reader

spoken-board = 棋盘，{ $lines } 乘 { $lines }。黑子：{ $black }。白子：{ $white }。
spoken-none = 无
spoken-move = 第 { $number } 手：{ $color }，{ $point }
spoken-stone = { $point }，{ $color }
spoken-forbidden = 黑方禁手点：{ $points }。
spoken-offers = 打点：{ $points }。

## The sheet of shortcuts

keys-playing = 对局
keys-board = 棋盘
keys-records = 棋谱
keys-everywhere = 通用
keys-explained = 输入表示列的字母即开始输入着法；按住 Shift 则作为快捷键。
key-move = 输入坐标并落子
key-turn = 旋转 3D 棋盘
key-zoom = 缩放 3D 棋盘
key-ends = 第一手或最后一手
key-copy = 复制局面
key-redo = 撤销或重做编辑
key-delete = 删除此手及后续
key-focus = 下一个或上一个控件
key-press = 按下控件
key-scroll = 滚动
key-sheet = 本快捷键表
keys = 快捷键
key-view = 切换 2D 和 3D
key-reset = 重置 3D 视角
key-browse = 逐手回看
orbit-explained = 在 3D 中拖动可旋转棋盘，滚动或双指捏合可缩放。
key-variations = 切换变化
key-open = 打开棋谱

key-full-screen = 全屏

key-forks = 上一个或下一个分支点

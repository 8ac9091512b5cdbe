### Playing by keyboard, by touch and with a screen reader.

## Settings

theme-contrast = 高對比
wood-plain = 素色
scale = 介面大小
scale-smaller = 縮小介面
scale-larger = 放大介面
scale-limited = 這個視窗最多只能放大到 { $percent }%，加大視窗即可再放大。
reduced-motion = 減少動態效果
font-missing = 系統中沒有可顯示 { $language } 的字型。請安裝一種，例如 Noto Sans CJK。

## Typed and tapped moves

typed-row = 請接著輸入數字。
typed-enter = 按 Enter 落子。
typed-off-board = 該點不在棋盤上。
typed-stone = { $color }在此已有棋子。
confirm-tap = 再點一下 { $point } 即可落子。
show-whole-board = 顯示整個棋盤

## Spoken by a screen reader

spoken-board = 棋盤，{ $lines } 乘 { $lines }。黑子：{ $black }。白子：{ $white }。
spoken-none = 無
spoken-move = 第 { $number } 手：{ $color }，{ $point }
spoken-stone = { $point }，{ $color }
spoken-forbidden = 黑方禁手點：{ $points }。
spoken-offers = 打點：{ $points }。

## The sheet of shortcuts

keys-playing = 對局
keys-board = 棋盤
keys-records = 棋譜
keys-everywhere = 通用
keys-explained = 按下代表直線的字母就會開始輸入著法；按住 Shift 則當作快速鍵。
key-move = 輸入座標並落子
key-turn = 旋轉 3D 棋盤
key-zoom = 縮放 3D 棋盤
key-ends = 第一手或最後一手
key-copy = 複製局面
key-redo = 復原或重做編輯
key-delete = 刪除此手及後續
key-focus = 下一個或上一個控制項
key-press = 按下控制項
key-scroll = 捲動
key-sheet = 顯示這張快速鍵表
keys = 快速鍵
key-view = 切換 2D 和 3D
key-reset = 重設 3D 視角
key-browse = 逐手瀏覽
orbit-explained = 在 3D 中拖曳可旋轉棋盤，捲動或雙指捏合可縮放。
key-variations = 切換變化
key-open = 開啟棋譜

key-full-screen = 全螢幕

key-forks = 上一個或下一個分支點

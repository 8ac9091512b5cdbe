### The screens.

title = 天元
tagline = 五子棋與連珠
pair = { $first } · { $second }
back = 返回
cancel = 取消
dismiss = 關閉
quit = 結束
you = 你
switch-to-3d = 3D 棋盤 (V)
switch-to-2d = 2D 棋盤 (V)

## Menu and set-up

menu-play = 開始下棋
menu-continue = 繼續對局
menu-online = 連線對局
menu-study = 學習與研究
menu-solo-terms = { $rule } · { $color } · { $level }
new-game = 新對局
start = 開始
against-ai = 與電腦對弈
two-players = 雙人對弈
level = 難度
level-easy = 簡單
level-medium = 中等
level-hard = 困難
level-number = 第 { $level } 級
level-child = 初學者的第一個對手，常常看不見威脅。
level-beginner = 會漏看跳三和遠處的活三。
level-classic = 逢三必防，但不做計畫。
level-casual = 會往前算幾步，並從敗局中學習。
level-club = 會設陷阱，能算出較短的必勝手順。
level-master = 計算很深，很少錯過必勝手順。
level-full = 全力以赴，思考時間越長越強。
ai-name = 電腦（{ $level }）
think-time = 思考時間
think-less = 減少時間
think-more = 增加時間
seconds = { $seconds } 秒
your-color = 你的棋色
color-random = 隨機
rule = 規則
fouls = 黑方禁手
board = 棋盤
board-size = { $lines }×{ $lines }
board-smaller = 縮小棋盤
board-larger = 加大棋盤

## Saved games

saved-games = 已儲存的對局
saves-none = 目前沒有存檔。每一手都會自動儲存，未下完的對局會出現在這裡。
move-count = { $count } 手
resume = 繼續
delete = 刪除

## Hosting and joining

host-game = 建立房間
host-explained = 其他玩家連線到本機，由本機判定勝負。
host-start = 建立
join-game = 加入房間
join = 加入
joining = 正在連線…
your-name = 你的名字
name-hint = 其他人看到的名字
address = 或輸入邀請碼或位址
address-hint = 貼上或輸入
port = 連接埠（TCP 和 UDP）
port-invalid = 連接埠是不大於 65535 的數字。

## Lobby and challenges

lobby = 大廳
lobby-address = 複製邀請碼給別人
lobby-address-loopback = 該位址只能在本機使用。
lobby-online = { $count } 人在線上
lobby-free = 可對局
lobby-challenged = 已提出挑戰
lobby-playing = 正與 { $name } 對局
lobby-alone = 還沒有其他人加入。
copy = 複製邀請碼
player-name = { $name }
player-left = { $name } 已離開。
opponent = 你的對手
challenge = 挑戰
challenge-send = 提出挑戰
challenge-waiting = 等待 { $name } 回覆
challenge-received = { $name } 向你提出挑戰
challenge-rematch = { $name } 邀你再來一局
challenge-declined = { $name } 拒絕了你的挑戰。
challenge-withdrawn = { $name } 撤回了挑戰。
challenge-unanswered = { $name } 沒有及時回覆。
challenge-expired = { $name } 的挑戰已過期。
challenge-busy = { $name } 已開始另一局棋。
you-play = 你是{ $color }
colors-by-chance = 隨機先後
accept = 接受
decline = 拒絕
withdraw = 撤回

## The game

turn-yours = 輪到你了
turn-ai = 電腦正在思考…
moves-none = 尚未落子
result-you-win = 你贏了
game-stopped = 對局中止
game-stopped-explained = 已無法連線到主機。
browsing = 第 { $number } 手
browsing-explained = 正在瀏覽先前的著法。點選棋盤即可回到目前局面。
confirm-explained = 再點一下 { $point } 即可落子。
undo = 悔棋
resign = 認輸
claim-foul = 指出禁手
rematch = 再來一局
to-lobby = 返回大廳
to-menu = 返回主選單

## Hints

hint = 提示
hint-coming = 正在尋找好棋…
hint-point = 試試 { $point }
hint-wins = 下 { $point } 必勝
hint-makes = 這手棋形成{ $ours }。
hint-answers = 這手棋擋住了對方的{ $theirs }。
hint-both = 這手棋擋住了對方的{ $theirs }，同時形成{ $ours }。
hint-quiet = 這手棋還沒有形成威脅，但占了要點。
tactic-open-two = 活二
tactic-closed-three = 死三
tactic-open-three = 活三
tactic-run-of-fours = 追四勝的威脅
tactic-double-three = 三三
tactic-four = 死四
tactic-four-three = 四三
tactic-foul-trap = 衝四抓禁手
tactic-double-four = 四四
tactic-open-four = 活四
tactic-five = 五連
tactic-threat-of = { $tactic }威脅

## Questions

ask-resign = 確定要認輸嗎？
ask-leave = 確定要離開對局嗎？
ask-quit = 確定要結束 Tengen 嗎？
ask-stop-hosting = 確定要關閉房間嗎？
ask-delete = 確定要刪除這局棋嗎？
ask-you-lose = 本局將判你負。
ask-color-loses = 本局將判{ $color }負。
ask-games-end = 你的主機上有 { $count } 局正在進行。它們將封盤，直到你再次擔任主機。
ask-clear-memory = 要清除電腦的記憶嗎？
ask-clear-memory-explained = 它將忘記從敗局中學到的一切。
ask-delete-explained = 刪除後無法復原。
leave = 離開
stop-hosting = 關閉房間

## Settings

settings = 設定
language = 語言
language-name = 繁體中文
language-system = 系統預設
theme = 主題
theme-dark = 深色
theme-light = 淺色
wood-kaya = 榧木
wood-maple = 楓木
wood-cherry = 櫻桃木
graphics = 畫質
graphics-auto = 自動
graphics-low = 低
graphics-medium = 中
graphics-high = 高
graphics-lowered = 已根據這台電腦的效能調為「{ $quality }」。
volume = 音量
view-2d = 2D
view-3d = 3D
coordinates = 顯示座標
move-numbers = 顯示手數
sound = 音效
confirm-moves = 點兩次才落子
learning = 電腦從敗局中學習
learning-count = 已記住：{ $count } / { $most }
learning-clear = 清除
learning-learned = 電腦找到了這一局的敗著，並會記住它。

ask-guests-leave = 你的大廳裡有 { $count } 位訪客，他們的連線將會中斷。

engines-title = 其他引擎
engines-manage = 新增或移除引擎
engines-add-one = 新增引擎
engines-explained = 本機上的任何 Gomocup 引擎（如 Rapfi）都可以與你對弈或為你分析。
engines-path = 引擎程式
engines-path-hint = 輸入或貼上路徑
engines-browse = 瀏覽…
engines-add = 新增
engines-trust = 新增時會執行該程式，請只新增你信任的程式。
engines-trying = 正在測試引擎…
engines-added = { $name } 已可用於對弈和分析。
engines-yours = 你的引擎
engines-remove = 移除 { $name }
engines-ask-remove = 移除 { $name }？
engines-ask-remove-explained = 它的檔案仍留在本機，與它的對局也會保留。
engines-remove-confirm = 移除
engines-opening-is-ours = 開局階段由 Tengen 代下，之後由該引擎接著下。
engines-try-again = 再試一次
engines-use-own-ai = 改由 Tengen 下
engines-game-kept = 對局已保留，正在等你繼續。
turn-engine = { $name } 正在思考…

against-other-engine = 其他引擎
options-more = 更多選項
options-fewer = 收起選項
next-level = 挑戰第 { $level } 級
result-rating = 積分 { $rating }（{ $change }）
table-close = 關閉

### Playing by keyboard, by touch and with a screen reader.

theme-contrast = コントラスト
wood-plain = 無地
scale = 表示サイズ
scale-smaller = 表示を小さく
scale-larger = 表示を大きく
scale-limited = このウィンドウでは{ $percent }%までです。さらに大きくするには、ウィンドウを広げてください。
reduced-motion = 動きを減らす
font-missing = 対応するフォントがないため、{ $language }を表示できません。Noto Sans CJKなどをインストールしてください。

typed-row = 続けて行の数字を入力してください。
typed-enter = Enterキーで着手します。
typed-off-board = その点は盤の外です。
typed-stone = ここには{ $color }石があります。
confirm-tap = もう一度{ $point }をタップすると着手します。
show-whole-board = 盤全体を表示

spoken-board = 盤面、縦{ $lines }路、横{ $lines }路。黒：{ $black }。白：{ $white }。
spoken-none = 石なし
spoken-move = { $number }手目、{ $color }、{ $point }
spoken-stone = { $point }、{ $color }
spoken-forbidden = 黒の禁点：{ $points }。
spoken-offers = 五珠の候補：{ $points }。

keys-playing = 対局
keys-board = 盤面
keys-records = 棋譜
keys-everywhere = 共通
keys-explained = 列を表す英字を押すと、着手の入力が始まります。ショートカットとして使うには、Shiftと同時に押してください。
key-move = 座標を入力して着手
key-turn = 3D盤を回転
key-zoom = 3D盤を拡大・縮小
key-ends = 初手／最終手へ
key-copy = 局面をコピー
key-redo = 元に戻す／やり直す
key-delete = この手以降を削除
key-focus = 次／前の項目へ
key-press = 項目を実行
key-scroll = スクロール
key-sheet = この一覧
keys = キー操作
key-view = 2D／3Dの切り替え
key-reset = 3Dの視点を戻す
key-browse = 手を進める／戻す
orbit-explained = 3Dでは、ドラッグで盤を回し、スクロールやピンチで拡大・縮小できます。
key-variations = 変化の切り替え
key-open = 棋譜を開く

key-full-screen = 全画面表示

key-forks = 前後の分岐へ移動

show-whole-board = 盤全体を表示
spoken-stone = { $point }、{ $color }
copy-by-hand = このブラウザーではコピーできませんでした。下のテキストを選択してコピーしてください。
paste-by-hand = ここにテキストを貼り付けてください。Ctrl+Vを押すか、入力欄を長押しします。

### Reading, writing and showing game records.

record-in-file = { $path }：{ $why }
record-in-game = 第{ $game }局：{ $why }
record-at-line = { $line }行{ $column }列：{ $why }
record-at-byte = バイト位置{ $byte }：{ $why }
record-unreadable = ファイルを読み取れません：{ $cause }
record-too-many-bytes = ファイルが{ $limit } MBを超えています。分割してください。
record-too-many-nodes = 着手と印の数が{ $limit }を超えています。ファイルを分割してください。
record-too-many-games = 対局が{ $limit }局を超えています。ファイルを分割してください。
record-too-deep = 変化の入れ子が{ $limit }段を超えています。
record-no-game = 対局が含まれていません。
record-unknown-format = Tengenで読める棋譜ではありません。対応しているのは、SGF、PSQ、RenLibの.lib、.pos、RIF XML、.rec、.sav、PlayOKのテキスト、およびh8 i9 j10のような手順です。
record-linker-library = これはプログラム用のライブラリで、RenLibのものではありません。
record-newer-library = このライブラリはRenLibの形式{ $version }ですが、Tengenで読めるのは3までです。
record-other-game = GM[{ $text }]は、五目並べや連珠以外のゲームです。
record-bad-size = 盤のサイズが「{ $text }」ですが、{ $least }～{ $most }路の正方形である必要があります。
record-cut-short = 棋譜が途中で切れています。末尾か閉じ括弧がありません。
record-unexpected = 「{ $text }」はここには書けません。
record-not-a-move = 「{ $text }」は着手ではありません。
record-off-board = 「{ $text }」は{ $lines }×{ $lines }の盤の外です。
record-bad-xml = XMLが壊れています：{ $cause }

record-read-only = Tengenは{ $format }を読めますが、書き出せません。.sgf、.psq、.lib、.pos、.txtのいずれかで保存してください。
record-only-fifteen = { $format }は15×15の盤にしか対応していませんが、この盤は{ $lines }×{ $lines }です。SGFで保存してください。
record-no-set-up = { $format }には配置した石を保存できません。SGFで保存してください。
record-no-passes = { $format }には、パスや手番どおりでない着手を保存できません。SGFで保存してください。
record-too-long = { $format }に保存できるのは{ $limit }手までです。SGFで保存してください。
record-unwritable = { $path }に書き込めません：{ $cause }

loss-other-games = 最初の対局だけが残り、ほかの{ $count }局は省かれます。
loss-variations = 変化は省かれ、本譜だけが残ります。
loss-move-order = 手順は省かれ、最終局面だけが残ります。
loss-turns = 手番どおりでない着手の前には、パスが入ります。
loss-comments = コメントは省かれます。
loss-marks = 印は省かれます。
loss-labels = ラベルは省かれます。
loss-notes-without-moves = 手と手の間にある注記は省かれます。
loss-players = 対局者名は省かれます。
loss-result = 結果は省かれます。
loss-rule = ルールまたは開局規定は省かれます。
loss-clocks = 時間の記録は省かれます。
loss-details = 日付や大会名などの情報は省かれます。
loss-characters = { $encoding }にない文字は「?」になります。

show-game = 第{ $game }局：{ $rule }、{ $lines }×{ $lines }、{ $moves }手（変化を含めて{ $nodes }手）。
show-assumed = { $rule }（推定）
show-player = { $color }：{ $name }
show-bad-games = { $count }局を読み取れませんでした。{ $why }
convert-unknown-extension = { $path }：拡張子は.sgf、.psq、.lib、.pos、.txt、.svgのいずれかにしてください。
convert-same-file = 読み取れない対局があったため、{ $path }は変更していません。別のファイルを指定してください。

record-link-without-moves = このリンクには着手が含まれていません。ブラウザーで開き、着手をコピーするか棋譜を保存してください。
record-several-games = 複数の対局が含まれています。1局だけ指定してください。

record-unknown-xml = このXMLはTengenで読める棋譜ではありません。対応しているのは、renju.netとRenjuOfflineのXMLです。
record-bad-gzip = gzipファイルが壊れているか、途中で切れています：{ $cause }
record-unmarked-utf16 = BOMのないUTF-16のテキストのようです。文字コードを指定するか、UTF-8で保存し直してください。
record-contradicted = ファイルには{ $declared }と書かれていますが、内容により合う{ $encoding }で読み込みました。名前とコメントを確認してください。
record-doubtful = テキストを{ $encoding }で読み込みましたが、これは推測です。名前とコメントを確認してください。
record-undecodable = { $encoding }として正しくないバイトがあり、代替文字で表示されます。
record-read-as-one-game = すべての行を1局として読み込みました。1行が1局の場合は、各行の最後に*を付けてください。
record-read-as-list = 1行を1局として読み込みました。全体で1局の場合は、手数を付けるか1行にまとめてください。
loss-doubtful-text = 名前やコメントが文字化けしているおそれがあります。文字コードが不確かなまま、読み込んだとおりに書き込まれます。
loss-skipped-text = 見出しや注記など、手順の前後にある文は省かれます。
loss-ending = 終局の理由は省かれ、勝者だけが残ります。
loss-not-in-code-page = すべての文字を含むコードページがないため、UTF-8で書き込まれます。RenLibでは正しく表示されません。
show-name-encoding = 文字化けしている場合は、--from-encodingでファイルの文字コード（shift_jis、gbk、big5、utf-8など）を指定してください。
convert-backup = 以前のファイルは{ $backup }として残してあります。
record-no-backup = { $path }のバックアップを作れなかったため（{ $cause }）、保存しませんでした。別の場所に保存してください。

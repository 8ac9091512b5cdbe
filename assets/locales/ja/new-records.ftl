## into: records.ftl

record-unknown-xml = このXMLはTengenで読める棋譜ではありません。対応しているのは、renju.netとRenjuOfflineのXMLです。
record-bad-gzip = gzipファイルが壊れているか、途中で切れています：{ $cause }
record-unmarked-utf16 = BOMのないUTF-16のテキストのようです。文字コードを指定するか、UTF-8で保存し直してください。
record-contradicted = ファイルには{ $declared }と書かれていますが、内容により合う{ $encoding }で読み込みました。名前とコメントを確認してください。
record-doubtful = テキストを{ $encoding }で読み込みましたが、これは推測です。名前とコメントを確認してください。
record-undecodable = { $encoding }として正しくないバイトがあり、�と表示されます。
record-read-as-one-game = すべての行を1局として読み込みました。1行が1局の場合は、各行の最後に*を付けてください。
record-read-as-list = 1行を1局として読み込みました。全体で1局の場合は、手数を付けるか1行にまとめてください。
loss-doubtful-text = 名前やコメントが文字化けしているおそれがあります。文字コードが不確かなまま、読み込んだとおりに書き込まれます。
loss-skipped-text = 見出しや注記など、手順の前後にある文は省かれます。
loss-ending = 終局の理由は省かれ、勝者だけが残ります。
loss-not-in-code-page = すべての文字を含むコードページがないため、UTF-8で書き込まれます。RenLibでは正しく表示されません。
show-name-encoding = 文字化けしている場合は、--from-encodingでファイルの文字コード（shift_jis、gbk、big5、utf-8など）を指定してください。
convert-backup = 以前のファイルは{ $backup }として残してあります。
record-no-backup = { $path }のバックアップを作れなかったため（{ $cause }）、保存しませんでした。別の場所に保存してください。

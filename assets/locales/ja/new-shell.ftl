## into: window.ftl
ask-guests-leave = ロビーにゲストが{ $count }人います。接続が切断されます。

## into: network.ftl
password-for = { $address }のパスワード
name-wanted = { $address }で使う名前を決めてください。名前は保存され、設定で変更できます。

## into: problems.ftl
handover-online = Tengenがもう一度起動されましたが、ホストに接続中です。先にロビーを出てください。招待コードは参加画面に入力されています。
handover-unanswered = 別のTengenがデータフォルダー{ $path }を使用中で、応答がありません。そちらを終了するか、--data-dirで別のフォルダーを指定してください。
listen-damaged-key = { $path }にあるホストの秘密鍵が壊れています。このファイルをバックアップから復元してください。
storage-with-cause = { $what }原因：{ $cause }

## into: commands.ftl
option-bad = { $option }：{ $why }
file-not-utf8 = { $path }はUTF-8のテキストではありません。UTF-8で保存し直してください。
value-not-utf8 = UTF-8のテキストではありません。ファイルをUTF-8で保存し直してください。
stdout-failed = 標準出力に書き込めません：{ $cause }

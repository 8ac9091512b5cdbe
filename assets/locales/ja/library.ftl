library-set-aside = 壊れたファイルを{ $path }に退避しました。
library-disk = { $path }を使用できません（{ $cause }）。
library-no-such-game = その対局はもう棋譜庫にありません。
library-damaged-game = 棋譜庫にあるその対局のデータは壊れています。削除して、元のファイルがあれば取り込み直してください。
library-not-a-date = 「{ $text }」は日付ではありません。2024、2024-05、2024-05-17のように入力してください。
library-no-such-node = その手はもう棋譜にありません。
library-no-file = この棋譜にはまだファイルがありません。「別名で保存」を使ってください。
library-loses-unread = 読み取れなかった{ $count }局は含まれません。

library-lone-log = { $path }は壊れています。ファイルが空か見つからないのに、ログ{ $log }が残っています。どちらも変更していません。バックアップからファイルを戻すか、ログを別の場所へ移して新しい棋譜庫を始めてください。

library-exported = { $count }局を書き出しました。
library-export-damaged = 破損している{ $count }局は書き出されませんでした。元のファイルがあれば、削除して取り込み直してください。
library-not-sgf = { $path }：対局はSGFで書き出すため、名前の末尾を .sgf にしてください。
library-nothing-to-export = 該当する対局が棋譜庫にないため、ファイルは作成されていません。条件を広げるか、先に対局を取り込んでください。
library-missing = { $path } に棋譜庫がありません。先に対局を取り込むか、--data-dir で別のフォルダーを指定してください。

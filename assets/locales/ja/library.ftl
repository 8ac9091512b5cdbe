library-set-aside = 壊れたファイルを{ $path }に退避しました。
library-disk = { $path }を使用できません（{ $cause }）。
library-no-such-game = その対局はもう棋譜庫にありません。
library-damaged-game = 棋譜庫にあるその対局のデータは壊れています。削除して、元のファイルがあれば取り込み直してください。
library-not-a-date = 「{ $text }」は日付ではありません。2024、2024-05、2024-05-17のように入力してください。
library-no-such-node = その手はもう棋譜にありません。
library-no-file = この棋譜にはまだファイルがありません。「別名で保存」を使ってください。
library-loses-unread = 読み取れなかった{ $count }局は含まれません。

library-lone-log = { $path }は壊れています。ファイルが空か見つからないのに、ログ{ $log }が残っています。どちらも変更していません。バックアップからファイルを戻すか、ログを別の場所へ移して新しい棋譜庫を始めてください。

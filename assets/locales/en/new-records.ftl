## into: records.ftl

record-unknown-xml = This XML is not a game record that Tengen reads. It reads those of renju.net and RenjuOffline.
record-bad-gzip = The gzip file is damaged or cut short: { $cause }
record-unmarked-utf16 = The text seems to be UTF-16 with no byte-order mark. Name its encoding, or save it as UTF-8.
record-contradicted = The file says that it is in { $declared }, but it was read as { $encoding }, which fits its bytes better. Check the names and comments.
record-doubtful = The text was read as { $encoding }, which is only a guess. Check the names and comments.
record-undecodable = Some bytes are not valid { $encoding }, and show as �.
record-read-as-one-game = The lines were read as one game. If each is a game, end each with *.
record-read-as-list = Each line was read as a game. If they are one game, number the moves or put them on one line.
loss-doubtful-text = Names and comments may be garbled: their encoding was in doubt, and they are written as they were read.
loss-skipped-text = Titles, remarks and other text around the moves are left out.
loss-ending = How the game ended is left out; the winner is kept.
loss-not-in-code-page = No code page holds all the characters, so the text is written in UTF-8, which RenLib cannot show.
show-name-encoding = If the text is garbled, name the file's encoding with --from-encoding, such as gbk, big5, shift_jis or utf-8.
convert-backup = The earlier file is kept as { $backup }.
record-no-backup = Nothing was saved, because no backup of { $path } could be made ({ $cause }). Save it somewhere else.

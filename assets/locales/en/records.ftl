### Reading, writing and showing game records.

record-in-file = { $path }: { $why }
record-in-game = Game { $game }. { $why }
record-at-line = Line { $line }, column { $column }: { $why }
record-at-byte = Byte { $byte }: { $why }
record-unreadable = The file cannot be read: { $cause }
record-too-many-bytes = The file is larger than { $limit } MB. Split it.
record-too-many-nodes = There are more than { $limit } moves and marks. Split the file.
record-too-many-games = There are more than { $limit } games. Split the file.
record-too-deep = Variations are nested more than { $limit } deep.
record-no-game = There is no game in it.
record-unknown-format = This is not a game record that Tengen reads: SGF, PSQ, RenLib .lib, .pos, RIF XML, .rec, .sav, PlayOK text, or moves such as h8 i9 j10.
record-linker-library = This is a programmer's library, not a RenLib one.
record-newer-library = This library has RenLib's format { $version }, and Tengen reads up to 3.
record-other-game = GM[{ $text }] is a game other than Gomoku or Renju.
record-bad-size = The board is "{ $text }", but it must be square, with { $least } to { $most } lines.
record-cut-short = The game is cut short: its end, or a closing bracket, is missing.
record-unexpected = "{ $text }" does not belong here.
record-not-a-move = "{ $text }" is not a move.
record-off-board = "{ $text }" is off the { $lines }×{ $lines } board.
record-bad-xml = The XML is broken: { $cause }

record-read-only = Tengen reads { $format } but does not write it. Save as .sgf, .psq, .lib, .pos or .txt.
record-only-fifteen = { $format } holds only 15×15 boards, and this one is { $lines }×{ $lines }. Save as SGF.
record-no-set-up = { $format } cannot hold set-up stones. Save as SGF.
record-no-passes = { $format } cannot hold a pass, or a colour that moves out of turn. Save as SGF.
record-too-long = { $format } holds at most { $limit } moves. Save as SGF.
record-unwritable = { $path } cannot be written: { $cause }

loss-other-games = Only the first game is kept; { $count } more { $count ->
        [one] is
       *[other] are
    } left out.
loss-variations = Variations are left out; only the main line is kept.
loss-move-order = The order of the moves is left out; only the last position is kept.
loss-turns = A pass is put in wherever a colour moves out of turn.
loss-comments = Comments are left out.
loss-marks = Marks are left out.
loss-labels = Labels are left out.
loss-notes-without-moves = Notes that stand between moves are left out.
loss-players = Players' names are left out.
loss-result = The result is left out.
loss-rule = The rule or the opening rule is left out.
loss-clocks = Clock times are left out.
loss-details = Details such as the date and the event are left out.
loss-characters = Characters that { $encoding } lacks become "?".

show-game = Game { $game }: { $rule }, { $lines }×{ $lines }, { $moves } { $moves ->
        [one] move
       *[other] moves
    } ({ $nodes } with variations).
show-assumed = { $rule } (assumed)
show-player = { $color }: { $name }
show-bad-games = { $count } { $count ->
        [one] game
       *[other] games
    } could not be read. { $why }
convert-unknown-extension = { $path }: the name must end in .sgf, .psq, .lib, .pos, .txt or .svg.
convert-same-file = { $path } is left as it is, because some of its games could not be read. Name another file.

record-link-without-moves = This link holds no moves. Open it in a browser, and copy the moves or save the record.
record-several-games = This holds more than one game; give only one.

record-unknown-xml = This XML is not a game record that Tengen reads. It reads those of renju.net and RenjuOffline.
record-bad-gzip = The gzip file is damaged or cut short: { $cause }
record-unmarked-utf16 = The text seems to be UTF-16 with no byte-order mark. Name its encoding, or save it as UTF-8.
record-contradicted = The file says that it is in { $declared }, but it was read as { $encoding }, which fits its bytes better. Check the names and comments.
record-doubtful = The text was read as { $encoding }, which is only a guess. Check the names and comments.
record-undecodable = Some bytes are not valid { $encoding }, and a placeholder stands for each.
record-read-as-one-game = The lines were read as one game. If each is a game, end each with *.
record-read-as-list = Each line was read as a game. If they are one game, number the moves or put them on one line.
loss-doubtful-text = Names and comments may be garbled: their encoding was in doubt, and they are written as they were read.
loss-skipped-text = Titles, remarks and other text around the moves are left out.
loss-ending = How the game ended is left out; the winner is kept.
loss-not-in-code-page = No code page holds all the characters, so the text is written in UTF-8, which RenLib cannot show.
show-name-encoding = If the text is garbled, name the file's encoding with --from-encoding, such as gbk, big5, shift_jis or utf-8.
convert-backup = The earlier file is kept as { $backup }.
record-no-backup = Nothing was saved, because no backup of { $path } could be made ({ $cause }). Save it somewhere else.

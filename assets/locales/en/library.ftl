library-set-aside = A damaged file was set aside as { $path }.
library-disk = Cannot use { $path } ({ $cause }).
library-no-such-game = That game is no longer in the library.
library-damaged-game = The library's copy of that game is damaged. Delete it, and import it again if you have its file.
library-not-a-date = “{ $text }” is not a date. Type it as 2024, 2024-05 or 2024-05-17.
library-no-such-node = That move is no longer in the record.
library-no-file = This record has no file yet. Use Save As.
library-loses-unread =
    { $count ->
        [one] One game could not be read, and is left out.
       *[other] { $count } games could not be read, and are left out.
    }

library-lone-log = { $path } is damaged: it is empty or missing, but its log { $log } is there. Both are left as they are. Put the file back from a backup, or move the log away to start a new library.

library-exported = Games exported: { $count }.
library-export-damaged = Damaged games that were left out: { $count }. Delete them, and import them again if you have their files.
library-not-sgf = { $path }: games are exported as SGF, so the name must end in .sgf.
library-nothing-to-export = No game in the library matches, so no file was written. Widen the search, or import games first.
library-missing = There is no library in { $path }. Import games first, or name another folder with --data-dir.

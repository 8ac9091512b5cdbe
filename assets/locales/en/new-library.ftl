## remove: import-busy

## into: study.ftl
library-filters = Filters
library-moves = Moves
library-move-count = { $count } { $count ->
        [one] move
       *[other] moves
    }
library-sort = Sort: { $column }
library-show-all = Show all games
library-welcome = Your games will gather here
library-import-collection = Import a collection…
library-select = Select this game
library-select-all = Select all that match
library-select-none = Clear the selection
library-selected = { $count } of { $total } selected
library-export = Export…
library-importing = Adding games…
library-exporting = Exporting…
library-deleting = Deleting…
library-busy = The library is still busy with other games. Wait for that to end, or stop it.
library-deleted = Games deleted: { $count }.
library-export-stopped = The export was stopped, and no file was written.
ask-delete-games = Delete { $count } { $count ->
        [one] game
       *[other] games
    }?
ask-delete-games-explained = This cannot be undone. To keep a copy, export the selection first.
library-add-all = Add them all
library-add-all-games = Add all games to the library
game-previous = Previous game
game-next = Next game

## into: library.ftl
library-exported = Games exported: { $count }.
library-export-damaged = Damaged games that were left out: { $count }. Delete them, and import them again if you have their files.
library-not-sgf = { $path }: games are exported as SGF, so the name must end in .sgf.
library-nothing-to-export = No game in the library matches, so no file was written. Widen the search, or import games first.
library-missing = There is no library in { $path }. Import games first, or name another folder with --data-dir.

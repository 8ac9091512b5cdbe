### What tengen-cli and tengen-bot print for people.

cli-turn = { $color } to move.
cli-result = { $result }. { $reason }
cli-best = { $point } ({ $verdict }; depth { $depth }, { $nodes } nodes, { $time } ms): { $line }
cli-score = score { $score }
cli-wins-in = wins in { $plies } { $plies ->
        [one] ply
       *[other] plies
    }
cli-loses-in = loses in { $plies } plies
cli-other = Or ({ $verdict }): { $line }
cli-by-fours = consecutive fours
cli-by-threats = consecutive threats
cli-solved = { $color } wins by { $attack }: { $line }
cli-no-win = { $color } has no win by { $attack }.
cli-unsolved = Time ran out before a win for { $color } was proved or ruled out.
cli-threat = { $color } threatens to win by { $attack } ({ $line }).
cli-stoppers = These moves stop it: { $points }.
cli-no-stopper = No move stops it.
cli-unsettled = Time ran out for these: { $points }.
cli-effort = ({ $nodes } nodes, { $time } ms)
cli-bench = { $nodes } nodes, { $speed } nodes a second.
cli-no-move = There is no move: the game is over.
cli-best-must-pass = Black must pass ({ $verdict }): every empty point is forbidden.
cli-line-too-long = The line is longer than { $limit } bytes.
cli-bad-lines = { $count } { $count ->
        [one] line
       *[other] lines
    } could not be read, from line { $line }: { $why }
cli-read-failed = Standard input cannot be read: { $cause }
cli-write-failed = The answer cannot be written: { $cause }
bot-summary = Games: { $games }. Moves: { $moves }. Mismatches: { $mismatches }. Disconnects: { $disconnects }. Move latency: median { $median } ms, 99th percentile { $slowest } ms.
bot-mismatches = { $count } { $count ->
        [one] game
       *[other] games
    } differed from the host's log.
admin-ordered = Done. A running server obeys within a second; otherwise it does so when it starts.
admin-backed-up = The database is copied to { $path }.
admin-no-database = There is no server database of this version at { $path }. Check --data-dir, or start the server once.
admin-unknown-name = Nobody named { $name } has joined this server.
admin-not-banned = { $name } is not banned.
admin-exists = { $path } already exists. Name a new file.
config-bad = { $path }, line { $line }: { $cause }
config-range = { $path }: the limit { $name } must be from { $least } to { $most }.
net-foreign = { $path } is not a Tengen network (NNUE) file.
net-other-version = { $path } is an NNUE network for another version of Tengen.
net-other-size = { $path } is an NNUE network whose layers are not of this engine's sizes.
net-damaged = { $path } is an NNUE network that is cut short or damaged.
file-unreadable = { $path } cannot be read: { $cause }
file-too-long = { $path } is longer than { $limit } bytes.
password-file-bad = { $path } must hold a password of 1 to { $limit } characters on its first line.

cli-delays = These fours only delay it: { $points }.

option-bad = { $option }: { $why }
file-not-utf8 = { $path } is not UTF-8 text. Save it again as UTF-8.
value-not-utf8 = This is not UTF-8 text. Save the file again as UTF-8.
stdout-failed = Standard output cannot be written: { $cause }

admin-link-replaced = Done. The old link stops working, and a running server prints the new one within a few seconds; otherwise it does so when it starts.
admin-banned-with-link = Done. A running server obeys within a second; otherwise it does so when it starts. Whoever holds the link can still come back under a new name and key. To stop that, replace the link: tengen-server new-link
admin-no-link = This server has no link yet. Start it with --relay to make one.
admin-relay-down = The relay { $relay } does not answer, so only players who reach this server directly can join. The server keeps trying. Check the address, and that the relay is running.
admin-public-relays-down = No public relay answers, so only players who reach this server directly can join. The server keeps trying. Check the internet connection, or name a relay with --relay URL.
bot-friend-link-has-one-seat = This link is for a game with one friend, so it has one seat. Leave out --clients.

cli-all-excluded = --exclude leaves no move to search, as it also leaves out moves that are the same by symmetry. Exclude fewer.

## The server's commands, exports and the bot

admin-done = Done.
admin-not-running = No server is running with the data folder { $path }. Start it, or check --data-dir.
admin-no-answer = The server did not answer within { $limit } seconds. Check its log, and whether the command took effect, before you try again.
admin-withdrawn = The server did not take the command within { $limit } seconds, so it was withdrawn and nothing was done. Check its log, and try again.
admin-unknown-tournament = This server has no tournament { $number }. To see the ids, run: tengen-server tournament list
admin-log-unreadable = The stored log is damaged, and cannot be read. It has been left as it is.
admin-only-for-swiss = { $option } is only for a Swiss. In a round robin, the players at the start decide the rounds.
admin-moves-do-not-fit = Give the moves in their order from Black's first, for the tournament's size of board, with no set-up stones.
admin-round-not-begun = Round { $round } has not begun.
admin-export-damaged = Damaged games that were left out: { $count }.
admin-tournaments = Tournaments: { $count }
admin-status-online = Online: { $count }
admin-status-organisers = Organisers: { $count }
admin-status-games = Games in play: { $count }
admin-status-tournaments = Open tournaments: { $count }
admin-status-moves = Moves: { $count }
admin-status-players = Players: { $count }
admin-status-board = Round { $round }, board { $board }
export-no-finished-games = There are no finished games to export.
bot-friend-link-has-no-tournament = This link is for a game with one friend, and leads to no tournament. Use the lobby's link or address.

## The server's commands, exports and the bot

admin-done = Done.
admin-not-running = No server is running with the data folder { $path }. Start it, or check --data-dir.
admin-no-answer = The server did not answer within { $limit } seconds. Check its log, and whether the command took effect, before you try again.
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

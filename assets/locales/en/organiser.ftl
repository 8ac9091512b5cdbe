## A new tournament

desk-new = New tournament
desk-title = Title
desk-default-title = Club night
desk-system = System
desk-swiss-explained = In each round, players with near scores meet. It suits a large field and a short evening.
desk-round-robin-explained = Everybody meets everybody once. Nobody can enter after the start.
desk-double-explained = Everybody meets everybody twice, and opens once. Nobody can enter after the start.
desk-rounds = Rounds
desk-fewer-rounds = Fewer rounds
desk-more-rounds = More rounds
desk-round-count = { $count } { $count ->
        [one] round
       *[other] rounds
    }
desk-games = Games
desk-automatic = Rounds start by themselves
desk-countdown = Countdown to a round
desk-late-entry = Players may enter late
desk-create = Create the tournament

## The next step

desk-next-entries = Ask the players to enter from the lobby. You can start once there are two.
desk-next-start = { $count } players have entered. Start when everybody is in.
desk-start = Start { $count } { $count ->
        [one] round
       *[other] rounds
    }
desk-next-countdown = At zero the round is paired, and each player is taken to their board.
desk-hold = Hold the round
desk-next-call = Check the results and who is playing, and start the round when all are ready.
desk-call = Start round { $round }
desk-results-in = Results in: { $done } of { $total }
desk-next-automatic = There is nothing to do. The next round follows the last result by itself.
desk-next-held = When every result is in, you start the next round here.
desk-next-last = When these games end, the standings are final.
desk-next-real-boards = { $count } { $count ->
        [one] real board waits
       *[other] real boards wait
    } for you. Choose a board under Boards, and enter its result.
desk-next-export = Save the standings and the games to take them home. Results can still be corrected.

## The desk

desk-name = Organiser's desk
desk-loading = Loading the tournament…
desk-own-game = Your game
desk-to-board = To the board
desk-players = Players
desk-boards = Boards
desk-log = Log
desk-more = More
desk-earlier = Show earlier acts
desk-standings = Standings
desk-projector = Projector
desk-end = End the tournament
desk-ask-end = End the tournament?
desk-ask-end-explained = No more rounds are played, and this cannot be undone. Games in play go on, and count.
desk-end-confirm = End it
desk-out-of-reach = The host is out of reach, so nothing was done. Try again when it is back.
desk-unanswered = The connection broke before the host answered. Look in the log before you try again.

## Players

desk-no-players = Nobody has entered yet.
desk-enter-player = Enter a player
desk-enter-self = Play too
desk-enter = Enter
desk-uses-real-board = Plays on a real board
desk-entry-explained = You enter the results from a real board yourself. Anybody else must join the lobby under this name.
desk-playing = Taking part
desk-offline = offline
desk-sitting-out = Sits a round out
desk-withdrawn = Withdrawn
desk-removed = Taken out
desk-attendance-explained = Changes hold from the next round. A player who is taken out cannot return by themselves.
desk-ban-explained = Nobody can then join under that name, and it is taken out of its tournament. Only the host's owner can lift a ban.
desk-role = Organiser
desk-role-explained = An organiser runs tournaments, and can kick, ban and release names.
desk-role-where = You are an organiser. To let somebody else run tournaments too, open their page and turn on Organiser.

## Boards

desk-no-boards = The boards appear when the first round starts.
desk-round = Round
desk-previous-round = Previous round
desk-next-round = Next round
desk-boards-explained = Choose a board to set its result, add time or enter its moves.
desk-bye = { $name } has the bye.
desk-column-first = Opens
desk-column-second = Replies
desk-status-awaited = Waits for your result
desk-status-in-play = In play
desk-status-set = Set by an organiser
desk-status-forfeit = Forfeit
desk-status-finished = Finished
desk-real-board = On a real board
desk-board = Round { $round }, board { $number }
desk-open-game = Open the game
desk-wins = { $name } wins
desk-absent = { $name } is absent
desk-both-absent = Both are absent
desk-ends-game = The game is in play, and ends with this result.
desk-correction-explained = A correction changes the standings, but no rating and no round that is already paired.
desk-both-clocks = Both players
desk-time = Time to add
desk-add-time = Add the time
desk-time-added = The time is added.
desk-scoresheet = Scoresheet
desk-moves = Moves, if they were written down
desk-moves-unfit = Give the moves from the first one, on a { $lines }×{ $lines } board.
desk-who-had-black = Who had Black after the opening

## Exports

desk-export = Take it home
desk-export-page = Standings to print
desk-export-csv = Standings as CSV
desk-export-games = All the games as SGF
desk-fetching = Fetching the games: { $done } of { $total }
desk-fetch-failed = The host did not send all the games, so no file was saved. Try again.

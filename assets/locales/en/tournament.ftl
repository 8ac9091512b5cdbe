## Refusals

tournament-not-organiser = Only an organiser can do that.
tournament-bad-title = A title is one line of 1 to { $limit } characters, with no control characters.
tournament-bad-countdown = A countdown may last up to { $limit } seconds.
tournament-bad-rounds = A Swiss has from 1 to { $limit } rounds.
tournament-bad-time = From 1 to { $limit } seconds can be added at a time.
tournament-too-many-rounds = { $players } players can play at most { $limit } { $limit ->
        [one] round
       *[other] rounds
    } without meeting twice. Choose fewer rounds, or wait for more players.
tournament-rounds-are-fixed = A round robin's length follows from its players. This one has { $count } { $count ->
        [one] round
       *[other] rounds
    }.
tournament-too-few-players = A tournament needs two players to start.
tournament-full = The tournament is full: it takes { $limit } entries.
tournament-already-entered = That player has entered already.
tournament-not-entered = That player has not entered this tournament.
tournament-entries-closed = The tournament has started, and takes no late entries.
tournament-no-rounds-left = The last round has already begun.
tournament-removed = An organiser has taken you out of this tournament. Ask them to bring you back.
tournament-too-many-changes = You have changed your entry too often. Ask an organiser to change it.
tournament-not-started = The tournament has not started yet.
tournament-already-started = The tournament has already started.
tournament-round-in-play = This round still has { $count } { $count ->
        [one] game
       *[other] games
    } with no result.
tournament-already-called = That round is about to start, or has begun.
tournament-over = The tournament is over.
tournament-no-such-board = The tournament has no such round or board.
tournament-not-in-play = That board has no game in play on the host.
tournament-unchanged = That is already so. Nothing was changed.
tournament-log-full = The tournament's log is full. It can only be ended.
tournament-inconsistent = That does not fit the tournament as it now stands.
tournament-gone = The host has no such tournament.
tournament-too-many = The host already has { $limit } tournaments. End one first.
tournament-needs-clock = A tournament needs a clock, so that nobody can hold up a round.
tournament-in-another = A player can be in one tournament at a time, and must withdraw from the other first.
tournament-not-in-game = A tournament game does not allow that.
tournament-unknown-name = Nobody has that name on this host.
tournament-protected-name = An organiser cannot do that to the host or to an organiser.
tournament-bad-move = Move { $number } cannot be played. Check it against the scoresheet.
tournament-result-against-moves = The moves end with another result. Check the result, and who had Black.

## Systems, phases and ends

tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-double-round-robin = Double round robin
tournament-phase-entries = Taking entries
tournament-phase-due = Round { $round } is about to start
tournament-phase-waiting = Round { $round } waits for the organiser
tournament-phase-playing = Round { $round } of { $total }
tournament-phase-over = Finished
tournament-end-completed = The tournament is over: every round has been played.
tournament-end-no-legal-pairing = The tournament has ended early: another round would repeat a pairing or a bye, or let somebody open too often or too seldom.
tournament-end-too-few-players = The tournament has ended early: fewer than two players are left.
tournament-end-stopped = The tournament was ended by an organiser.
reason-adjudicated = The organiser gave the result.
reason-double-forfeit = Both players forfeited, and neither scores.

## An organiser's acts

tournament-notice = { $title } · { $act }
tournament-by-organiser = { $name }, organiser: { $act }
tournament-by-owner = The server's owner: { $act }
tournament-game = { $first } { $score } { $second }
tournament-act-created = The tournament is open for entries.
tournament-act-entered = { $name } is entered.
tournament-act-playing = { $name } plays the next round.
tournament-act-sitting-out = { $name } sits the next round out.
tournament-act-withdrawn = { $name } is withdrawn.
tournament-act-removed = { $name } is taken out of the tournament.
tournament-act-real-board = { $name } plays on a real board from the next round.
tournament-act-on-screen = { $name } plays on screen from the next round.
tournament-act-started = The tournament has started, and has { $count } { $count ->
        [one] round
       *[other] rounds
    }.
tournament-act-called = Round { $round } is about to start.
tournament-act-automatic = Rounds now start by themselves.
tournament-act-held = Rounds now wait for the organiser's word.
tournament-act-scored = The result in round { $round } is now { $game }.
tournament-act-game-entered = A game of round { $round } is entered from a real board: { $game }.
tournament-act-time-added = { $name } gets { $count } { $count ->
        [one] second
       *[other] seconds
    } more.
tournament-act-kicked = { $name } is removed from the lobby.
tournament-act-banned = { $name } is banned.
tournament-act-released = The name { $name } is released.

## The standings

standings-rank = Rank
standings-name = Name
standings-rating = Rating
standings-points = Points
standings-buchholz = Buchholz
standings-sonneborn-berger = Sonneborn-Berger
standings-bye = bye
standings-legend = Each round shows the opponent's number, ● for the player who opened or ○, and the result. + and − are forfeits. A bye scores 1.

## A tournament's page, and its games at the table

tourney = Tournament
tourneys = Tournaments
tourney-new = New tournament
tourney-none = There is no tournament yet. Create one, and the players here can enter it.
tourney-players = { $count } { $count ->
        [one] player
       *[other] players
    }
tourney-length = { $count } { $count ->
        [one] round
       *[other] rounds
    }
tourney-entered = Entered
tourney-loading = Waiting for the host…
tourney-standings = Standings
tourney-pairings = Pairings
tourney-crosstable = Crosstable
tourney-details = Details
tourney-no-entries = Nobody has entered yet.
tourney-no-rounds = No round has been paired yet.
tourney-games-left = { $count } { $count ->
        [one] game is
       *[other] games are
    } still in play.
tourney-winner = { $name } wins the tournament
tourney-winners = First place is shared: { $names }
tourney-own-place = Your rank: { $rank } of { $total } · Points: { $points }
tourney-own-entered = You have entered. When a round begins, you are taken to your board.
tourney-own-sitting-out = You sit the next round out, and score nothing in it.
tourney-own-withdrawn = You have withdrawn.
tourney-own-bye = You have a bye in round { $round }, and score a point.
tourney-own-real-board = { $place }. Play on the real board, and tell an organiser the result.
tourney-own-game = Your game is in play.
tourney-to-board = Go to your board
tourney-countdown = Round { $round } starts in { $time }.
tourney-enter = Enter the tournament
tourney-return = Return to the tournament
tourney-sit-out = Sit a round out
tourney-play-on = Play the round
tourney-withdraw = Withdraw
tourney-ask-withdraw = Withdraw from the tournament?
tourney-ask-withdraw-explained = You play no further rounds, unless you return. Your results stay, and a game in play goes on.
tourney-ask-leave-lobby = Leave the lobby?
tourney-ask-leave-lobby-explained = You are in a tournament, and lose on time any game that you miss. If you are not coming back, withdraw first.
tourney-host-closed = The host has shut down. The tournament goes on when the host is back.
tourney-organise = Organise
tourney-export = Export
tourney-projector = Projector
tourney-terms = What is played
tourney-small-print = The clocks start with the round. A player who does not come loses on time.
tourney-is-sitting-out = sits out
tourney-is-out = withdrawn
tourney-round = Round
tourney-earlier = Earlier rounds
tourney-later = Later rounds
tourney-board = Board
tourney-opens = Opens
tourney-replies = Replies
tourney-in-play = in play
tourney-absent = not paired
tourney-against = against { $opponent }, { $result }
tourney-cell = { $name }, round { $round }: { $what }
tourney-round-and-board = Round { $round } · Board { $board }
tourney-clock-runs-on = Your clock keeps running. You can come back to the game until your time is up.
tourney-away = { $name } is away from the board. Their clock runs on their turn.
tourney-game-waits = The game goes on when both players are back, or a minute after the host is.
tourney-double-forfeit = Double forfeit

## The projector

projector-loading = Waiting for the host…
projector-reconnecting = Reconnecting…
projector-paused = Play is paused
projector-standings = Standings
projector-entrants = Players
projector-board = Board
projector-real-board = On a real board
projector-how-to-enter = To play, join the lobby and enter the tournament.
projector-players = { $count } { $count ->
        [one] player
       *[other] players
    }
projector-points = Points: { $points }
projector-standing = { $rank }. { $name }, points: { $points }
projector-game = Board { $number }: { $first }, { $second }. Stones: { $count }

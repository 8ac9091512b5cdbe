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

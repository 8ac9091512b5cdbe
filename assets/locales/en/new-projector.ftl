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

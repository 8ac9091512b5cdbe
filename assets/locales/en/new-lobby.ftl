## into: network.ftl

lobby-games = Live games
lobby-no-games = Nobody is playing just now. Games appear here as soon as they start.
lobby-more-games = { $shown } of { $count } games. To watch another, find one of its players in the list.
lobby-no-seeks = Nobody is looking for a game. Post a challenge of your own, or challenge a player below.
lobby-nobody-found = Nobody of that name is online.
lobby-column-player = Player
lobby-column-rating = Rating
lobby-column-status = Status
lobby-column-clock = Clock
lobby-column-mode = Mode
lobby-column-games = Games
lobby-column-result = Result
lobby-column-opponent = Opponent
lobby-column-moves = Moves
lobby-column-date = Date
history-win = Win
history-loss = Loss
player-unrated = No rated games yet.
player-games = { $count } { $count ->
        [one] game
       *[other] games
    }
chat-empty = Nobody has said anything yet.

## remove: lobby-how-to
## remove: player-more
## remove: player-rank

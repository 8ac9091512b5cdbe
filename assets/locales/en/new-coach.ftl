## into: coach.ftl

only-fouls-left = Black has only fouls left, and must pass.
only-fouls-left-loses = Black has only fouls left, and must pass. White then wins { $means }.
proof-forces-pass = { $summary } The line stops where Black has only fouls left and must pass.
review-hopeless = { $played } changes little: no move was found that saves the game.
advice-block-other-side = block the { $pattern } from the other side, at { $point }
advice-block-instead = block the { $pattern } at { $point } instead
advice-pass = pass instead
stake-open = Counts for your rating against the AI, unless you take a hint or an undo.
stake-open-coached = Counts for your rating against the AI, unless you take a hint or an undo, or are warned of a move.
stake-aided = Not rated: you had a hint, an undo or a warning.
ask-aid-hint = Take a hint?
ask-aid-undo = Take your move back?
ask-aid-explained = This game will be unrated: it will not count for your rating or your results against the AI.
aid-play-unrated = Play unrated

## into: commands.ftl

cli-delays = These fours only delay it: { $points }.

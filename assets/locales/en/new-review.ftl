## into: coach.ftl
## remove: advice-make
## remove: review-new-puzzles

review-chances = Black's winning chances
review-prescribed = { $played } is a stone of the opening rule.
review-purpose = { $played } { $purpose }.
review-lets-win-from = { $played } lets { $color } win { $means }, starting at { $point }; { $advice }.
review-allows = { $played } allows { $point }, which { $purpose }. The winning chances fall from { $from }% to { $to }%; { $advice }.
review-too-soon = { $played } spends a threat for too little. The winning chances fall from { $from }% to { $to }%; { $advice }.
advice-purpose = better was { $point }, which { $purpose }
purpose-makes = makes { $ours }
purpose-stops = stops { $theirs }
purpose-both = stops { $theirs } and makes { $ours }
purpose-threatens = threatens to win { $means }
purpose-prevents = prevents the opponent's win { $means }
purpose-two-open-twos = makes two open twos at once
purpose-key-point = takes that point first
decision-color = Choice of colour
decision-offers = Fifth moves offered
decision-pick = Fifth move chosen
decision-color-unknown = At the choice of colour, Black's winning chances were { $to }%. The record does not say who chose what.
decision-color-good = Taking { $color } was sound, with winning chances of { $to }%.
decision-color-bad = Taking { $color } leaves winning chances of only { $to }%; the other colour had { $from }%.
decision-offers-good = The offers were well chosen: the weakest, { $point }, leaves Black { $to }%, and no others do much better.
decision-offers-bad = Offering { $point } lets White hold Black to { $to }%. The best offers, which include { $better }, leave { $from }%.
decision-pick-good = Keeping { $point } was sound: it gives White winning chances of { $to }%.
decision-pick-bad = Keeping { $point } gives White only { $to }%; { $better } was Black's weakest offer, and would have given { $from }%.
review-deepen = Deepen
review-effort = Searched with { $times }× the usual effort.
review-not-kept = The review could not be kept, and will be made again next time. { $why }
review-practise = Try the mistakes again
review-puzzles = Solve your puzzles
review-puzzles-from = { $count ->
        [one] Move { $numbers } became a puzzle
       *[other] Moves { $numbers } became puzzles
    }
review-is-puzzle = This mistake is now one of your puzzles.
retry-find = Find a better move
retry-find-win = Find the win
retry-task = Move { $number } was { $played }. Try another on the board; the record stays as it is.
retry-found = You found it
retry-answer = The answer
retry-best = { $point } is the move that the review prefers.
retry-as-good = { $point } is about as good as the review's own move.
retry-as-played = { $point } is the move from the game. Try another.
retry-misses = No forced win was found after { $point }. Try again.
retry-weaker = { $point } leaves winning chances of { $to }%, and there is better. Try again.
retry-show = Show the answer
retry-next = Next mistake
retry-finish = Finish
retry-end = Back to the review
retry-engine-hidden = The engine is hidden while you try again.

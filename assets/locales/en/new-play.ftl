## into: window.ftl

against-other-engine = Other engine
options-more = More options
options-fewer = Fewer options
next-level = Play level { $level }
result-rating = Rating { $rating } ({ $change })
table-close = Close

## into: openings.ftl

opening-two-more-short = Two more
opening-offer-ten-short = Offer ten
note-swapped = Swap, to { $color }
note-kept = No swap, stays { $color }
note-two-more = Two more stones
note-named = Fifth moves to offer: { $count }
note-offered = Offered: { $points }

## into: coach.ftl

lesson-done = Finished
lesson-up-next = Up next
lesson-steps = { $done } of { $total } done
puzzles-any-rule = Any rule
puzzles-count = Puzzles: { $count }
puzzles-defence-explained = Find the only move that stops a forced win.
puzzle-next = Next puzzle
puzzle-analyse = Open in analysis
puzzle-failed = Finished, but not at the first try
solution = Solution
solution-step = Solution: move { $step } of { $total }
solution-back = Previous move
solution-on = Next move
progress-ratings = Ratings
progress-by-level = By level
progress-own-puzzles = Your puzzles
progress-mistakes = Mistakes
progress-totals = Won { $won } · drawn { $drawn } · lost { $lost }
progress-solved = At the first try: { $solved } of { $tried }
progress-no-results = Your rating will be charted here after your next rated game against the AI.
progress-no-puzzles = Your rating will be charted here after your first puzzle.
progress-earlier = Earlier
progress-games = Games
progress-won = Won
progress-drawn = Drawn
progress-lost = Lost
progress-score = Score
progress-theme = Theme
progress-tried = Tried
progress-first-try = Solved
progress-share = Share
progress-source = From
progress-source-own = Your game
progress-source-shipped = Rated { $rating }
progress-streak = In a row
progress-due = Due
progress-due-now = Now
progress-due-today = Today
progress-times = Times

## remove: progress-results

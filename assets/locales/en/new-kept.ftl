## into: study.ftl

kept-analysis = Kept analysis
kept-depth = Kept · depth { $depth }
kept-proved = Kept · proved: { $color } wins
kept-some-moves = Kept · some moves only
kept-mark-win = W
kept-mark-loss = L
kept-hide-marks = Hide kept results on the board
kept-show-marks = Show kept results on the board
kept-deepen = Deepen line
kept-subtree = Analyse subtree
kept-deepen-explained = Searches every position of the line on show, from its last move back to the first.
kept-subtree-explained = Searches this position and every variation after it, from their ends back.
kept-job-explained = What is known deeply enough is skipped. You can go on browsing, and stopping loses nothing.
kept-to-depth = To depth { $depth }
kept-job-progress = Analysing to depth { $depth }: { $done } of { $total }
kept-stop = Stop
kept-job-done = The analysis is done. Positions searched: { $searched }. Already known: { $known }.
kept-job-stopped = The analysis stopped at { $done } of { $total }. Start it again to go on from there.
kept-size = Positions: { $count } · { $size } MB
kept-counting = Counting…
kept-in-memory = The file cannot be used, so this lasts only until the window closes.
kept-clear = Clear…
ask-clear-kept = Clear all kept analysis?
ask-clear-kept-explained = Every score and proof is lost for good. Your records, comments and reviews stay.

## remove: analysis-resume
## remove: analysis-explained
## into: coach.ftl
ask-fifth-moves = Fifth moves
analysis-find-fifth-moves = Best fifth moves
analysis-offers = Offers ({ $rule })
analysis-switch = Engine on or off (Space)
key-engine = Engine on or off
analysis-off-explained = Switch the engine on to see its best lines.
analysis-menu = Questions and engine settings
analysis-depth-alone = Depth { $depth }
analysis-waiting = Waiting
analysis-finished = Finished
analysis-done = Done
analysis-proved = Proved:
analysis-black-chance = Black's winning chances: { $percent }%
analysis-line-count = Lines
analysis-fewer = Fewer
analysis-more = More
analysis-engine = Engine
analysis-engines-none = You can add other engines in Settings.
analysis-engines-explained = Another engine gives the best lines. Tengen answers the other questions, and searches when moves are left out.
analysis-choose-points = Exclude moves, or search only some
analysis-choose-explained = Choose points on the board. Choose one again to free it.
analysis-exclude = Exclude
analysis-only = Only these
analysis-exclude-point = Exclude { $point }
analysis-only-point = Search only { $point }
analysis-excluded = Without { $points }
analysis-only-these = Only { $points }
analysis-clear = Search all moves
analysis-all-excluded = Every move is excluded. Free one, or search all moves.
## into: commands.ftl
cli-all-excluded = --exclude leaves no move to search, as it also leaves out moves that are the same by symmetry. Exclude fewer.

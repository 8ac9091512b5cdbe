## into: problems.ftl

program-not-added = { $name } is not among your engines. Add it, and try again.
program-not-found = There is no program at { $path }. Give the path of the engine’s own file, whose name usually starts with “pbrain-”.
program-cannot-start = { $name } could not be started: { $cause }. Check that it is a program for this system, and is allowed to run.
program-exited = { $name } has crashed or quit. Check that all its files are in its folder, and try again.
program-silent = { $name } gave no answer in { $seconds } s, and was stopped. Try again, or check that it speaks the Gomocup protocol.
program-flooded = { $name } printed without end, and was stopped. Turn off its debugging output, and try again.
program-refuses-rules = { $name } does not play this rule or on this board: “{ $text }”. Choose another rule, size or engine.
program-unexpected = { $name } answered “{ $text }” instead of a move, and was stopped. Try again, or use another engine.
program-illegal = { $name } played an illegal move, and was stopped. { $why } Try again, or use another engine.

## into: window.ftl

engines-title = Other engines
engines-manage = Add or remove engines
engines-add-one = Add an engine
engines-explained = Any Gomocup engine on this computer, such as Rapfi, can be your opponent or analyse for you.
engines-path = The engine’s program
engines-path-hint = Type or paste its path
engines-browse = Browse…
engines-add = Add
engines-trust = Adding a program runs it, so add only those that you trust.
engines-trying = Trying the engine…
engines-added = { $name } is ready to play and to analyse.
engines-yours = Your engines
engines-remove = Remove { $name }
engines-ask-remove = Remove { $name }?
engines-ask-remove-explained = Its files stay on this computer, and your games against it are kept.
engines-remove-confirm = Remove
engines-opening-is-ours = Tengen takes the engine’s steps in the opening, and the engine plays from there.
engines-try-again = Try again
engines-use-own-ai = Let Tengen play
engines-game-kept = The game is kept, and waits for you.
turn-engine = { $name } is thinking…

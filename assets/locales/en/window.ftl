### The screens.

title = Tengen
tagline = Five in a row: Gomoku and Renju
pair = { $first } · { $second }
back = Back
cancel = Cancel
dismiss = Dismiss
quit = Quit
you = You
switch-to-3d = 3D board (V)
switch-to-2d = 2D board (V)

## Menu and set-up

menu-play = Play
menu-continue = Continue
menu-online = Online
menu-study = Study
menu-solo-terms = { $rule } · { $color } · { $level }
new-game = New game
start = Start
against-ai = Against the AI
two-players = Two players
level = Level
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-number = Level { $level }
level-child = A first opponent, which misses most threats.
level-beginner = Overlooks broken and distant threes.
level-classic = Answers every three, but makes no plans.
level-casual = Looks a little way ahead, and learns from its losses.
level-club = Sets traps, and finds short forced wins.
level-master = Reads deeply, and rarely misses a forced win.
level-full = Full strength, and stronger with more time.
ai-name = AI ({ $level })
think-time = Thinking time
think-less = Less time
think-more = More time
seconds = { $seconds } s
your-color = Your colour
color-random = Random
rule = Rule
fouls = Black's fouls
board = Board
board-size = { $lines }×{ $lines }
board-smaller = Smaller board
board-larger = Larger board

## Saved games

saved-games = Saved games
saves-none = No games are waiting. Every move is saved as you play, and a game that you leave unfinished appears here.
move-count = { $count } { $count ->
        [one] move
       *[other] moves
    }
resume = Resume
delete = Delete

## Hosting and joining

host-game = Host a game
host-explained = Others join your computer, which referees every game.
host-start = Start hosting
join-game = Join a game
join = Join
joining = Connecting…
your-name = Your name
name-hint = What others will see
address = Or an invite or address
address-hint = Paste or type it
port = Port (TCP and UDP)
port-invalid = A port is a number up to 65535.

## Lobby and challenges

lobby = Lobby
lobby-address = Copy an invite for others
lobby-address-loopback = It works on this computer only.
lobby-online = { $count } online
lobby-free = Ready to play
lobby-challenged = Challenge sent
lobby-playing = Playing { $name }
lobby-alone = Nobody else is here yet.
copy = Copy the invite
player-name = { $name }
player-left = { $name } has left.
opponent = Your opponent
challenge = Challenge
challenge-send = Send challenge
challenge-waiting = Waiting for { $name }
challenge-received = { $name } challenges you
challenge-rematch = { $name } offers a rematch
challenge-declined = { $name } declined your challenge.
challenge-withdrawn = { $name } withdrew the challenge.
challenge-unanswered = { $name } did not answer in time.
challenge-expired = The challenge from { $name } has expired.
challenge-busy = { $name } has started another game.
you-play = You play { $color }
colors-by-chance = Random colours
accept = Accept
decline = Decline
withdraw = Withdraw

## The game

turn-yours = Your move
turn-ai = The AI is thinking…
moves-none = No moves yet
result-you-win = You win
game-stopped = Game stopped
game-stopped-explained = The host is out of reach.
browsing = Move { $number }
browsing-explained = You are looking back. Click the board to return to the game.
confirm-explained = Click { $point } again to play it.
undo = Undo
resign = Resign
claim-foul = Claim a foul
rematch = Rematch
to-lobby = Back to the lobby
to-menu = Back to the menu

## Hints

hint = Hint
hint-coming = Looking for a good move…
hint-point = Try { $point }
hint-wins = { $point } wins by force
hint-makes = It makes { $ours }.
hint-answers = It answers { $theirs }.
hint-both = It answers { $theirs } and makes { $ours }.
hint-quiet = It makes no threat yet, but takes a useful point.
tactic-open-two = an open two
tactic-closed-three = a closed three
tactic-open-three = an open three
tactic-run-of-fours = a threat to win by consecutive fours
tactic-double-three = a double three
tactic-four = a four
tactic-four-three = a four-three
tactic-foul-trap = a four that Black may not block
tactic-double-four = a double four
tactic-open-four = an open four
tactic-five = five in a row
tactic-threat-of = the threat of { $tactic }

## Questions

ask-resign = Resign?
ask-leave = Leave the game?
ask-quit = Quit Tengen?
ask-stop-hosting = Stop hosting?
ask-delete = Delete this game?
ask-you-lose = You will lose this game.
ask-color-loses = { $color } will lose this game.
ask-games-end = { $count } { $count ->
        [one] game is
       *[other] games are
    } in play on your host. Play will be adjourned until you host again.
ask-clear-memory = Clear the AI's memory?
ask-clear-memory-explained = It will forget all that it has learned from its losses.
ask-delete-explained = It cannot be brought back.
leave = Leave
stop-hosting = Stop hosting

## Settings

settings = Settings
language = Language
language-name = English
language-system = System
theme = Theme
theme-dark = Dark
theme-light = Light
wood-kaya = Kaya
wood-maple = Maple
wood-cherry = Cherry
graphics = Graphics
graphics-auto = Auto
graphics-low = Low
graphics-medium = Medium
graphics-high = High
graphics-lowered = Lowered to { $quality } to suit this computer.
volume = Volume
view-2d = 2D
view-3d = 3D
coordinates = Coordinates
move-numbers = Move numbers
sound = Sound
confirm-moves = Click twice to place
learning = The AI learns from losses
learning-count = Remembered: { $count } of { $most }
learning-clear = Clear
learning-learned = The AI has found the move that lost it the game, and will remember it.

ask-guests-leave = { $count } { $count ->
        [one] guest is
       *[other] guests are
    } in your lobby, and will be disconnected.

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

against-other-engine = Other engine
options-more = More options
options-fewer = Fewer options
next-level = Play level { $level }
result-rating = Rating { $rating } ({ $change })
table-close = Close

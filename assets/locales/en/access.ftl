### Playing by keyboard, by touch and with a screen reader.

## Settings

theme-contrast = Contrast
wood-plain = Plain
scale = Interface size
scale-smaller = Smaller interface
scale-larger = Larger interface
scale-limited = This window has room for { $percent }%. Enlarge it for more.
reduced-motion = Reduce motion
# Shown in English alone, because the other language cannot be drawn.
font-missing = { $language } cannot be shown, as no font on this system has it. Install one, such as Noto Sans CJK.

## Typed and tapped moves

typed-row = Now type the row.
typed-enter = Press Enter to play it.
typed-off-board = This point is not on the board.
typed-stone = { $color } has a stone here.
confirm-tap = Tap { $point } again to play it.
show-whole-board = Show the whole board

## Spoken by a screen reader

spoken-board = Board, { $lines } by { $lines }. Black: { $black }. White: { $white }.
spoken-none = no stones
spoken-move = Move { $number }: { $color }, { $point }
spoken-stone = { $point }, { $color }
spoken-forbidden = Forbidden to Black: { $points }.
spoken-offers = On offer: { $points }.

## The sheet of shortcuts

keys-playing = Playing
keys-board = The board
keys-records = Records
keys-everywhere = Everywhere
keys-explained = A letter that names a column starts a move. Hold Shift to use it as a shortcut.
key-move = Type a move and play it
key-turn = Turn the 3D board
key-zoom = Zoom the 3D board
key-ends = First or last move
key-copy = Copy the position
key-redo = Undo or redo an edit
key-delete = Delete from this move on
key-focus = Next or previous control
key-press = Press the control
key-scroll = Scroll
key-sheet = This sheet
keys = Keyboard shortcuts
key-view = Switch between 2D and 3D
key-reset = Reset the 3D camera
key-browse = Step through the moves
orbit-explained = In 3D, drag to turn the board and scroll or pinch to zoom.
key-variations = Change the variation
key-open = Open a record

key-full-screen = Full screen

key-forks = Previous or next fork

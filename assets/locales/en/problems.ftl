### Refusals and failures. Each names its cause and, where there is one, the next step.

refusal-not-understood = The host did not understand that; it may run an older Tengen.
refusal-not-your-game = You have no seat in that game.
refusal-not-your-turn = It is not your turn.
refusal-stale = The board changed before that move arrived.
refusal-nothing-to-undo = You have no move to take back.
refusal-undo-is-offline = Moves cannot be taken back in a networked game.
refusal-false-claim = There is no foul to claim.
refusal-too-fast = Too many requests at once; try again.
refusal-player-gone = That player has left.
refusal-player-busy = That player is in a game.
refusal-you-are-busy = Finish your game first.
refusal-own-challenge = You cannot challenge yourself.
refusal-challenge-gone = That challenge is no longer open.
refusal-too-many-challenges = You have too many open challenges; withdraw one first.

name-empty = The name is empty. Type one first.
name-too-long = The name is too long: it may have { $limit } characters.
name-hidden-character = The name holds an invisible or control character. Type it afresh.
name-taken = Somebody on this host already has that name. Choose another.
version-host-newer = The host runs a newer Tengen. Update yours to join.
version-host-older = The host runs a Tengen too old for this one. Ask for it to be updated.

listen-port-in-use = Port { $port } is in use by another program. Close that one, or choose another port.
listen-port-denied = The system does not allow port { $port }. Choose another above 1023.
listen-not-ours = { $address } is not an address of this computer.
socket-failed = The network cannot be used: { $cause }
join-no-address = The address is empty. Type the one that the host gave you.
join-bad-address = "{ $address }" is not an address. Type a name or an IP address, then :PORT if the host gave one.
join-unknown-host = No computer named { $address } was found. Check the spelling and your connection.
join-no-answer = No answer from { $address }. Check the address, that the host is running and its firewall lets UDP in, and that both clocks are right.
join-full = The host is full. Try again later.
host-closed = The host has shut down.
connection-silent = The host is not answering. Waiting for it…
connection-lost = The connection is lost: the host stopped answering.
connection-dropped = The host closed the connection.
connection-nonsense = The host sent something impossible, so the connection was closed.

save-damaged = This saved game is damaged: its moves cannot be read.
save-newer = A newer Tengen saved this game. It is left as it is; update to open it.
storage-in-use = Another Tengen is using the data folder { $path }.
storage-newer = { $path } is from a newer Tengen, and is left as it is.
storage-damaged = { $path } is damaged ({ $cause }), and is left as it is.
storage-set-aside = A damaged file was set aside as { $path }. Tengen starts afresh without it.
storage-full = The disk that holds the data folder is full.
storage-read-only = { $path } is read-only.
storage-unwritable = Cannot write to { $path } ({ $cause }).
storage-play-on = { $why } You can play on, but nothing is saved there.
storage-recovered = Saving works again, and your games are stored.
no-data-folder = This system has no home folder for data. Name one with --data-dir.

cannot-start = Tengen could not start: { $cause }
no-display = There is no display to open a window on. Run Tengen on a desktop, or use tengen-server, which needs none.
no-graphics = No usable graphics were found. Update the graphics driver; on Linux, install a Vulkan driver such as mesa-vulkan-drivers.
graphics-failed = The graphics driver failed. Your games are saved; start Tengen again.
crashed = Tengen stopped because of a fault of its own: { $cause }
font-missing = Chinese cannot be shown, as no font on this system has it. Install one, such as Noto Sans CJK.

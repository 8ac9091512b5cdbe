### Refusals and failures. Each names its cause and, where there is one, the next step.

refusal-not-understood = The host did not understand that; it may run an older Tengen.
refusal-not-your-game = You have no seat in that game.
refusal-not-your-turn = It is not your turn.
refusal-stale = The board changed before that move arrived.
refusal-nothing-to-undo = You have no move to take back.
refusal-undo-is-offline = In a networked game, ask your opponent to let you take a move back.
refusal-false-claim = There is no foul to claim.
refusal-too-fast = Too many requests at once; try again.
refusal-player-gone = That player is not here.
refusal-player-busy = That player is in a game.
refusal-you-are-busy = Finish your game first.
refusal-own-challenge = You cannot challenge yourself.
refusal-challenge-gone = That challenge is no longer open.
refusal-too-many-challenges = You have too many open challenges; withdraw one first.

name-empty = The name is empty. Type one first.
name-too-long = The name is too long: it may have { $limit } characters.
name-hidden-character = The name holds an invisible or control character. Type it afresh.
name-taken = That name belongs to somebody else on this host. Choose another, or if it is yours, ask the host to release it.
version-host-newer = The host runs a newer Tengen. Update yours to join.
version-host-older = The host runs a Tengen too old for this one. Ask for it to be updated.

listen-port-in-use = Port { $port } is in use by another program. Close that one, or choose another port.
listen-port-denied = The system does not allow port { $port }. Choose another above 1023.
listen-not-ours = { $address } is not an address of this computer.
socket-failed = The network cannot be used: { $cause }
join-no-address = The address is empty. Type the one that the host gave you.
join-bad-address = "{ $address }" is not an address. Paste the whole invite, or type a name or an IP address, then :PORT if the host gave one.
join-unknown-host = No computer named { $address } was found. Check the spelling and your connection.
join-no-answer = No answer from { $address }. Check the address, that the host is running, and that its firewall and router let its TCP port in.
join-full = The host is full. Try again later.
host-closed = The host has shut down.
connection-lost = The host has been out of reach for ten minutes. Join it again to resume your game.
connection-protocol-error = The host sent something impossible, so the connection was closed.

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
crashed = Tengen stopped because of a fault of its own. Your game is saved, and will be there when you start it again. { $log }
crash-logged = The details are in { $path }
crash-not-logged = No log could be written; the fault was: { $cause }

## Joining

join-needs-password = This host has a password. Type it, and join again.
join-wrong-password = The password is wrong.
join-banned = The host has banned this name or address.
join-too-many-tries = Too many wrong passwords have come from your network. Wait a minute.
join-too-many-from-address = Too many players have joined from your network. Try again in a minute.
join-storage = The host cannot save games just now, so it lets nobody in. Try again later.
join-busy = The host disconnected at once. It may be too busy, or not be a Tengen host.
join-changed = This is not the host that you expected at this address: its key is different. It may have been set up afresh, or somebody may be posing as it. Nothing was sent to it. Ask its owner for a new invite.
connection-kicked = The host has removed you from the lobby.
connection-replaced = You have joined this host again from another window.
connection-reconnecting = The host is out of reach. Reconnecting…
host-closed-adjourned = The host has shut down. Your game is adjourned, and goes on when the host is back.

## At the table

refusal-bad-clock = A clock runs from one second to one day.
refusal-paused = Play is paused.
refusal-seat-is-held = Your opponent's seat is still held.
refusal-offer-gone = That offer no longer stands.
refusal-already-offered = No more offers can be made on this move.
refusal-not-in-rated-game = That is not possible in a rated game.
refusal-game-gone = The host has no such game.
refusal-too-many-adjourned = You have ten adjourned games. Finish one first.
refusal-chat-too-long = A message may have { $limit } characters.
chat-off = The host has turned chat off.

## Hosting

host-paused = Play is paused, because the host cannot save it: { $why } No clock is running.
listen-storage = Hosting needs a data folder that can be written: { $why }
fault-full = its disk is full.
fault-read-only = its disk is read-only.
fault-other = its disk fails ({ $cause }).
router-not-found = No router answered. UPnP may be off in its settings; you can forward the ports there by hand.
router-refused = The router refused ({ $cause }). Forward the ports by hand in its settings.
router-not-public = The router's own address, { $address }, is not on the internet: another router or your provider stands in between. Let somebody else host.

refusal-too-late-to-abort = Both players have moved, so the game cannot be aborted.

join-local-only = This host lets in only its own network. Ask them to choose “Open to the internet” in the Host tab.

handover-online = Tengen was started again, but you are on a host. Leave the lobby first. An invite waits under Join a game.
handover-unanswered = Another Tengen is using the data folder { $path }, and does not answer. Close it, or choose another folder with --data-dir.
listen-damaged-key = The host's private key in { $path } is damaged. Restore that file from a backup.
storage-with-cause = { $what } The cause: { $cause }

link-not-a-link = This is not a Tengen link. Copy the whole link that you were sent, and paste it again.
link-cut-off = This link is cut off. Copy it again to its very end, or ask for it to be sent again.
link-mistyped = This link is mistyped: a character in it is wrong. Copy and paste it rather than typing it, or ask for it again.
link-newer = This link was made by a newer Tengen. Update Tengen, and open the link again.
join-link-withdrawn = This link has been withdrawn. Ask whoever sent it for a new one.
join-needs-link = This game is only for those who have its link. Ask the host for the link.
join-relay-down = The relay { $relay } does not answer. Check your internet connection and try again. If it stays down, ask for a link with another relay.
join-host-offline = { $name } is offline. Ask them to open Tengen, and then try the same link again.
join-not-on-this-network = { $name } is offline, or not on your network. This link works only on their own network: join it and try again, or ask for a link that works over the internet.
relay-bad-address = "{ $address }" is not a relay's address. Type the whole URL, such as http://club.example:3340.

program-not-added = { $name } is not among your engines. Add it, and try again.
program-not-found = There is no program at { $path }. Give the path of the engine’s own file, whose name usually starts with “pbrain-”.
program-cannot-start = { $name } could not be started: { $cause }. Check that it is a program for this system, and is allowed to run.
program-exited = { $name } has crashed or quit. Check that all its files are in its folder, and try again.
program-silent = { $name } gave no answer in { $seconds } s, and was stopped. Try again, or check that it speaks the Gomocup protocol.
program-flooded = { $name } printed without end, and was stopped. Turn off its debugging output, and try again.
program-refuses-rules = { $name } does not play this rule or on this board: “{ $text }”. Choose another rule, size or engine.
program-unexpected = { $name } answered “{ $text }” instead of a move, and was stopped. Try again, or use another engine.
program-illegal = { $name } played an illegal move, and was stopped. { $why } Try again, or use another engine.

### The game in a browser, and serving it. What shows while it loads is in web/index.html.

## Serving the page, from the window or a server

serve-switch = Serve the game to browsers
serve-link = To play in a browser on this network, with nothing to install
serve-copy = Copy the browser game's address
serve-project = Enlarge the QR code
serve-qr-code = QR code of the browser game
serve-no-network = Browsers cannot join, as this computer is on no network. Connect it, and host again.
serve-failed = The game cannot be served to browsers. { $why }
serve-bad-url = "{ $address }" is not a page's address. Type the whole URL, such as https://club.example/.
bundle-missing = The browser game was not found.
bundle-not-in = The browser game is not in { $path }.
bundle-other-version = The browser game in { $path } is for another version of Tengen.
bundle-damaged = A file of the browser game is missing or damaged: { $path }.
bundle-how-to-get = { $why } Build it with scripts/web --build, or use a release package.

## Joining from a page

join-named = Join { $name }
join-named-explained = Play and watch with the others there
join-link = A link that you were sent
join-link-explained = Links are made in Tengen on a computer, under Play a friend or in its lobby.
join-only-by-link = A browser can join only by a link. Paste the whole link, or ask the host for its web address and open that.
join-page-no-answer = No answer from { $address }. Check your connection and that the host is running, and try again.
join-websocket-refused = The host serves this page, but would not open a connection for the game. It may be too busy, so try again. If it has a proxy, that must let WebSockets through.
join-page-no-relay = This link names no relay, so this page cannot reach { $name }. Ask for a link that works over the internet, or open this one in Tengen on a computer in their network.
join-plain-relay = This page came over HTTPS, so the browser will not let it use the relay { $relay }, which has no HTTPS. Ask for a link with an HTTPS relay, or open this one in Tengen on a computer.
version-page-older = The host runs a newer Tengen than this page. Reload the page, and join again.
version-loading = Loading the version of Tengen that this host runs…
link-newer-than-page = This link was made by a newer Tengen than this page. Reload the page, and open the link again.

## What is downloaded later: the engine and fonts

worker-not-loaded = The engine could not be downloaded. Check your connection, and try again.
worker-crashed = The engine stopped unexpectedly. Try again, and reload the page if it keeps happening.
worker-no-move = The AI cannot move, because the engine is not running.
font-not-fetched = The font for { $language } could not be downloaded. Check the connection, and reload the page.

## Records and the clipboard

library-empty-page = Every game that you finish is kept here, in this browser. You can also open a record from a file, or paste one.
library-damaged-game-page = The library's copy of that game is damaged, and can only be deleted.
library-export-damaged-page = Damaged games that were left out: { $count }. They can only be deleted.
save-to-download = As a download named { $name }.
saved-by-download = { $name } goes to your browser's downloads.
copy-by-hand = This browser would not copy the text. Select it here and copy it.
paste-by-hand = Paste the text here: press Ctrl+V, or touch and hold the box.

## When nothing is being saved

browser-storage-play-on = Nothing is being saved, but you can play on. { $why }
browser-storage-second-tab = Another tab of Tengen has your games and settings. To save here, close that tab and reload this page.
browser-storage-full = The browser's storage is full. Free some space on this device, or export your data in Settings.
browser-storage-refused = The browser does not let this page store data. Allow that in the browser, or export your data in Settings.
browser-storage-unread = Your saved data could not be loaded, and is left as it is. Reload this page to try again.

## Exporting the player's data

backup = Your data
backup-explained = This browser keeps your games, settings and progress for this site's address alone, and may clear them. Export them to keep a copy or to move them.
backup-replaced = Data from before import { $number }…
ask-backup-export = Export your data?
backup-holds-identity = The file holds your identity: whoever has it can play under your names. Keep it to yourself, and never give it to a page that someone else hosts.
backup-export = Export
backup-export-without-identity = Export without my identity

## Importing it

ask-backup-import = Replace your data?
ask-backup-import-explained = The file's games, library, settings and progress take the place of those here, and the page reloads. What they replace is kept, and Settings offers it for export.
backup-replaces-identity = Your identity here is replaced too.
backup-keeps-identity = Your identity here stays as it is.
backup-hosted = A host serves this page, so no identity or link is imported.
backup-not-imported = Nothing was imported. { $why }
backup-unreadable = The file cannot be read ({ $cause }).
backup-too-large = The file is over { $size } MB, which is too large to import.
backup-not-a-backup = The file is not an export of Tengen's data, or it is cut short.
backup-newer = The file is from a newer Tengen.
backup-empty = The file holds nothing that this page can take.
backup-damaged = A part of the file is damaged ({ $name }).

### Clocks, and the screens of networked play.

## Clocks

clock = Clock
clock-none = None
clock-total = Sudden death
clock-bonus = Increment
clock-per-move = Per move
clock-each-player = Each player has
clock-each-move = Each move may take
clock-added = Each move adds
clock-name-none = No clock
clock-name-total = { $time } each
clock-name-bonus = { $time } + { $seconds } s
clock-name-per-move = { $seconds } s a move
running-score = Score { $points }

## Finding a host

password = Password
password-hint-host = Optional
announce = Show on the local network
hosts-near = On your network
hosts-none = Looking for hosts… None so far.
hosts-recent = Recent
join-trust = Trust the new key and join

## The lobby

rated = Rated
unrated = Not rated
anybody = Anybody
seeks = Looking for a game
seek-new = Look for a game
seek-post = Post in the lobby
seek-waiting = Waiting for an opponent
watch = Watch
adjourned-games = Your adjourned games
adjourned-awaited = Waiting for you
lobby-search = Find a player
page = Page
page-previous = Previous page
page-next = Next page
chat = Chat
chat-unread = Chat •
chat-hint = Say something
ranks = Ratings
ranks-look-up = Look up a name
ranks-none = Nobody has played a rated game under this rule yet.
ranks-explained = A question mark means that few games stand behind a rating.
player-rated = { $name } ({ $rating })
mute = Mute their chat
history = Recent games
history-none = No finished games.
history-won = Beat { $name }
history-lost = Lost to { $name }
history-drew = Drew with { $name }

## The host's controls

host-tab = Host
reach-local = It works on your own network only. To let in players from the internet, see the Host tab.
reach-public = The first works from the internet, if your firewall lets in TCP and UDP port { $port }.
reach-named = The first works from the internet, if your router forwards TCP and UDP port { $port } to this computer.
reach-forwarded = The first works from the internet: your router forwards it.
router-open = Open to the internet
router-explained = Lets in players from the internet for as long as you host, and asks your router (UPnP) to forward the ports.
router-asking = Asking the router…
router-open-at = The router forwards the ports from { $address }.
public-name = Public name for the invite
public-name-hint = Such as club.example
kick = Kick
ban = Ban
unban = Unban
bans = Bans
bans-explained = To kick or ban somebody, or to release a lost name, open their page from the list of players or from Ratings.
release = Release the name
ask-ban = Ban { $name }?
ask-ban-explained = Nobody can then join under that name, or from the address that they are using now.
ask-release = Release the name { $name }?
ask-release-explained = The next player to join under it gets it, with its ratings and games.
ask-seat-held = Your seat is held for 90 seconds of your turn. After that, your opponent may claim the win.

## At the table

moves = Moves
offer-take-back = Ask to take back
offer-hints = Propose hints for both
offer-adjourn = Propose to adjourn
offer-draw = Offer a draw
offer-waiting = Waiting for { $name } to answer your offer.
offer-lapsed = Your offer was not taken.
offered-draw = { $name } offers a draw.
offered-take-back = { $name } asks to take their last move back.
offered-adjourn = { $name } proposes to adjourn, and to finish the game another time.
offered-hints = { $name } proposes that you may both use hints.
away-held = { $name } has lost the connection. Their seat is held for { $time }.
away-not-counting = { $name } has lost the connection. Their seat is held for { $time } of their own turn.
away-too-long = { $name } has not come back. You can claim the win, adjourn, or go on waiting.
adjourn = Adjourn
claim-win = Claim the win
adjourned = Adjourned
adjourned-explained = It goes on once both players are back at the table.

abort = Abort the game
abort-countdown = The game is aborted in { $time } unless { $name } moves.
abort-countdown-yours = Move within { $time }, or the game is aborted.
away-before-start = { $name } has lost the connection. Until both have moved, the game can be aborted with no result.

reach-unforwarded = Players from the internet are let in, but this invite is for your own network. Forward TCP and UDP port { $port } on your router, and type your public name in the Host tab.
router-retrying = Players from the internet are let in if they can reach you. Tengen keeps asking the router.
public-name-explained = While a public name is here, your games are open to the internet.

password-for = Password for { $address }
name-wanted = Choose the name under which you will play on { $address }. Tengen remembers it, and you can change it in Settings.

friend-play = Play a friend
friend-local = This network only
friend-replaces-link = A new link withdraws your last one.
friend-ask-leave = Leave for the menu?
friend-ask-adjourns = The game is adjourned, and your link does not work until you return.
friend-ask-disconnects = Everybody who came by your link is disconnected.
friend-ask-closes = Nobody can accept your link until you return.
friend-way-back = To come back, choose "Return to your game" on the menu.
link-create = Create the link
link-another = Make a new link
link-paste = Paste a link
link-copy = Copy
link-withdraw = Withdraw the link
link-ask-withdraw = Withdraw the link?
link-withdraw-cost = It stops working for good, for everybody who has it.
link-withdraw-confirm = Withdraw it
link-yours = Your link
link-copy-yours = Copy your link
link-send = Send this link to a friend. The game starts as soon as they accept.
link-for-spectators = Anybody else who opens this link watches. Your friend needs it to reconnect, so leave it open until you have finished.
link-withdrawn = The link is withdrawn. Nobody can join by it any more.
link-replaced = The link is replaced. Send the new one to those who are still welcome.
link-port-changed = The port that your link named is no longer free, so the link has changed. Send it to your friend again.
link-qr-code = QR code of the link
link-preparing = Making the link…
link-local = It works on this network only.
link-relay-connecting = Connecting to the relay…
link-relay-connected = The relay is connected: the link works from anywhere.
link-relay-unreachable = The relay does not answer, so the link works on this network only. Tengen keeps trying. Check your internet connection, or name another relay in Settings and make a new link.
link-lobby-explained = A link lets its holders into this lobby from anywhere, with no port to open.
link-reopen = Open the lobby's link too
without-relay = Without a relay
ask-ban-link = Whoever has your link can come back under another name. If you replace it, everybody needs the new one to join or to reconnect.
ban-and-replace = Ban, and replace the link
relay-none = No relay is contacted. Both of you must be on the same network.
relay-public = This uses a public relay, run by the makers of iroh.
relay-own = This uses the relay at { $relay }.
relay-explained = { $whose } It can see your internet addresses, and when and how much you send, but no names, moves or chat.
relay-setting = Your club's relay
relay-setting-hint = Such as http://club.example:3340
relay-setting-explained = For the links that you make. If it is empty, they use iroh's public relays.
relay-setting-fixed = Set by --relay. To change it, start Tengen without that flag.
relay-setting-bad = The relay in Settings is not a URL. Correct it there, or empty it to use the public relays.
invitation = Invitation
invitation-to-game = { $name } invites you to a game
invitation-to-lobby = { $name } invites you to their lobby
invitation-lobby-explained = There you can challenge other players, watch their games and chat.
invitation-again = Try again
invitation-view = View
invitation-no-game-yet = Connected. Waiting for the game to begin…
invitation-waits = { $name } has invited you. You can answer after this game.
invitation-own = That is your own link. Send it to whoever you want to play.
invitation-accepted = You have already accepted this link.
return = Return to your game
return-against = Against { $name }
return-to-link = Opens your link again
return-needs-password = Your lobby had a password, which Tengen does not store. Type it again, and start hosting.
return-forget = Remove
return-ask-forget = Remove this from the menu?
return-forget-game = The game stays with its host. To finish it, you would have to go there again yourself.
return-forget-link = Your link is withdrawn, and an unfinished game on it cannot be resumed.
path-direct = Direct, { $ms } ms
path-direct-tcp = Direct by TCP, { $ms } ms
path-relayed = Relayed, { $ms } ms
watching = { $count } watching
missed-game = A game ended while you were away, and is now in your library: { $result }.
invitation-host-must-return = If they have left the link's screen or restarted, they need to choose "Return to your game" on their menu.

lobby-games = Live games
lobby-no-games = Nobody is playing just now. Games appear here as soon as they start.
lobby-more-games = { $shown } of { $count } games. To watch another, find one of its players in the list.
lobby-no-seeks = Nobody is looking for a game. Post a challenge of your own, or challenge a player below.
lobby-nobody-found = Nobody of that name is online.
lobby-column-player = Player
lobby-column-rating = Rating
lobby-column-status = Status
lobby-column-clock = Clock
lobby-column-mode = Mode
lobby-column-games = Games
lobby-column-result = Result
lobby-column-opponent = Opponent
lobby-column-moves = Moves
lobby-column-date = Date
history-win = Win
history-loss = Loss
player-unrated = No rated games yet.
player-games = { $count } { $count ->
        [one] game
       *[other] games
    }
chat-empty = Nobody has said anything yet.

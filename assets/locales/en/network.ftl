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
player-rank = { $rule }: { $rating }, from { $count } { $count ->
        [one] game
       *[other] games
    }
player-more = Ratings, games and more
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

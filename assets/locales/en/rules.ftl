### Terms and errors of the rules.

black = Black
white = White
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-caro-overline = Caro (6+)
rule-freestyle-explained = Five or more in a row win.
rule-standard-explained = Exactly five in a row win; six or more do not.
rule-renju-explained = Five in a row win. Black may not make a double three, double four or overline.
rule-caro-explained = Exactly five in a row win, unless enemy stones block both ends.
rule-caro-overline-explained = Five in a row win, unless enemy stones block both ends. Six or more always win.
fouls-refuse = Refused
fouls-lose = Lose
fouls-claim = Claimed
fouls-refuse-explained = Fouls are marked and cannot be played.
fouls-lose-explained = Fouls are marked, and lose at once.
fouls-claim-explained = As in tournaments: fouls are not marked, and lose only if White claims them.
foul-double-three = a double three
foul-double-four = a double four
foul-overline = an overline
opening-centre-explained = The first stone goes on the centre.
opening-needs-centre = Opening at the centre needs an odd board of 15 lines or more.

illegal-game-over = The game is over.
illegal-off-board = { $point } is off the board.
illegal-occupied = { $point } is already taken.
illegal-opening = The first stone goes on the centre, { $point }.
illegal-forbidden = { $point } is forbidden to Black: it makes { $foul }.
illegal-zone = { $point } is not allowed: this stone goes { $zone }.
illegal-no-passing = Only Renju allows a pass.
illegal-early-pass = Nobody may pass in the first three moves or in the opening.
illegal-wrong-step = That is not what the game asks for now.
illegal-count = Name from 1 to { $most } fifth moves.
illegal-offered = { $point } is already on offer.
illegal-symmetric = { $point } is the same move as { $offer }, by symmetry. Offer a different one.
illegal-not-offered = { $point } is not on offer. Pick one of the offers.

turn-color = { $color } to move
result-wins = { $who } wins
result-draw = Draw
reason-five = Five in a row, from { $from } to { $to }.
reason-long-line = { $count } in a row, from { $from } to { $to }.
reason-foul = Black fouled: { $point } makes { $foul }.
reason-full = The board is full.
reason-no-legal-move = Black has only forbidden points left.
reason-passes = Both players passed.
reason-resigned = { $color } resigned.
reason-left = { $color } left the game.

notation-not-a-point = "{ $text }" is not a point; write a column letter and a row number, such as h8.
notation-move = Move { $number }: { $why }
notation-stone = In the set-up: { $why }
notation-unknown-part = "{ $text }" does not belong in a set-up, whose parts are black:, white: and turn:.
notation-bad-turn = A set-up takes turn:black or turn:white, once.
notation-missing-turn = The numbers of stones do not tell who is to move; add turn:black or turn:white.
notation-two-winners = Both colours have five in a row, which no game can reach.
reason-time = { $color } ran out of time.
reason-agreed = Both players agreed.
reason-expired = The game was adjourned and never resumed. It is not rated.

opening-name-free = Free
opening-name-centre = Centre
opening-name-pro = Pro
opening-name-long-pro = Long Pro
opening-name-swap = Swap
opening-name-swap1 = Swap1
opening-name-swap2 = Swap2
opening-name-rif = RIF
opening-name-yamaguchi = Yamaguchi
opening-name-soosyrv8 = Soosyrv-8
opening-name-taraguchi10 = Taraguchi-10
opening-free-explained = Black starts anywhere, and the players take turns.
opening-pro-explained = Black starts on the centre. Black's second stone must go outside the central { $lines }×{ $lines }.
opening-swap-explained = One player places three stones: black, white, black. The other chooses which colour to play.
opening-swap1-explained = One player places the first black stone. The other chooses which colour to play.
opening-swap2-explained = One player places three stones. The other chooses a colour, or adds two stones and hands the choice back.
opening-rif-explained = One player places three stones at the centre, and the other chooses a colour. After stone 4, Black offers two fifth moves and White keeps one.
opening-yamaguchi-explained = One player places three stones at the centre and names a number; the other chooses a colour. After stone 4, Black offers that many fifth moves and White keeps one.
opening-soosyrv8-explained = One player places three stones at the centre, and the other chooses a colour. White places stone 4 and names up to eight fifth moves; Black may swap, and then Black offers them and White keeps one.
opening-taraguchi10-explained = The first five stones go in ever wider squares around the centre, and after each the other player may swap colours. After stone 4, Black may instead offer ten fifth moves, of which White keeps one.

zone-anywhere = anywhere
zone-centre = on the centre
zone-within = inside the central { $lines }×{ $lines }
zone-outside = outside the central { $lines }×{ $lines }
to-act-black = black
to-act-white = white
to-act-move = Place a { $shade } stone { $zone }.
to-act-place = Place stone { $number }, a { $shade } one, { $zone }.
to-act-lay = Place stone { $number } of { $last }, a { $shade } one, { $zone }.
to-act-choose = Choose the colour that you will play.
to-act-choose-or-lay = Choose your colour; White moves next. Or place two more stones, and let your opponent choose.
to-act-choose-or-offer = Choose your colour; Black then places stone 5, and White may swap. Or stay Black and offer ten fifth moves.
to-act-name = Name how many fifth moves Black must offer, from 1 to { $most }; more are harder for Black. Your opponent then chooses a colour.
to-act-offer-one = Offer one fifth move, anywhere. White must keep it.
to-act-offer = Offer fifth move { $number } of { $total }, anywhere, but not a mirror image of another. White then keeps one.
to-act-pick = Pick the offer that stays as Black's stone 5. You then move as White.
to-act-and-then = { $first } { $second }
to-act-then-choose = Your opponent then chooses a colour.
to-act-then-name = You then name how many fifth moves Black must offer.
to-act-then-move = { $color } moves next.
to-act-then-offer = Black then offers { $count ->
        [one] one fifth move
       *[other] { $count } fifth moves
    }, and White keeps one.
to-act-then-fourth = White moves next; Black then offers { $count ->
        [one] one fifth move
       *[other] { $count } fifth moves
    }, and White keeps one.

named-opening = { $code ->
        [D1] Kansei
        [D2] Keigetsu
        [D3] Sosei
        [D4] Kagetsu
        [D5] Zangetsu
        [D6] Ugetsu
        [D7] Kinsei
        [D8] Shogetsu
        [D9] Kyugetsu
        [D10] Shingetsu
        [D11] Zuisei
        [D12] Sangetsu
        [D13] Yusei
        [I1] Chosei
        [I2] Kyogetsu
        [I3] Kosei
        [I4] Suigetsu
        [I5] Ryusei
        [I6] Ungetsu
        [I7] Hogetsu
        [I8] Rangetsu
        [I9] Gingetsu
        [I10] Myojo
        [I11] Shagetsu
        [I12] Meigetsu
       *[I13] Suisei
    }

result-aborted = Game aborted
reason-aborted = It ended before both players had moved. It has no result and is not kept.

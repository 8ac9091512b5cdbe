### Setting up and playing an opening, in the window.

opening = Opening
opening-others-need-centre = The other openings need an odd board of 15 lines or more.
preset-casual = Casual
preset-gomoku = Gomoku tournament
preset-renju = Renju tournament
who-opens = Who places the first stones
you-open = You open
they-open = They open
player-first = Player 1
player-second = Player 2

opening-turn-yours = Your turn
opening-turn-of = { $who }'s turn
opening-placing = { $who } is placing stone { $number }.
opening-choosing = { $who } is choosing a colour.
opening-naming = { $who } is deciding how many fifth moves Black must offer.
opening-offering = { $who } is offering fifth moves: { $number } of { $total }.
opening-picking = { $who } is picking the fifth move from the offers.
opening-took = { $who } took { $color }.
opening-named = Fifth moves that Black must offer: { $count }.
opening-offered = Triangles mark the fifth moves that Black offered.
opening-take = Take { $color }
opening-two-more = Place two more stones
opening-offer-ten = Offer ten fifth moves
pass = Pass
passed = { $color } passed. Another pass now draws the game.

opening-two-more-short = Two more
opening-offer-ten-short = Offer ten
note-swapped = Swap, to { $color }
note-kept = No swap, stays { $color }
note-two-more = Two more stones
note-named = Fifth moves to offer: { $count }
note-offered = Offered: { $points }

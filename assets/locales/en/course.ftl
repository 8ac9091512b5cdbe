### The lessons. Their positions are in course.json.

course-five = Five in a row
course-five-summary = How a game is won
course-five-1 = Black and White take turns to place a stone where two lines cross. Five in a row win. You are Black: make five.
course-five-1-done = That is the whole aim of the game. Rows, columns and diagonals all count.
course-five-2 = The fifth stone need not go at an end. Find the gap.
course-five-2-done = Four stones that lack one for five are called a four. Diagonal ones are the easiest to overlook.
course-five-3 = White has a four, and will win on the next move. Block it.
course-five-3-done = A four must be answered at once, so it forces the reply.
course-five-4 = Each side has a four, and it is your turn. What is best?
course-five-4-done = The first five wins. Before you block, look for a win of your own.

course-threes = Open threes
course-threes-summary = The threat that must be answered
course-threes-1 = Three in a row with room at both ends is an open three. White has ignored yours. Lengthen it, and win.
course-threes-1-done = A four that is open at both ends cannot be stopped: White blocks one end, and you take the other.
course-threes-2 = Two stones with room around them are an open two. Turn yours into an open three.
course-threes-2-done = Now you threaten an open four, and White has to answer.
course-threes-3 = A three may have a gap of one point. Make such a broken three.
course-threes-3-done = Filling the gap gives an open four, so it is as urgent as an open three, and harder to see.
course-threes-4 = Now White has an open three. Stop it.
course-threes-4-done = Blocked at one end, it is a closed three: it can still become a four, but not an open one.

course-side = The right side
course-side-summary = Where to block a three
course-side-1 = A broken three can be blocked at either end or in its gap. Find the block that leaves White no four on this row.
course-side-1-done = A stone in the gap cuts the line in two. A stone at an end leaves a closed three.
course-side-2 = White's open three has two ends, but only one block holds. Look at the other white stones.
course-side-2-done = At j8 White would have made two fours at once. Block on the side where your opponent has more stones.
course-side-3 = Again one end matters more. Ask what White would make at each.
course-side-3-done = At i10 White would have made a four and an open three together. After a block, always ask what the other end still offers.

course-counter = Striking back
course-counter-summary = Counter-threes and counter-fours
course-counter-1 = Block White's three with a stone that makes a three of your own.
course-counter-1-done = That is a counter-three. You have defended, and now it is White who must answer.
course-counter-2 = White has played a four without looking where your block would land. Block it.
course-counter-2-done = A counter-four: White must answer, and the attack is broken. Before you force a move, see what that move makes.
course-counter-3 = White has an open three. But a four is faster than a three, so you need not block. Win.
course-counter-3-done = As long as you play fours, your opponent has no time to use a three.

course-double = Double threats
course-double-summary = Two threats with one stone
course-double-1 = One threat is simply blocked. Find the point that makes two open threes at once.
course-double-1-done = White can block only one, and the other becomes an open four. Look for the points where your lines cross.
course-double-2 = Both your threes are closed, and harmless alone. Make two fours with one stone.
course-double-2-done = A double four wins on the next move, whatever White blocks.
course-double-3 = Find the double threat on the diagonals, and play on to five.
course-double-3-done = Two open twos that cross on an empty point are a win in waiting.
course-double-4 = White has no three yet, but is about to make two. Prevent it.
course-double-4-done = The time to stop a double threat is one move before it. The crossing point is the usual place.

course-four-three = The four-three
course-four-three-summary = The classic way to win
course-four-three-1 = Make a four and an open three with one stone.
course-four-three-1-done = White must block the four, and has no time for the three. Unlike a double three, this leaves no moment to strike back.
course-four-three-2 = Here the four-three lies in the gaps. Find it, and play on to five.
course-four-three-2-done = Broken fours and broken threes count just as much as straight ones.
course-four-three-3 = White has a closed three and an open two. Stop the four-three.
course-four-three-3-done = A closed three is dangerous when an open two crosses its line.

course-forced = Forced sequences
course-forced-summary = Winning without a pause
course-forced-1 = White has an open three, and you have no four-three yet. Play a four that prepares one, and go on to five.
course-forced-1-done = Every reply was forced, so you could read it all in advance. This is a win by consecutive fours, or VCF.
course-forced-2 = Fours alone will not do here. Threes force a reply too: mix them, and go on to five.
course-forced-2-done = A win by consecutive threats, or VCT. A three can be met in several ways, so you must read each of them.
course-forced-3 = This is from a game, and you are White. Find your closed threes, and see where their fours lead.
course-forced-3-done = In every position, first read the fours: yours, and then those of your opponent.

course-fouls = Fouls in Renju
course-fouls-summary = What Black may not play
course-fouls-1 = Moving first is a great advantage, so Renju forbids Black three things. The first is the double three. Click the forbidden point.
course-fouls-1-done = Black may not make two open or broken threes with one stone. White may.
course-fouls-2 = The second is the double four. Click the forbidden point.
course-fouls-2-done = Two fours at once are a foul, even if both are blocked at one end.
course-fouls-3 = The third is the overline: six or more in a row. Click the forbidden point.
course-fouls-3-done = Black needs exactly five. For White, an overline wins.
course-fouls-4 = What is left to Black? One four with one three is allowed. Win.
course-fouls-4-done = The four-three is Black's one double threat in Renju. A move that makes five is never a foul.

course-trap = Forcing a foul
course-trap-summary = White's own way to win
course-trap-1 = You are White. First find Black's forbidden point, and click it.
course-trap-1-done = Black cannot play there, not even to block a four.
course-trap-2 = Now make a four that can be blocked only on that point, and go on to five.
course-trap-2-done = A plain four has won the game. As White, look for lines that run through a forbidden point.
course-trap-3 = No point is forbidden yet. Force Black to play the stone that makes one, and then use it.
course-trap-3-done = Black's forced stones count like any others. That is how most fouls are caught.

course-openings = Opening rules
course-openings-summary = Making the start fair
course-openings-1 = With free play Black can force a win, so tournaments restrain the start. Under Pro, Black begins in the centre, and must put the second black stone at least three lines away. Play it.
course-openings-1-done = The black stones are now too far apart to work together at once. Long Pro asks for four lines.
course-openings-2 = Under Swap, one player places three stones, and the other chooses a colour. Your opponent has placed these. Click a stone of the colour that you would take.
course-openings-2-done = Black has an open two in the centre, and the white stone is out of play. Whoever places a lopsided opening gets the worse side, so it pays to place an even one.
course-openings-3 = Under Swap2 you may also add two stones and hand the choice back. Here there is no need: White is to move. Click a stone of the better colour.
course-openings-3-done = Black's stones are stranded in the corners, so White in effect moves first. Renju's openings add one more step: Black offers several fifth moves, and White picks the weakest.

# On the board. Bob has just rolled: try `cluedo advise --map`.
players: Ann as Scarlet (5), Bob as Mustard (5), Cyd as White (4), Dee as Peacock (4)
me: Bob
hand: Scarlet, Green, Candlestick, Lounge, Dining Room
first: Ann
board: classic

Ann rolls 7; moves to G19
Bob rolls 7; moves to G17
Cyd rolls 4; moves to H3
Dee rolls 7; enters Conservatory; suggests White, Knife, Conservatory; Ann shows ?
Ann rolls 5; enters Lounge; suggests Plum, Candlestick, Lounge; Bob shows Lounge
Bob rolls 7

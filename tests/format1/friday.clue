# Three rounds in, and it is Ann's turn.
players: Ann as Scarlet (5), Bob as Green (5), Cyd as White (4), Dee as Plum (4)
me: Ann
hand: Mustard, Knife, Wrench, Hall, Study

Ann suggests Plum, Rope, Library; Bob passes; Cyd shows Rope
Bob suggests Green, Knife, Lounge; Cyd passes; Dee shows ?
Cyd suggests Peacock, Revolver, Kitchen; Dee passes; Ann passes; Bob shows ?
Dee suggests White, Candlestick, Hall; Ann shows Hall
Ann suggests Green, Revolver, Study; Bob shows Green
Bob suggests Scarlet, Lead Pipe, Ballroom; Cyd shows ?
Cyd suggests Plum, Wrench, Dining Room; Dee shows ?
Dee suggests Peacock, Lead Pipe, Library; Ann passes; Bob passes; Cyd shows ?
Ann suggests White, Revolver, Conservatory; Bob shows Conservatory
Bob suggests White, Candlestick, Billiard Room; Cyd passes; Dee shows ?
Cyd suggests Peacock, Candlestick, Ballroom; Dee passes; Ann passes; Bob shows ?
Dee suggests Scarlet, Revolver, Kitchen; Ann passes; Bob shows ?

# A whole game. Try `cluedo replay`.
players: Ann as Scarlet (5), Bob as Mustard (5), Cyd as White (4), Dee as Peacock (4)
me: Ann
hand: Mustard, White, Peacock, Lead Pipe, Ballroom

Ann suggests Green, Candlestick, Dining Room; Bob shows Dining Room
Bob suggests Plum, Rope, Ballroom; Cyd shows ?
Cyd suggests Mustard, Revolver, Ballroom; Dee shows ?
Dee suggests White, Candlestick, Ballroom; Ann shows White
Ann suggests Green, Knife, Study; Bob shows Green
Bob suggests Plum, Revolver, Billiard Room; Cyd passes; Dee shows ?
Cyd suggests Peacock, Wrench, Conservatory; Dee shows ?
Dee suggests Scarlet, Lead Pipe, Hall; Ann shows Lead Pipe
Ann suggests Green, Knife, Lounge; Bob shows Lounge
Bob suggests Plum, Wrench, Ballroom; Cyd passes; Dee shows ?
Cyd suggests White, Lead Pipe, Library; Dee shows ?
Dee suggests Green, Knife, Hall; Ann passes; Bob shows ?
Ann suggests Scarlet, Knife, Billiard Room; Bob shows Scarlet
Bob suggests White, Knife, Study; Cyd shows ?
Cyd suggests Green, Candlestick, Dining Room; Dee passes; Ann passes; Bob shows ?
Dee suggests Scarlet, Rope, Study; Ann passes; Bob shows ?
Ann suggests Plum, Knife, Kitchen; Bob passes; Cyd shows Kitchen
Bob suggests Plum, Lead Pipe, Kitchen; Cyd shows ?
Cyd suggests White, Knife, Billiard Room; Dee passes; Ann shows White
Dee suggests Peacock, Candlestick, Dining Room; Ann shows Peacock
Ann suggests Plum, Candlestick, Billiard Room; Bob shows Candlestick
Ann accuses Plum, Knife, Billiard Room; right

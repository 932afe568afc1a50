# The 30-card box, in which everyone who can, shows.
edition: master-detective
players: Ann (6), Bob (6), Cyd (5), Dee (5), Eli (5)
me: Cyd
hand: Candlestick, Peacock, Rose, Gray, White
Ann suggests Peacock, Wrench, Gazebo; Bob passes; Cyd shows Peacock; Dee shows ?; Eli passes
Bob suggests Brunette, Revolver, Conservatory; Cyd passes; Dee shows ?; Eli passes; Ann shows ?
Cyd suggests Peacock, Knife, Dining Room; Dee passes; Eli shows Knife; Ann passes; Bob shows Dining Room
Dee suggests Peacock, Rope, Dining Room; Eli passes; Ann passes; Bob shows ?; Cyd shows Peacock
Eli suggests Rose, Rope, Fountain; Ann shows ?; Bob passes; Cyd shows Rose; Dee passes
Ann suggests Green, Rope, Library; Bob passes; Cyd passes; Dee passes; Eli passes

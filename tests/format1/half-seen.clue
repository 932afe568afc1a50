# Every way to say what wasn't caught.
players: Ann (5), Bob (?), Cyd (?), Dee (?)
me: Ann
hand: Mustard, Knife, Wrench, Hall, Study

Ann suggests Plum, Rope, Library; Bob is skipped; Cyd shows Rope
Bob suggests Green, Knife, Lounge; Cyd or Dee shows
Cyd suggests Peacock, ?, Kitchen; Dee shows ?
Dee suggests White, Revolver, Ballroom; Ann passes; someone shows
Ann skips
Bob peeks at Cyd
Ann peeks at Dee and sees Scarlet
nobody has Candlestick
someone has Conservatory
Bob accuses ?; wrong
Cyd is out
Cyd leaves
Dee wins

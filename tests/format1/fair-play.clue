edition: 2016
players: Ann as Scarlet (6), Bob (6), Cyd (6)
me: Ann
hand: Mustard, Green, Knife, Wrench, Hall, Study
help: notes

Ann suggests Plum, Rope, Library; Cyd shows Rope
everyone moves
Bob suggests Orchid, Knife, Library; Cyd shows ?
Cyd suggests Peacock, Revolver, Kitchen; nobody shows
# nudge: 0 (nothing to find)
# nudge: 0 (nothing to find)

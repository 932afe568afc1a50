edition: 2016
players: Ann as Scarlet (6), Bob (6), Cyd (6)
me: Ann
hand: Mustard, Green, Knife, Wrench, Hall, Study
help: notes

Ann suggests Plum, Rope, Library; Cyd shows Rope
# mark: Bob has Kitchen
everyone moves
Bob suggests Plum, Knife, Hall; Ann shows Hall
Cyd suggests Peacock, Knife, Study; Ann shows Knife
Ann suggests Plum, Knife, Hall; nobody shows
# nudge: 1 (that there is something)
# nudge: 2 (which turns)

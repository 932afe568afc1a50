# Bob overlooks a card, so no deal fits. Try `cluedo check`, or `--tolerate 1`.
players: Ann (5), Bob (5), Cyd (4), Dee (4)
me: Ann
hand: Mustard, Knife, Wrench, Hall, Study
Ann suggests Plum, Rope, Library; Bob passes; Cyd shows Rope
Ann suggests Plum, Knife, Hall; Bob shows Plum

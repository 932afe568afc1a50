# Every header and statement of format 1.
edition: 2016
suspects: Scarlet, Mustard, Orchid, Green
weapons: Rope, Knife, "Bow and Arrow"
rooms: Kitchen, Ballroom, Conservatory, Billiard Room, Library, Study, Hall, Lounge, Dining Room
players: Ann as Scarlet (4), Mustard (3), Cyd (3)
me: Ann
hand: Green, Rope, Hall, Study
first: Ann
face up: Kitchen
face down: 2
answers: all
board: classic
dice: 2

Ann rolls 8; enters Lounge; suggests Orchid, Knife, Lounge; Mustard shows Knife; others pass
Mustard rolls 3; moves to D18
Cyd suggests Scarlet, Rope, Library  # the replies follow
Ann shows Rope
Mustard shows ?
Ann takes the passage; suggests Green, Rope, Conservatory; nobody shows
Mustard rolls 2; stays put
Cyd accuses Mustard, Bow and Arrow, Ballroom; wrong
Cyd reveals Ballroom
pile has one of Lounge, Library
envelope lacks Dining Room
Mustard has Billiard Room

# Dealt by cluedo, for practice against: pencil
players: Ann as Scarlet (9), Bob as Green (9)
me: Ann
hand: Scarlet, Mustard, Revolver, Rope, Conservatory, Billiard Room, Library, Study, Dining Room
first: Ann
board: none
Ann suggests Plum, Rope, Kitchen; Bob shows Kitchen
Bob suggests White, Revolver, Billiard Room

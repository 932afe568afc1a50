edition: german 2016
players: Ann as Gloria, Bob, Cyd, Dee
me: Ann
hand: Gatow, Dolch, Rohrzange, Halle, Arbeitszimmer
movement: free
stay: yes

Ann suggests Orchidee, Seil, Küche; Cyd shows Seil
nobody reveals Bibliothek
Dee reveals Bloom
Ann shows Halle to Bob
Bob shows Cyd a card
Cyd shows a card to Dee
Dee shows me Salon
Bob suggests Porz, Pistole, Salon; Dee shows ?; out of turn

players: Zoë, Bob, Cyd
Zoë has Rope  # café
ZoÃ« has Hall # ç¾Ž

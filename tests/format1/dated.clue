date: 2026-12-29
edition: classic
players: Ann (5), Bob (?), "Mary Jo" (?), Dee (?)
me: Ann
hand: Mustard, Knife, Wrench, Study, Hall
first: Ann
answers: first
board: none
Ann suggests Plum, Rope, Library; "Mary Jo" shows Rope
Bob suggests ?, Revolver, Kitchen; someone shows ?
"Mary Jo" suggests Plum, ?, Lounge; Dee is skipped; Ann is skipped; Bob is skipped
Dee has Kitchen
Bob, "Mary Jo" or Dee has Green
# Dee went home
Dee leaves
Ann wins

Sunday at Gran's

Players: Gran (6), Mary Jane (6) and Zoë (6)
Me: Zoë
My hand: Col. Mustard, Mrs White, the Dagger, the Spanner, the Hall and the Study

1. Gran guessed Miss Scarlett with the Lead Piping in the Lounge – Mary Jane showed a card.
2. mary asks plum gun kit, I can't, gran shows
3. I suggested Rev. Green, Rope, Library; Gran has none; Mary Jane showed me the Rope.

"""The assistant's answers: frozen, in the game's names, and each with its JSON."""

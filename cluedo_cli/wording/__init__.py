"""Each sentence that a user reads, made from typed values.

`message`, `prose` and the lists in `errors/` import nothing of the game, so any folder may use
them. The other modules put the engines' results into words, and sit just below `assistant`.
"""

"""How other players behave, and what that says of the deal."""

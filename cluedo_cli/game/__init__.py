"""The game as frozen data.

card      a number: the suspects come first, then the weapons, then the rooms
trio      a suspect, a weapon and a room
seat      a player's place at the table, clockwise from 0
holder    a seat, the envelope, the pile or the table
deal      a holder for every card
fact      something a log line proves about the deal
mask      a set of cards as the bits of an integer
"""

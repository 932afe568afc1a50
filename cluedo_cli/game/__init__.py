"""The game as frozen data, and its rules.

card         a number: the suspects come first, then the weapons, then the rooms
trio         a suspect, a weapon and a room
seat         a player's place at the table, clockwise from 0
holder       a seat, the envelope, the pile or the table
spare cards  those left over once every hand has an equal share
deal         a holder for every card
mask         a set of cards as the bits of an integer
action       something that a player may do
event        something that happened, as a log notes it
fact         something that an event proves about the deal
alternative  one of the few things that may have happened, where something wasn't caught
fit          a deal fits some facts if they are all true of it
fact set     a table and some facts: all that the engines see of a game
version      one fact set that the log may stand for, if it has a slip in it
evidence     a game with all its versions
certainties  the holders that each card may have
notepad      facts with their easy consequences filled in
pool         all the deals that fit the evidence, ready to count or to draw from
clash        lines that can't all be true
finding      that a holder has or lacks a card, worked out and not seen, with its level and proof
puzzle       a log for a person to solve

The engines add a few words of their own.

path         a deal, as a walk through the graph in `odds`
completion   the rest of a path, from some state of that graph to its end
situation    what a rival knows of one category: the cards that they hold, have seen or ruled out
room habit   how the rivals come by the room that they name: freely, or by walking to it
posterior    the deals, weighed by how well each explains the rivals' play
"""

"""Offers: our guesses at what a refused line meant.

The reader is strict and trusted. The guesser is loose and never trusted: `mentions` finds names and
cue words by near spelling, `statements` lists and scores what they could say, and `offers` keeps
those that the reader accepts.
"""

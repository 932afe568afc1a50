"""Offers: our guesses at what a refused line meant.

The guesser is loose about spelling and strict about meaning. `mentions` gives each word a cue from
`cues`, and `gist` drops those that say nothing. All that is left must fit the `forms` of `plays`,
`replies`, `sightings` or `deeds`, so a word that we can't account for is no ground for a fact.
`offers` keeps the guesses that the reader accepts, and otherwise offers the line as a note.
"""

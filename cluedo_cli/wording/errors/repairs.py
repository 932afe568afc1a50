"""A clash, and the slip that each repair of it supposes."""

from cluedo_cli.wording.message import Message

LINE_IS_FALSE = Message("{lines:place} can't be true")
TWO_CLASH = Message("{lines:place} can't both be true")
MANY_CLASH = Message("{lines:place} can't all be true")
ONE_SLIP = Message("{clash}; carrying on as if {doubted:or} is wrong")
TWO_SLIPS = Message("{clash}; carrying on as if there are two slips, one in {doubted:or}")
A_PLACE = Message("{line:place}")
ASSUMED_TABLE = Message("the assumed table")
TOO_MANY_VERSIONS = Message("this log is past the limit of effort for so many slips")

OVERLOOKED = Message("{player} overlooked a card and passed.")
OTHER_SHOWER = Message("It was {player} who showed, not {noted}.")
OTHER_ASKER = Message("It was {player} who suggested, not {noted}.")
OTHER_HOLDER = Message("It was {player}, not {noted}.")
SHOWED_NOTHING = Message("{player} showed nothing.")
OTHER_CARD_SHOWN = Message("{player} showed {card}, not {noted}.")
OTHER_CARD = Message("The card was {card}, not {noted}.")
ACCUSED_WRONGLY = Message("The accusation was wrong.")
SEATS_SWAPPED = Message("{one} and {other} sit the other way round.")
OTHER_SIZES = Message("The hand sizes are wrong: {sizes:and}.")
HAND_SIZE = Message("{player} has {size}")
NOT_IN_MY_HAND = Message("You don't hold {card}.")
LEFT_OUT_OF_MY_HAND = Message("You left {card} out of your hand.")
HAND_IS_WRONG = Message("Your hand is noted wrongly.")
TURN_IS_WRONG = Message("Something else in this turn is wrong.")
LINE_IS_WRONG = Message("Something else in this line is wrong.")

UNSURE_OF_SHOWER = Message("If you can't say who showed, leave it open.")
UNSURE_OF_PASS = Message("If you aren't sure that {player} passed, leave it open.")
UNSURE_OF_CARD = Message("If you aren't sure of the {category}, leave it open.")
UNSURE_OF_SIZES = Message("If you aren't sure who has how many cards, leave it open.")

"""Logs and pieces of logs that several test modules start from."""

from tests import brute
from tests.helpers import TABLE, answer, game_of

MY_TURN = "Ann suggests Mustard, Knife, Hall; nobody shows\n"


ON_BOARD = TABLE + "board: classic\n"


RIVALS_WALK = "Bob rolls 2; moves to P2\nCyd rolls 2; moves to I2\nDee rolls 2; moves to V20\n"


IN_LOUNGE = "Ann rolls 8; enters Lounge; suggests Green, Rope, Lounge; Bob shows Lounge\n"


def action_on_board(lines, *options):
    return answer("advise", *options, log=ON_BOARD + lines)["action"]


LUCKY = TABLE + "Ann suggests Plum, Rope, Library; nobody shows\n"


RIVALS_SKIP = "Bob skips\nCyd skips\nDee skips\n"


SHEETS = {
    "commas": "Asker,Suspect,Weapon,Room,Answered,Card\nAnn,Plum,Rope,Library,Cyd,Rope\n"
    "Bob,Green,Knife,Lounge,Dee,-\nCyd,Peacock,Revolver,Kitchen,no,",
    "reordered": "Turn;Room;Weapon;Suspect;Card shown;Shown by;Player;Notes\n"
    "1;Library;Rope;Plum;Rope;Cyd;Ann;\n2;Lounge;Knife;Green;?;Dee;Bob;he grinned\n;;;;;;;\n"
    "3;Kitchen;Revolver;Peacock;;nobody;Cyd;",
    "a column each": "Who\tSuspect\tWeapon\tRoom\tAnn\tBob\tCyd\tDee\n"
    "Ann\tPlum\tRope\tLibrary\t-\tno\tRope\t\n"
    "Bob\tGreen\tKnife\tLounge\t\t\tpass\tyes\nCyd\tPeacock\tRevolver\tKitchen\tn\tn\t\tn",
    "markdown": "| Asker | Suggestion | Passed | Shown by | Card |\n|--|--|--|--|--|\n"
    "| Ann | Plum, Rope, Library | Bob | Cyd | Rope |\n"
    "| Bob | Green, Knife, Lounge | Cyd | Dee | |\n"
    "| Cyd | Peacock, Revolver, Kitchen | Dee, Ann, Bob | | |",
}


TOO_LARGE = brute.random_game(42, 12, 30, (20, 20, 24), spectator=True)


BOARD_GAME = game_of(TABLE + "board: classic")


DECK = BOARD_GAME.table.deck

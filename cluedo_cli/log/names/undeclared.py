"""The players of a log that doesn't list them."""

from collections.abc import Iterable, Sequence

from cluedo_cli.game.deck import SUSPECT
from cluedo_cli.game.errors import MAX_PLAYERS, CluedoError, Remark
from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.names.clockwise import Round, infer_seating
from cluedo_cli.log.names.declared import Player, declared_name, too_many_players, with_own_tokens
from cluedo_cli.log.names.players import off_seat
from cluedo_cli.log.syntax.forgiveness import PRONOUN, Fit
from cluedo_cli.log.syntax.pieces import is_number
from cluedo_cli.log.syntax.statements import Name, Passes, Reading, Shows, Statement, Suggests
from cluedo_cli.log.syntax.vocabulary import ENGLISH, HEADINGS, ME, Phrase


class Anybody:
    """Until the table is known, a player is any suspect, or any words that mean nothing else."""

    longest, punctuated = 3, frozenset[Phrase]()

    def __init__(self, cards: CardNames) -> None:
        self._cards = cards

    def fit(self, phrase: Phrase) -> Fit | None:
        if self._cards.suspect(phrase) or off_seat(phrase):
            return Fit.EXACT
        if len(phrase) > self.longest or is_number(phrase[0]) or self._cards.exact(phrase):
            return None
        words = [word for word in phrase if len(word) > 1 or len(phrase) > 1]
        if any(word in ENGLISH or word in HEADINGS for word in words):
            return None
        if any(self._cards.find((word,)) for word in phrase):
            return Fit.LOOSE if len(phrase) == 1 else None
        return Fit.EXACT

    def nearest(self, phrase: Phrase) -> None:
        return None

    def unknown(self, name: Name, beside: Sequence[Phrase] = ()) -> Remark:
        message = f'"{name.text}" can\'t be a player' if name.text else "a name is missing here"
        return Remark(message, span=name.span)


def likeliest(readings: list[Reading], cards: CardNames) -> tuple[Statement, ...]:
    """With any word a player, take the reading that has its trios right and the fewest names."""

    def strain(reading: Reading) -> tuple[int, ...]:
        trios = [said.cards for said in reading.statements if isinstance(said, Suggests)]
        try:
            wrong = not all(
                cards.trio_in_order(names) or cards.trio(names)
                for names in trios
                if any(n.words for n in names)
            )
        except CluedoError:
            wrong = True
        names = [name for said in reading.statements for name in said.who]
        loose = sum(name.loose for name in names)
        return wrong, -len(trios), loose, len(names), len(reading.liberties)

    return min(readings, key=strain).statements if readings else ()


class _Roll:
    """The names met so far, in order."""

    def __init__(self, cards: CardNames, me: Name | None) -> None:
        self.cards = cards
        self.names: dict[str, str] = {}
        self.me = None
        self.me = self.meet(me) if me else None

    def meet(self, name: Name) -> str | None:
        key = "".join(name.words)
        if off_seat(name.words) or name.words == PRONOUN:
            return None
        if key in ME:
            if self.me:
                return self.me
            key, shown = "me", "Me"
        elif suspects := self.cards.suspect(name.words):
            key = shown = self.cards.deck.names[suspects[0]]
        else:
            shown = declared_name(name, shouted=name.text.isupper() and len(name.text) > 2)
        self.names.setdefault(key, shown)
        if len(self.names) > MAX_PLAYERS:
            raise too_many_players()
        return self.names[key]


def infer_players(
    statements: Iterable[Statement], me: Name | None, cards: CardNames, all_answer: bool
) -> list[Player]:
    roll = _Roll(cards, me)
    rounds: list[Round] = []
    met: dict[str, None] = {}
    for said in statements:
        subject = [name for name in map(roll.meet, said.who) if name]
        met |= dict.fromkeys(subject)
        if isinstance(said, Suggests) and subject:
            rounds.append(Round(subject[0], [], None))
        elif isinstance(said, Passes | Shows) and rounds and subject:
            rounds[-1].repliers.extend(n for n in subject if n not in rounds[-1].repliers)
            if isinstance(said, Shows) and not all_answer:
                rounds[-1] = rounds[-1]._replace(shower=subject[0])
    names = list(met | dict.fromkeys(roll.names.values()))
    if len(names) < 2:
        hint = "start it with a line such as `players: Ann, Bob, Cyd`"
        raise CluedoError("rules", Remark("the log doesn't say who is playing", hint=hint))
    suspects = cards.deck.named(cards.deck.categories[SUSPECT])
    by_token = set(names) <= set(suspects)
    preferred = sorted(names, key=suspects.index) if by_token else names
    seating = infer_seating(preferred, rounds, avoid_gaps=not by_token)
    if seating is None:
        raise CluedoError("rules", "no seating fits the replies: add a `players:` line")
    return with_own_tokens([Player(name) for name in seating], cards)

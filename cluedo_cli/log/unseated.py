"""The players of a log that doesn't list them."""

from collections.abc import Mapping

from cluedo_cli.game.deck import SUSPECT
from cluedo_cli.game.errors import MAX_PLAYERS, CluedoError
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.clauses import Clause
from cluedo_cli.log.headers import Header, setting
from cluedo_cli.log.lexer import Tokens, error_at
from cluedo_cli.log.new_names import declared_name
from cluedo_cli.log.players import OFF_SEAT, PRONOUNS, items_of, suspect_called
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.seating import Round, infer_seating
from cluedo_cli.log.seats import Player, too_many_players, with_own_tokens
from cluedo_cli.log.source import Lines


class _Roll:
    """The names met so far, in order."""

    def __init__(self, cards: CardNames) -> None:
        self.cards = cards
        self.names: dict[str, str] = {}
        self.me = ""

    def meet(self, text: str, words: Tokens) -> str | None:
        phrase = tuple(word.value for word in words)
        key = "".join(phrase)
        if key.removeprefix("the") in OFF_SEAT:
            return None
        if key in PRONOUNS:
            if self.me:
                return self.me
            key, name = "me", "Me"
        elif (suspect := suspect_called(self.cards, phrase)) is not None:
            key = name = self.cards.deck.names[suspect]
        else:
            name = declared_name(text, words)
        self.names.setdefault(key, name)
        if len(self.names) > MAX_PLAYERS:
            raise too_many_players()
        return self.names[key]


def infer_players(
    lines: Lines,
    turns: Mapping[int, list[Clause]],
    me: Header | None,
    cards: CardNames,
    all_answer: bool,
    problems: Problems,
) -> list[Player]:
    roll = _Roll(cards)
    if me is not None:
        with problems.on(me.line):
            roll.me = roll.meet(me.text, setting(me)) or ""
    rounds: list[Round] = []
    met: dict[str, None] = {}
    for line, clauses in turns.items():
        with problems.on(line):
            subject: list[str] = []
            for clause in clauses:
                named = [roll.meet(lines[line], words) for words in items_of(clause.who)]
                subject = [name for name in named if name] or subject
                met |= dict.fromkeys(subject)
                if clause.verb.type == "SUGGESTS" and subject:
                    rounds.append(Round(subject[0], [], None))
                elif clause.verb.type in ("PASSES", "SHOWS") and rounds and subject:
                    rounds[-1].repliers.extend(n for n in subject if n not in rounds[-1].repliers)
                    if clause.verb.type == "SHOWS" and not all_answer:
                        rounds[-1] = rounds[-1]._replace(shower=subject[0])
    names = list(met | dict.fromkeys(roll.names.values()))
    if len(names) < 2:
        problems.stop_if_any()
        hint = "start it with a line such as `players: Ann, Bob, Cyd`"
        raise error_at((), "the log doesn't say who is playing", hint, "rules")
    suspects = cards.deck.named(cards.deck.categories[SUSPECT])
    by_token = set(names) <= set(suspects)
    preferred = sorted(names, key=suspects.index) if by_token else names
    seating = infer_seating(preferred, rounds, avoid_gaps=not by_token)
    if seating is None:
        problems.stop_if_any()
        raise CluedoError("rules", "no seating fits the replies: add a `players:` line")
    return with_own_tokens([Player(name) for name in seating], cards)

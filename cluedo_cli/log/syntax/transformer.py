"""Turning a parse tree into statements. Each public method is a rule of `grammar/log.lark`."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from lark import Token as Terminal
from lark import Transformer, Tree

from cluedo_cli.game.errors import Remark
from cluedo_cli.game.events import Verb
from cluedo_cli.log.syntax import statements as said
from cluedo_cli.log.syntax.double_meanings import is_denied, may_be_no_show, may_start_a_clause
from cluedo_cli.log.syntax.lexer import PRONOUN, Word
from cluedo_cli.log.syntax.statements import Header, Name, Names, Reading, Seated, Statement
from cluedo_cli.log.syntax.tokens import Tokens, follows_a_word, typed, without_names
from cluedo_cli.wording.errors import syntax
from cluedo_cli.wording.message import Message

Parts = list[Any]

_ARROW = re.compile(r"[-=]>|[→⇒]")


class _Listed(NamedTuple):
    cards: Names
    separators: set[str]
    doubtful: Names = ()  # more cards, unless the first of these is a player who has the rest


class _Not(NamedTuple):
    """A denial such as "not Plum", which takes its holder from the fact before it."""

    listed: _Listed
    follows: Verb


class _Seen(NamedTuple):
    card: Name


class Statements(Transformer[Terminal, Any]):
    """Makes one reading of a tree. What the grammar allows but nobody could mean is an error."""

    def __init__(self, text: str, tokens: Tokens, words: Sequence[Word]) -> None:
        super().__init__(visit_tokens=False)
        self._text, self._tokens, self._words = text, tokens, words
        self._wording = without_names(text, tokens)
        self._errors: list[Remark] = []
        self._warnings: list[Message] = []
        self._is_risky = False  # a denial in mid-line turns on one small word
        self._is_unheard = False  # the latest show may have been none
        self._liberties: set[str] = set()
        self._named: list[Name] = []
        self._forms: list[str] = []  # of the answers and rows, in order

    def _name(self, terminal: Terminal) -> Name:
        word = self._words[terminal.value]
        span = self._tokens[word.start].start, self._tokens[word.end - 1].end
        return Name(typed(self._text, span), word.phrase, span, word.loose)

    def _all(self, parts: Parts, *kinds: str) -> Names:
        return tuple(self._name(p) for p in parts if isinstance(p, Terminal) and p.type in kinds)

    def _one(self, parts: Parts, kind: str) -> Name | None:
        return next(iter(self._all(parts, kind)), None)

    def _refuse(self, names: Names, message: Message) -> None:
        self._errors.append(Remark(message, span=said.span_of_names(names)))

    def _reading(self, statements: list[Statement], **more: Any) -> Reading:
        sure = [s for s in statements if not isinstance(s, said.Has | said.SomeoneHas) or s.cards]
        errors, warnings = tuple(self._errors), tuple(self._warnings)
        liberties = frozenset(self._liberties)
        return Reading(tuple(sure), liberties, errors=errors, warnings=warnings, **more)

    # Headers

    def players(self, seats: Parts) -> Header:
        return Header("players", seats=tuple(seats))

    def setting(self, parts: Parts) -> Header:
        return Header("", self._all(parts, "NAME", "CARD"))

    def seat(self, parts: Parts) -> Seated:
        suspects, sizes, me = (self._all(parts, kind) for kind in ("TOKEN", "SIZE", "ME"))
        return Seated(self._name(parts[0]), suspects, sizes, bool(me))

    # Turns

    def turn(self, parts: Parts) -> Reading:
        """Make the reading of a sentence, filling in the names that it leaves out.

        A play with no name is the last mover's, and a fact is about the last one named.
        """
        statements: list[Statement] = []
        mover: Names = ()
        subject: Names = ()
        for part in _flat(parts):
            if isinstance(part, _Seen):
                if isinstance(peek := statements.pop(), said.Peeks) and not peek.card:
                    part = peek._replace(card=part.card)
                else:
                    self._refuse((part.card,), syntax.NO_PEEK)
                    part = peek
            if isinstance(part, _Not):
                part = self._lacking(part, statements[-1])
            if isinstance(part, said.Deed) and not (isinstance(part, said.Skips) and mover):
                mover = part.who or mover
            if not part.who and isinstance(part, said.Deed | said.Has | said.Leaves | said.Peeks):
                part = part._replace(who=mover if isinstance(part, said.Deed) else subject)
                if not part.who:
                    self._refuse((), syntax.NO_SUBJECT)
            subject = () if isinstance(part, said.SomeoneShows | said.SomeoneHas) else part.who
            statements.append(part)
        if isinstance(statements[0], said.Has) and statements[1:] and _ARROW.search(self._wording):
            self._refuse((), syntax.ARROW)
        return self._reading(statements, is_risky=self._is_risky)

    def _lacking(self, denial: _Not, before: Statement) -> said.Has:
        listed = denial.listed
        if not (isinstance(before, said.Has) and before.verb == denial.follows):
            self._refuse(listed.cards, syntax.UNCLEAR_DENIAL)
        elif _is_plain_list(listed):
            self._refuse(listed.cards, syntax.REACH_OF_NOT)
        return self._fact("lacks", listed)

    def done(self, parts: Parts) -> list[Statement]:
        who = parts[0]
        first, *rest = _flat(parts[1:])
        return [first._replace(who=who), *rest]

    def deed(self, parts: Parts) -> Parts:
        return parts

    def suggests(self, parts: Parts) -> Statement:
        return said.Suggests((), self._trio(parts))

    def accuses(self, parts: Parts) -> Statement:
        return said.Accuses((), self._trio(parts))

    def _trio(self, parts: Parts) -> Names:
        """The three names of a trio, with `LOST` for each that wasn't caught."""
        terminals = (part for part in parts if isinstance(part, Terminal))
        slots = [terminal for terminal in terminals if terminal.type in ("CARD", "QUERY", "LOST")]
        names = [self._name(slot) if slot.type == "CARD" else said.LOST for slot in slots]
        return (*names, said.LOST, said.LOST)[:3]

    def skips(self, _: Parts) -> Statement:
        return said.Skips(())

    def skipped(self, _: Parts) -> Statement:
        return said.Skips((), is_reply=True)

    def leaves(self, _: Parts) -> Statement:
        return said.Leaves(())

    def all_move(self, _: Parts) -> Statement:
        return said.AllMove()

    def peeks(self, parts: Parts) -> Statement:
        return said.Peeks((), self._name(parts[0]))

    def sees(self, parts: Parts) -> _Seen:
        return _Seen(self._name(parts[0]))

    def wrong(self, _: Parts) -> Statement:
        return said.Verdict((), right=False)

    def right(self, _: Parts) -> Statement:
        return said.Verdict((), right=True)

    def passes(self, parts: Parts) -> Statement:
        self._forms.append("verb")
        return said.Passes(_who(parts), self._one(parts, "ASKER"))

    def none(self, parts: Parts) -> Statement:
        """Read "Bob, none" as a pass, though in a row it may also be Bob's card left blank."""
        self._forms.append("none")
        return said.Passes(_who(parts))

    def shows(self, parts: Parts) -> Statement:
        self._forms.append("verb")
        if len(self._all(parts, "ASKER")) > 1:  # "shows Plum to Plum" has a card in it
            self._liberties.add("the asker twice")
        shows = said.Shows(_who(parts), self._one(parts, "CARD"), self._one(parts, "ASKER"))
        return self._unless_unheard(shows._replace(may_be_a_peek=self._is_worded_as_a_peek(shows)))

    def _is_worded_as_a_peek(self, shows: said.Shows) -> bool:
        """Whether the verb is "show" itself, with both a card and a player after it."""
        if not (len(shows.who) == 1 and shows.who[0].span and shows.to and shows.to.span):
            return False
        (_, after_who), (start, end) = shows.who[0].span, shows.to.span
        between = [token.word for token in self._tokens if after_who <= token.start < start]
        following = next((at for at, token in enumerate(self._tokens) if token.start >= end), -1)
        is_unseen = any(w.start == following and w.kind in ("a card", "?") for w in self._words)
        has_card = bool(shows.card) or is_unseen or between[-1:] == ["to"]
        return has_card and any(word.startswith("show") for word in between)

    def _unless_unheard(self, shows: said.Shows) -> Statement:
        """The show, or else a skip if the words after its player may mean that there was none."""
        name = shows.who[-1]
        self._is_unheard = not shows.card and may_be_no_show(self._wording, name)
        if not self._is_unheard:
            return shows
        self._warnings.append(syntax.UNCLEAR_REPLY(name=name.text))
        return said.Skips(shows.who, is_reply=True, is_never_a_turn=True)

    def has_a_card(self, parts: Parts) -> Statement:
        who, *listed = parts
        if listed and len(listed[0].cards) > 1:
            return self._fact("has one of", listed[0])._replace(who=who)
        return said.Shows(who, listed[0].cards[0] if listed else None)

    def nobody(self, _: Parts) -> Statement:
        self._forms.append("nobody")
        return said.NobodyShows(())

    def someone_shows(self, parts: Parts) -> Statement:
        self._forms.append("verb")
        if self._is_denied(_who(parts)):
            return said.Skips(_who(parts), is_reply=True, is_never_a_turn=True)
        return said.SomeoneShows(_who(parts), self._one(parts, "CARD"), self._one(parts, "ASKER"))

    def _is_denied(self, who: Names) -> bool:
        if found := is_denied(self._wording, who):
            self._warnings.append(syntax.NOR)
        return found

    def held_among(self, parts: Parts) -> Statement:
        listed = parts[-1]
        if self._is_denied(_who(parts)):
            return said.SomeoneHas(_who(parts), ())
        if listed.separators & {"OR", "SLASH"}:
            self._refuse(listed.cards, syntax.CHOICE_OF_ALL)
        return said.SomeoneHas(_who(parts), self._sure_cards(listed))

    def nobody_has(self, parts: Parts) -> said.SomeoneHas:
        nobody, listed = self._name(parts[0]), parts[1]
        if nobody.text.lower().endswith("else"):
            self._warnings.append(syntax.NOBODY_ELSE(word=nobody.text))
            return said.SomeoneHas((), (), nobody=True)
        if "BLANK" in listed.separators:
            self._is_risky = True
        return said.SomeoneHas((), self._sure_cards(listed), nobody=True)

    def nobody_reveals(self, parts: Parts) -> Statement:
        return self.nobody_has(parts)._replace(at_the_table=True)

    def only(self, parts: Parts) -> Statement:
        self._forms.append("verb")
        return said.Shows(_who(parts), to=self._one(parts, "ASKER"))

    def no_answer(self, _: Parts) -> Statement:
        return said.NobodyShows((), vague=True)

    def out_of_turn(self, _: Parts) -> Statement:
        return said.OutOfTurn()

    def has(self, parts: Parts) -> Statement:
        (listed,) = parts
        if "SLASH" in listed.separators:
            self._warnings.append(syntax.SLASH)
        if "OR" in listed.separators and "AND" in listed.separators:
            self._refuse(listed.cards, syntax.AND_WITH_OR)
        return self._fact("has one of" if listed.separators & {"OR", "SLASH"} else "has", listed)

    def has_one_of(self, parts: Parts) -> Statement:
        return self._fact("has one of", parts[0])

    def lacks(self, parts: Parts) -> Parts:
        return [self._fact("lacks", parts[0]), *parts[1:]]

    def has_no(self, parts: Parts) -> Parts:
        if _is_plain_list(parts[0]):
            self._is_risky = True
        return self.lacks(parts)

    def doesnt_have(self, parts: Parts) -> Parts:
        if "AND" in parts[0].separators:
            self._warnings.append(syntax.LACKS_EACH)
        return self.lacks(parts)

    def but_has(self, parts: Parts) -> Statement:
        self._is_risky = True
        return self.has(parts)

    def but_not(self, parts: Parts) -> _Not:
        self._is_risky = True
        return _Not(parts[0], "has")

    def and_no(self, parts: Parts) -> _Not:
        return _Not(parts[0], "lacks")

    def reveals(self, parts: Parts) -> Statement:
        if parts[0].separators & {"OR", "SLASH"}:
            self._refuse(parts[0].cards, syntax.CHOICE)
        return self._fact("reveals", parts[0])

    def _fact(self, verb: Verb, listed: _Listed) -> said.Has:
        cards = self._sure_cards(listed)
        if listed.doubtful and verb == "has one of":
            cards = ()  # a shorter list would claim more
        return said.Has((), verb, cards, "BLANK" in listed.separators)

    def _sure_cards(self, listed: _Listed) -> Names:
        if listed.doubtful:
            self._warnings.append(syntax.CARD_OR_PLAYER(name=listed.doubtful[0].text))
        return listed.cards[: len(listed.cards) - len(listed.doubtful)]

    def rolls(self, parts: Parts) -> Statement:
        return said.Rolls((), sum(int(die.words[0]) for die in self._all(parts, "NUMBER")))

    def moves(self, parts: Parts) -> Statement:
        if square := self._one(parts, "SQUARE"):
            (name,) = square.words
            return said.MovesTo((), f"{name[0].upper()}{int(name[1:])}")
        return said.Enters((), self._name(parts[-1]))

    def passage(self, parts: Parts) -> Statement:
        return said.TakesPassage((), self._one(parts, "CARD"))

    def stays(self, _: Parts) -> Statement:
        return said.Stays(())

    # Shorthand

    def shorthand(self, parts: Parts) -> Reading:
        """Make the reading of a line of shorthand, marked as risky if it may be misread.

        Among verbs, for one, a short answer is as likely to be a slip of the fingers.
        """
        forms, statements = self._forms, _flat(parts)
        if ("verb", "dash") in pairwise(forms) or forms == ["lone name", "dash"]:
            self._refuse((), syntax.DASH)
        has_verb = "verb" in forms or "spoken row" in forms
        has_short_answer = not {"dash", "lone name", "no", "yes", "short"}.isdisjoint(forms)
        is_nameless_row = forms[:1] == ["row"] and not statements[0].who
        is_risky = (
            (has_verb and has_short_answer)
            or forms[:2] in (["row", "yes"], ["row", "none"])
            or forms == ["dash"]
            or (is_nameless_row and ("verb" in forms or "nobody" in forms))
        )
        self._liberties |= set(forms) & {"lone name", "no", "yes"}
        return self._reading(statements, is_terse=True, is_risky=is_risky)

    def row(self, parts: Parts) -> Statement:
        self._forms.append("row")
        return said.Suggests(_who(parts), self._trio(parts), may_be_nameless=True)

    def spoken_row(self, parts: Parts) -> Statement:
        self._forms.append("spoken row")
        return said.Suggests(_who(parts), self._trio(parts))

    def short_show(self, parts: Parts) -> Statement:
        self._forms.append("short")
        return self._unless_unheard(said.Shows(_who(parts), self._one(parts, "CARD")))

    def lone_name(self, parts: Parts) -> Statement:
        self._forms.append("lone name")
        return self._unless_unheard(said.Shows(self._all(parts, "PLAYER")))

    def unsure_show(self, parts: Parts) -> Statement:
        self._forms.append("lone name")
        return said.SomeoneShows(_who(parts))

    def short_skip(self, parts: Parts) -> Statement:
        self._forms.append("verb")
        return said.Skips(_who(parts), is_reply=True)

    def query(self, parts: Parts) -> Parts:
        """Read `?` as "someone shows". Stuck to a row's end, it only makes the row a question."""
        mark = self._name(parts[0])
        before = self._forms[-1:]
        if before not in ([], ["row"], ["no"]):
            self._refuse((mark,), syntax.QUESTION)
        if before and mark.span and follows_a_word(self._text, mark.span[0]):
            return []
        self._forms.append("query")
        return [said.SomeoneShows(())]

    def next_passes(self, _: Parts) -> Statement:
        self._forms.append("no")
        return said.Passes(())

    def next_shows(self, _: Parts) -> Statement:
        self._forms.append("yes")
        return said.Shows(())

    def dash(self, _: Parts) -> Parts:
        is_a_players_own = self._forms[-1:] == ["lone name"] and self._is_unheard  # "Cyd -"
        self._forms.append("dash")
        return [] if is_a_players_own else [said.NobodyShows((), vague=True)]

    def short_move(self, parts: Parts) -> Reading:
        match parts[-1].type:
            case "NUMBER":
                move = self.rolls(parts)
            case "PASSAGE":
                move = self.passage(parts)
            case _:
                move = self.moves(parts)
        return self._reading([move._replace(who=_who(parts))], is_terse=True)

    # Parts

    def who(self, parts: Parts) -> Names:
        names = tuple(map(self._meant, self._all(parts, "PLAYER")))
        unclear = any(name.loose or name.words == ("i",) for name in names)
        if unclear and any(terminal.type == "BLANK" for terminal in parts):
            self._refuse(names, syntax.ONE_OR_SEVERAL)
        self._named += names
        return names

    neither = either = somebody = who

    def _meant(self, name: Name) -> Name:
        """The name that a pronoun stands for, which is clear only after just one player."""
        if name.words != PRONOUN:
            return name
        if len({other.words for other in self._named}) != 1:
            self._refuse((name,), syntax.UNCLEAR_PRONOUN(word=name.text))
            return name
        return self._named[0]._replace(span=name.span)

    def cards(self, parts: Parts) -> _Listed:
        cards, separators = self._all(parts, "CARD"), {terminal.type for terminal in parts}
        if len(cards) < 3:
            return _Listed(cards, separators)
        players = {(w.start, w.end) for w in self._words if w.kind == "PLAYER" and not w.loose}
        spelt = [self._words[terminal.value] for terminal in parts if terminal.type == "CARD"]
        for at in range(1, len(cards) - 1):
            is_player = (spelt[at].start, spelt[at].end) in players
            if is_player and may_start_a_clause(self._wording, *cards[at - 1 : at + 2]):
                return _Listed(cards, separators, doubtful=cards[at:])
        return _Listed(cards, separators)


def _is_plain_list(listed: _Listed) -> bool:
    """Whether a list has several cards and no "or", so that "not" may cover only its first."""
    return len(listed.cards) > 1 and "OR" not in listed.separators


def _who(parts: Parts) -> Names:
    """The names that a `who` rule gave among these parts, if any."""
    return next((part for part in parts if type(part) is tuple), ())


def _flat(parts: Parts) -> Parts:
    """The parts with nested lists flattened, and Lark's own terminals and trees left out."""
    nested = (_flat(part) if isinstance(part, list) else [part] for part in parts)
    return [part for inner in nested for part in inner if not isinstance(part, Terminal | Tree)]

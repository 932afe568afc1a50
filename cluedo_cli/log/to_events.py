"""Turning one reading of a line into events, by the rules of the game."""

from collections.abc import Sequence

from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.deck import ROOM, Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import (
    Accusation,
    EveryoneMoves,
    HeldAmong,
    Leaving,
    Move,
    Passed,
    Peek,
    Play,
    Roll,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
)
from cluedo_cli.game.replies import asked, next_to_reply, noted_replies, yet_to_reply
from cluedo_cli.game.table import Holder, Seat
from cluedo_cli.game.turns import turn_after
from cluedo_cli.log.contested_names import weakened
from cluedo_cli.log.game_setup import Setup
from cluedo_cli.log.line_events import Entry, Progress
from cluedo_cli.log.names.errors import contested_name_in
from cluedo_cli.log.replies import infer_my_reply, note_reply, repeats_a_show, skip_leavers
from cluedo_cli.log.syntax import statements as said
from cluedo_cli.log.syntax.statements import Name, Names, Reading, Statement, error_at
from cluedo_cli.wording.errors import turns

OUT_OF_ORDER = "out of order"  # the liberty of shorthand whose trio isn't suspect, weapon, room


def to_events(setup: Setup, progress: Progress, line: int, reading: Reading) -> Entry:
    """Play one reading of a line, and give its events with any errors and warnings."""
    entry = Entry(setup, line, progress, reading.is_terse, reading.liberties)
    if reading.errors:
        entry.errors.append(CluedoError("syntax", *reading.errors))
        return entry
    for message in reading.warnings:
        entry.warn(message)
    statements = reading.statements
    for at, statement in enumerate(statements):
        before = statements[at - 1] if at > 0 else None
        after = statements[at + 1] if at + 1 < len(statements) else None
        _note_what_is_sure(entry, before, statement, after)
    infer_my_reply(entry)
    if reading.is_cut_in_a_turn:
        entry.progress = entry.progress._replace(is_lost=True)
    return entry


def _note_what_is_sure(
    entry: Entry, before: Statement | None, statement: Statement, after: Statement | None
) -> None:
    """Add a statement or its error. With a contested name, add what holds either way."""
    was_lost = entry.progress.is_lost
    try:
        _note(entry, before, statement, after)
    except CluedoError as error:
        unclear = contested_name_in(error)
        # Who left, or who showed out of turn, decides which passes are implied.
        must_be_known = isinstance(statement, said.Leaves) or isinstance(after, said.OutOfTurn)
        if unclear is None or (must_be_known and unclear.name in statement.who):
            entry.errors.append(error)
            return
        entry.warnings.append(unclear.as_warning(entry.line))
        if unclear.name not in statement.who:
            entry.progress = entry.progress._replace(is_lost=was_lost)
        for weaker in weakened(statement, unclear, entry):
            _note_what_is_sure(entry, before, weaker, after)


def _note(
    entry: Entry, before: Statement | None, statement: Statement, after: Statement | None
) -> None:
    """Add one statement to the entry. `before` and `after` are its neighbours on the line."""
    match statement:
        case said.Shows() if isinstance(after, said.OutOfTurn) and repeats_a_show(entry, statement):
            pass
        case said.Shows((name,), card, Name() as to) if _is_a_peek(entry, statement, after):
            _note(entry, before, said.Peeks((to,), name, card), after)
        case _ if isinstance(statement, said.AnyReply):
            note_reply(entry, statement, before)
        case said.Skips() if _is_reply(entry, statement):
            note_reply(entry, statement, before)
        case said.Has():
            _sighting(entry, statement)
        case said.SomeoneHas():
            _held_among(entry, statement)
        case said.Peeks(who, name, card):
            seen = None if card is None else entry.setup.cards.card(card)
            seat = entry.seat(who)
            (holder,) = entry.holders((name,))
            if holder == seat:
                raise error_at((name,), turns.PEEK_AT_OWN_CARD, "rules")
            entry.events.append(Peek(entry.line, seat, holder, seen))
        case said.Leaves(who):
            _leave(entry, entry.seats(who))
        case said.AllMove():
            entry.events.append(EveryoneMoves(entry.line))
        case said.Verdict():
            _verdict(entry, statement, before)
        case _:
            infer_my_reply(entry)
            was_lost = entry.progress.is_lost
            entry.progress = entry.progress._replace(is_lost=True)  # until the play is added
            if statement.who or not was_lost:
                _add(entry, _play(entry, statement, _mover(entry, statement), after))
            else:
                entry.warn(turns.TURN_LEFT_OUT)


def _is_a_peek(entry: Entry, shows: said.Shows, after: Statement | None) -> bool:
    """Whether a card is shown outside the replies, as some Clue cards have it."""
    if not (shows.may_be_a_peek and shows.to and entry.setup.players.find(shows.to.words)):
        return False
    if entry.has_replies or entry.progress.is_lost or isinstance(after, said.OutOfTurn):
        return False
    if not isinstance(last := entry.progress.last, Suggestion):
        return True
    if last.line == entry.line:
        return False
    (holder,), (to,) = entry.holders(shows.who), entry.holders((shows.to,))
    if to != last.seat:
        return True
    implied = [reply for reply in last.replies if reply not in noted_replies(last)]
    if Passed(holder) in implied:
        entry.warn(turns.PEEK_AFTER_A_PASS(player=entry.player(holder)))
    return not (holder in yet_to_reply(entry.setup.game.table, last) or Skipped(holder) in implied)


def _is_reply(entry: Entry, skips: said.Skips) -> bool:
    """Whether a skip is among the replies, and so means "was skipped" and not a skipped turn."""
    last, table = entry.progress.last, entry.setup.game.table
    if skips.is_never_a_turn:
        return True
    if not isinstance(last, Suggestion):
        return entry.progress.is_lost and skips.is_reply
    if last.line == entry.line:
        return True
    return skips.is_reply and not set(entry.seats(skips.who)).isdisjoint(yet_to_reply(table, last))


def _mover(entry: Entry, deed: said.Deed | said.Verdict) -> Seat:
    """The seat that makes this play: the one named, or else the one whose turn it is."""
    game = entry.setup.game
    last, out, absent, _ = entry.progress
    turn, names = turn_after(game, last, out), game.table.players
    if isinstance(last, Accusation) and last.right:
        raise error_at(deed.who, turns.GAME_OVER(line=last.line), "rules")
    if deed.who:
        seat = entry.seat(deed.who)
    elif turn.seat is None or turn.replier is not None:
        raise CluedoError("rules", turns.WHOSE_TURN)
    else:
        seat = turn.seat
        entry.is_nameless = True
    if seat in out:
        why = turns.LEFT if seat in absent else turns.IS_OUT
        raise error_at(deed.who, why(player=names[seat], line=out[seat]), "rules")
    if entry.is_terse and turn.replier is not None and not isinstance(deed, said.Suggests):
        raise error_at(deed.who, turns.YET_TO_REPLY(player=names[turn.replier]), "rules")
    if not deed.who and last is None and not entry.setup.value("first"):
        entry.warn(turns.FIRST_ASSUMED(player=names[seat]))
    return seat


def _play(entry: Entry, deed: said.Deed, seat: Seat, after: Statement | None) -> Play:
    line = entry.line
    match deed:
        case said.Suggests():
            return Suggestion(line, seat, _trio(entry, deed.cards), (), entry.progress.absent)
        case said.Accuses():
            cards = entry.setup.cards.trio(deed.cards)
            if not isinstance(after, said.Verdict):
                raise error_at(deed.cards, turns.NO_VERDICT)
            return Accusation(line, seat, cards, after.right)
        case said.Skips():
            return Skip(line, seat)
        case said.Rolls():
            return Roll(line, seat, deed.total)
        case said.Enters():
            return Move(line, seat, _room(entry, deed.room))
        case said.MovesTo():
            return Move(line, seat, deed.square)
        case said.TakesPassage():
            if deed.room:
                _room(entry, deed.room)
            return Move(line, seat, None)
        case said.Stays():
            return Move(line, seat, NOWHERE)


def _add(entry: Entry, play: Play) -> None:
    """Make this the latest play, with a warning if it leaves a suggestion unfinished."""
    game = entry.setup.game
    last, out, absent, _ = entry.progress
    if isinstance(last, Suggestion) and (seat := next_to_reply(game.table, last)) is not None:
        # My own reply is easily left out, and my hand tells what it was.
        ends_with_me = asked(game.table, last, [seat])[-1] == seat == game.me
        if not (ends_with_me and set(last.cards) & set(game.hand)):
            entry.warn(turns.UNFINISHED(player=entry.player(seat)), last.line)
    if isinstance(play, Accusation) and not play.right:
        out = {**out, play.seat: entry.line}
    entry.progress = Progress(play, out, absent)
    entry.events.append(play)


def _trio(entry: Entry, names: Names) -> tuple[Card, ...]:
    if entry.is_terse:
        if (trio := entry.setup.cards.trio_in_order(names)) is not None:
            return trio
        entry.liberties |= {OUT_OF_ORDER}
    return entry.setup.cards.trio(names)


def _room(entry: Entry, name: Name) -> Card:
    rooms = entry.setup.game.table.deck.categories[ROOM]
    if (room := entry.setup.cards.card(name, rooms)) not in rooms:
        raise error_at((name,), turns.MOVE_TO_NO_ROOM)
    return room


def _verdict(entry: Entry, verdict: said.Verdict, before: Statement | None) -> None:
    """Check a verdict, and add an accusation with unknown cards if none comes before it."""
    last = entry.progress.last
    if isinstance(before, said.Accuses):
        if verdict.who and entry.seats(verdict.who) != entry.seats(before.who):
            raise error_at(verdict.who, turns.NOT_THE_ACCUSER, "rules")
    elif not verdict.who:
        if not (isinstance(before, said.Verdict) and before.right == verdict.right):
            raise error_at((), turns.NO_ACCUSATION)
    else:
        seat = entry.seat(verdict.who)
        has_won = isinstance(last, Accusation) and last.right and last.seat == seat
        is_known = has_won if verdict.right else seat in entry.progress.out
        if not is_known:
            infer_my_reply(entry)
            _add(entry, Accusation(entry.line, _mover(entry, verdict), (), verdict.right))


def _leave(entry: Entry, seats: list[Seat]) -> None:
    _, out, absent, _ = entry.progress
    out = {**out, **dict.fromkeys(seats, entry.line)}
    entry.progress = entry.progress._replace(out=out, absent=absent | set(seats))
    entry.events += [Leaving(entry.line, seat) for seat in seats]
    skip_leavers(entry)


def _sighting(entry: Entry, fact: said.Has) -> None:
    table, names = entry.setup.game.table, entry.setup.cards
    holders, cards = entry.holders(fact.who), names.cards(fact.cards)
    if fact.verb != "lacks" and len(holders) > 1:
        raise error_at(fact.who, turns.ONE_PLAYER)
    for message in names.nickname_warnings(fact.cards, table.deck.cards):
        entry.warn(message)
    if fact.unseparated:
        names.check_titles(fact.cards)
        if any(name.loose for name in fact.cards):
            entry.warn(turns.NO_COMMAS(cards=table.deck.listed(cards)))
    last = entry.progress.last
    if isinstance(last, Suggestion) and set(cards) <= set(last.cards):
        for seat in set(holders).intersection(yet_to_reply(table, last)):
            verb = "passes" if fact.verb == "lacks" else "shows"
            entry.warn(turns.READ_AS_FACT(player=entry.player(seat), verb=verb))
    entry.events += [Sighting(entry.line, holder, fact.verb, cards) for holder in holders]


def _held_among(entry: Entry, fact: said.SomeoneHas) -> None:
    table, cards = entry.setup.game.table, entry.setup.cards.cards(fact.cards)
    entry.setup.cards.check_titles(fact.cards)
    for message in entry.setup.cards.nickname_warnings(fact.cards, table.deck.cards):
        entry.warn(message)
    holders: Sequence[Holder]
    if fact.nobody:
        unasked = entry.progress.absent if fact.at_the_table else ()
        holders = (*unasked, *table.holders[table.envelope :])
    else:
        holders = entry.holders(fact.who) or table.seats
    last = entry.progress.last
    if isinstance(last, Suggestion) and set(cards) <= set(last.cards) and yet_to_reply(table, last):
        entry.warn(turns.READ_AS_FACT_OF_ALL(who="nobody" if fact.nobody else "someone"))
    entry.events.append(HeldAmong(entry.line, tuple(sorted(set(holders))), cards))

"""Replies join the latest suggestion, on its own line or on later ones."""

from dataclasses import replace
from itertools import takewhile

from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import MayHaveShown, Passed, Reply, Showed, Skipped, Suggestion
from cluedo_cli.game.replies import as_noted, asked, noted_replies, showers_in, yet_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.log.line_events import Entry
from cluedo_cli.log.syntax import statements as said
from cluedo_cli.log.syntax.lexer import PRONOUN
from cluedo_cli.log.syntax.statements import Name, Names, Statement, error_at
from cluedo_cli.log.syntax.vocabulary import ME
from cluedo_cli.wording.errors import turns

Noted = dict[Seat, Reply]


def note_reply(
    entry: Entry, statement: said.AnyReply | said.Skips, before: Statement | None
) -> None:
    """Add a reply to the latest suggestion, or raise an error if the rules forbid it."""
    table, was = entry.setup.game.table, entry.progress.last
    if entry.progress.is_lost:
        return
    if not isinstance(was, Suggestion):
        raise error_at(statement.who, turns.NO_SUGGESTION, "rules")
    entry.has_replies = True
    suggestion, gone = was, _gone(entry, was)
    noted = {reply.seat: reply for reply in noted_replies(suggestion)}
    if isinstance(statement, said.NobodyShows):
        replies = _all_pass(entry, statement, before, suggestion, noted)
    elif isinstance(statement, said.OutOfTurn):
        follows_a_reply = before is None or isinstance(before, said.AnyReply | said.Skips)
        if not (follows_a_reply and was.shows) or MayHaveShown in map(type, was.replies):
            raise CluedoError("rules", turns.NO_SHOW_OUT_OF_TURN)
        suggestion, replies = replace(was, is_out_of_turn=True), []
    elif isinstance(statement, said.Skips):
        replies = [Skipped(seat) for seat in entry.seats(statement.who) if seat not in gone]
    else:
        suggestion, replies = _replies(entry, statement, suggestion)
    for reply in replies:
        _check_may_reply(entry, statement.who, suggestion, noted, reply)
        noted[reply.seat] = reply
    if (replied := as_noted(table, suggestion, _settled(noted))) is None:
        raise _out_of_order(entry, statement.who, suggestion, noted)
    passed_over = (Skipped(r.seat) if r.seat in gone else r for r in replied.replies)
    _rewrite(entry, was, replace(replied, replies=tuple(passed_over)))
    skip_leavers(entry)


def repeats_a_show(entry: Entry, statement: said.Shows) -> bool:
    """Whether a show is already among the replies to the latest suggestion."""
    last = entry.progress.last
    if entry.progress.is_lost or not isinstance(last, Suggestion) or len(statement.who) != 1:
        return False
    seat = entry.seat(statement.who)
    card = statement.card and _card_shown(entry, statement.card, last)
    return any(show.seat == seat and card in (None, show.card) for show in last.shows)


def skip_leavers(entry: Entry) -> None:
    """Skip whoever the latest suggestion waits on, for as long as that player has left."""
    table, was = entry.setup.game.table, entry.progress.last
    if isinstance(was, Suggestion) and not entry.progress.is_lost:
        leavers = takewhile(lambda seat: seat in entry.progress.absent, yet_to_reply(table, was))
        if skipped := tuple(map(Skipped, leavers)):
            _rewrite(entry, was, replace(was, replies=was.replies + skipped))


def give_up_on_replies(entry: Entry) -> None:
    """Keep only the replies stated so far, since one can't be placed and may undo a pass."""
    if isinstance(was := entry.progress.last, Suggestion):
        stated = noted_replies(was)
        replies = tuple(r if r in stated else Skipped(r.seat) for r in was.replies)
        _rewrite(entry, was, replace(was, replies=replies))
    entry.progress = entry.progress._replace(is_lost=True)


def _gone(entry: Entry, suggestion: Suggestion) -> frozenset[Seat]:
    """The seats that left the table without replying to a suggestion."""
    replied = {reply.seat for reply in suggestion.replies if not isinstance(reply, Skipped)}
    return entry.progress.absent - replied


def infer_my_reply(entry: Entry) -> None:
    """Take back my implied pass if my reply is left out and I hold a named card."""
    game, suggestion = entry.setup.game, entry.progress.last
    if not isinstance(suggestion, Suggestion) or suggestion not in entry.meaning:
        return
    mine = [card for card in suggestion.cards if card in game.hand]
    for at, reply in enumerate(suggestion.replies):
        if isinstance(reply, MayHaveShown) and not game.table.all_answer:
            return  # the asking may have stopped here
        if mine and reply.seat == game.me and isinstance(reply, Passed) and reply.implied:
            inferred: Reply = Showed(reply.seat, mine[0] if len(mine) == 1 else None)
            if not game.table.all_answer:
                inferred = Skipped(reply.seat, implied=True)
                entry.warn(turns.WENT_PAST_ME(card=game.table.deck.spoken(mine[0])))
            replies = (*suggestion.replies[:at], inferred, *suggestion.replies[at + 1 :])
            _rewrite(entry, suggestion, replace(suggestion, replies=replies))


def _rewrite(entry: Entry, was: Suggestion, replied: Suggestion) -> None:
    entry.progress = entry.progress._replace(last=replied)
    if was.line != entry.line:
        entry.replied = replied
    else:
        entry.events = [replied if event is was else event for event in entry.events]


def _settled(noted: Noted) -> list[Reply]:
    """The replies, where a lone seat that may have shown becomes one that did."""
    unsure = [reply for reply in noted.values() if isinstance(reply, MayHaveShown)]
    if len(unsure) == 1:
        noted = noted | {unsure[0].seat: Showed(unsure[0].seat, unsure[0].card)}
    return list(noted.values())


def _check_may_reply(
    entry: Entry, who: Names, suggestion: Suggestion, noted: Noted, reply: Reply
) -> None:
    earlier = noted.get(reply.seat)
    settles_a_doubt = isinstance(earlier, MayHaveShown) and isinstance(reply, Passed | Skipped)
    shows_later = suggestion.line != entry.line and isinstance(reply, Showed | MayHaveShown)
    if reply.seat == suggestion.seat:
        why = turns.ASKER_REPLIES
    elif reply.seat in _gone(entry, suggestion):
        why = turns.LEAVER_REPLIES
    elif earlier and not settles_a_doubt:
        why = turns.REPLIES_TWICE
    elif shows_later and Passed(reply.seat) in suggestion.replies:
        why = turns.PASSED_EARLIER
    else:
        return
    raise error_at(who, why(player=entry.player(reply.seat)), "rules")


def _all_pass(
    entry: Entry,
    statement: said.NobodyShows,
    before: Statement | None,
    suggestion: Suggestion,
    noted: Noted,
) -> list[Reply]:
    """The passes that "nobody shows" stands for, or none if it may mean something else."""
    game = entry.setup.game
    waiting = yet_to_reply(game.table, suggestion)
    is_run_on = "_NO_STOP" in entry.liberties and not entry.is_terse
    if is_run_on and isinstance(before, said.Shows | said.SomeoneShows) and not before.card:
        raise error_at(before.who, turns.SHOW_OR_NOBODY)
    if isinstance(before, said.Passes) and before.who and waiting:
        if statement.vague:
            entry.warn(turns.ONE_OR_ALL)
            return []
        if is_run_on:
            entry.warn(turns.END_AS_NOBODY)
    if statement.vague and isinstance(before, said.Shows) and not waiting:
        entry.warn(turns.END_AS_UNSEEN)
        return []
    # Where everyone answers, "the others" may well leave me out.
    left_out = game.me if game.table.all_answer and noted else None
    settled = {*noted, *_gone(entry, suggestion)}
    others = (seat for seat in asked(game.table, suggestion) if seat not in settled)
    return [Passed(seat, implied=seat == left_out) for seat in others]


def _replies(
    entry: Entry, statement: said.Passes | said.Shows | said.SomeoneShows, suggestion: Suggestion
) -> tuple[Suggestion, list[Reply]]:
    """The suggestion and the replies that a statement adds to it.

    The suggestion may gain a card, since a card that is shown tells which one was lost.
    """
    _check_asker(entry, statement.to, suggestion.seat)
    is_unsure = isinstance(statement, said.SomeoneShows)
    gone = _gone(entry, suggestion)
    waiting = [s for s in yet_to_reply(entry.setup.game.table, suggestion) if s not in gone]
    seats = entry.seats(statement.who) or (waiting if is_unsure else waiting[:1])
    entry.is_nameless |= not (statement.who or is_unsure)
    if not seats:
        raise error_at((), turns.ALL_REPLIED, "rules")
    if isinstance(statement, said.Passes):
        return suggestion, [Passed(seat) for seat in seats]
    if is_unsure and MayHaveShown in map(type, suggestion.replies):
        raise error_at(statement.who, turns.SECOND_UNKNOWN, "rules")
    card = None if statement.card is None else _card_shown(entry, statement.card, suggestion)
    if card is not None:
        if len(seats) > 1 and not is_unsure:
            raise error_at(statement.who, turns.ONE_CARD_EACH, "rules")
        suggestion = replace(suggestion, cards=tuple(sorted({*suggestion.cards, card})))
    if is_unsure:
        return suggestion, [MayHaveShown(seat, card) for seat in seats]
    return suggestion, [Showed(seat, card) for seat in seats]


def _card_shown(entry: Entry, name: Name, suggestion: Suggestion) -> Card:
    deck, named = entry.setup.game.table.deck, suggestion.cards
    possible = [*named, *(card for kind in deck.lost(named) for card in deck.categories[kind])]
    if (card := entry.setup.cards.card(name, possible)) not in possible:
        message = turns.SHOWN_NOT_NAMED(card=deck.names[card], named=deck.listed(named))
        raise error_at((name,), message, "rules")
    for message in entry.setup.cards.nickname_warnings((name,), possible):
        entry.warn(message)
    return card


def _check_asker(entry: Entry, name: Name | None, asker: Seat) -> None:
    game = entry.setup.game
    if name is None or name.words == PRONOUN or (game.me is None and "".join(name.words) in ME):
        return
    if entry.seat((name,)) != asker:
        raise error_at((name,), turns.SHOWN_TO_ANOTHER(player=entry.player(asker)), "rules")


def _out_of_order(entry: Entry, who: Names, suggestion: Suggestion, noted: Noted) -> CluedoError:
    table = entry.setup.game.table
    reached = asked(table, suggestion, showers_in(table, suggestion, noted.values()))
    beyond = [table.players[seat] for seat in noted if seat not in reached]
    return error_at(
        who, turns.NEVER_ASKED(player=entry.player(reached[-1]), others=beyond), "rules"
    )

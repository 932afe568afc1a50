"""The questions that start a game, and the lines that their answers make."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cluedo_cli.assistant.name_lookup import holder_called
from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import DECK_HEADERS, edition_names, load_edition
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Play, Sighting
from cluedo_cli.game.game import seats_out
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.live.log_editor import OpenLog
from cluedo_cli.live.setup_form import Entries, Field, Form, Unanswered
from cluedo_cli.log.reader import Log, read_on
from cluedo_cli.log.records import record_text
from cluedo_cli.log.writer import canonical_lines, records_of
from cluedo_cli.wording.prose import counted, joined

OWN, BACK = "own", "back"
_FOR_TWO = 4  # the cards that two players lay face down
_SPARE = re.compile(r"(\d{1,2})?\s*(?:cards?\s+)?(?:face[ -]?)?(up|down)\s*(\d{1,2})?")
_LIST = "envelope lacks"  # a statement that takes any number of cards
_TWO_WAYS = "this can be read in two ways: put commas between the cards"
_NOTHING = ("none", "nothing", "nobody", "no", "-", "unknown")
_OF_ONE_DEAL = ("date", "hand", "face up")


class SetupStep(NamedTuple):
    answers: tuple[str, ...]  # those that were accepted
    field: Field | None  # the next question, or None once there is none
    table: Table  # as far as it is known
    lines: Sequence[str] = ()  # the log, once there is none


def next_question(
    answers: Sequence[str],
    open_log: OpenLog,
    like: Log | None = None,
    by_taps: bool = False,
) -> SetupStep:
    """The question that follows these answers. With `like`, only that game's deal is asked anew.

    It is pure: all the answers are gone through each time. `back` takes back the one before it.
    `by_taps` adds house rules and who starts the next game, which are too dear to type.
    """
    if answers and answers[-1].strip().lower() == BACK:
        answers = answers[:-2]
    form = Form(open_log, answers)
    try:
        if like:
            _ask_next_game(form, like, by_taps)
        else:
            _ask_new_game(form, by_taps)
    except Unanswered as unanswered:
        return SetupStep(tuple(form.accepted), unanswered.field, form.game.table)
    return SetupStep(
        tuple(form.accepted), None, form.game.table, canonical_lines(records_of(form.log))
    )


def _ask_new_game(form: Form, by_taps: bool) -> None:
    _ask_box(form, by_taps)
    form.header(Field("players", "Players, clockwise", note="Put commas between the names."))
    names = form.game.table.players
    form.fill(
        Field("me", "Which of them is you (or nobody)", names[0], names),
        lambda who: {} if who.lower() in ("nobody", "none", "no one") else {"me": f"me: {who}"},
    )
    _ask_spare(form)
    _ask_sizes(form)
    _ask_hand(form)
    _ask_board(form)
    if by_taps and form.game.board:
        form.header(Field("dice", "Dice", "2", ["2", "1"]), unless="2")
    if form.agrees("begun", "Has the game already begun"):
        _ask_notepad(form)
    else:
        _ask_first(form)


def _ask_next_game(form: Form, old: Log, by_taps: bool) -> None:
    """Keep the box, the rules and the players, and ask only about the deal."""
    table = old.game.table
    kept = {key: value for key, (_, value) in old.setup.headers.items() if key not in _OF_ONE_DEAL}
    kept |= {"board": "classic"} if old.game.board else {}
    sizes = table.hand_sizes
    # The odd cards of an even split fall to others this time. Any other split is a house rule.
    is_uneven = max(table.largest[: len(sizes)]) - min(sizes) == 1
    is_uneven = is_uneven or (table.may_lay_aside and table.face_down > 0)
    is_kept = max(sizes) - min(sizes) > 1
    kept["players"] = [
        seat | {"size_unknown": is_uneven, "hand_size": size if is_kept else None}
        for seat, size in zip(kept["players"], sizes, strict=True)
    ]
    if table.may_lay_aside and not table.face_down:  # they were all dealt
        kept["face down"] = 0
    lines = {key: record_text({"header": key, "value": value}) for key, value in kept.items()}
    if table.face_up:
        _ask_face_up(form, len(table.face_up), lines)
    else:
        form.write(lines)
    if form.game.table.may_lay_aside:  # the old log didn't say
        _ask_spare(form)
    _ask_hand(form)
    if by_taps:
        _ask_first(form)


def _ask_first(form: Form) -> None:
    names = form.game.table.players
    form.header(Field("first", "Who starts", names[form.game.first], names))


def _ask_box(form: Form, by_taps: bool) -> None:
    boxes = sorted(edition_names(), key=lambda name: name != "classic")
    note = f"The boxes are {joined(boxes)}. For any other deck, type {OWN}. Tab completes a name,"
    note += " Enter takes what is in brackets, and `back` goes back."
    box = form.fill(
        Field("edition", "Edition", "classic", [*boxes, OWN], note),
        lambda box: {} if box.lower() == OWN else {"edition": f"edition: {box}"},
    )
    if box.lower() != OWN:
        if by_taps:
            _ask_replies(form)
        return
    note = "Name the cards, with commas between them."
    for key in DECK_HEADERS:
        form.header(Field(key, key.title(), "classic", note=note), unless="classic")
        note = ""
    _ask_replies(form)


def _ask_replies(form: Form) -> None:
    usual = "all" if form.game.table.all_answer else "first"
    form.header(Field("answers", "Who shows a card (first, all)", usual, ["first", "all"]))


def _ask_spare(form: Form) -> None:
    table = form.game.table
    # In a box that lays cards aside, a log that is silent leaves it in doubt.
    all_dealt = {"face down": "face down: 0"} if table.may_lay_aside else {}
    if not table.face_down and any(seat["hand_size"] is not None for seat in _seats(form)):
        form.write(all_dealt)  # the sizes came with the names
        return
    dealt, players = len(table.deck.cards) - 3, len(table.players)
    odd, usual = dealt % players, load_edition(form.log.setup.value("edition") or "classic").spare
    if players == 2 and dealt > 2 * _FOR_TWO:
        count, usual = _FOR_TWO + odd, f"{_FOR_TWO + odd} face down"
        note = "Two players usually lay some cards aside."
    elif odd:
        count, note = odd, f"An even split leaves {counted(odd, 'card')} over."
    else:
        count, usual = players, "none"
        note = f"Each gets {counted(dealt // players, 'card')}, unless some are laid aside."

    def spare(answer: str) -> tuple[int, str]:
        if answer.lower() in ("dealt", "none", "no", "0"):
            return 0, ""
        if not (said := _SPARE.fullmatch(answer.lower())):
            raise CluedoError("usage", f"type dealt, or where they lie, as in `{count} face down`")
        number = int(said[1] or said[3] or count)
        if number > dealt - players:
            raise CluedoError("usage", f"there are only {dealt} cards to deal")
        return number, said[2] if number else ""

    def pile(answer: str) -> dict[str, str]:
        number, side = spare(answer)
        if not number:
            return all_dealt
        return {"face down": f"face down: {number}"} if side == "down" else {}

    places = ["dealt", "face up", "face down"]
    number, side = spare(
        form.fill(
            Field("spare", f"Spare cards ({', '.join(places)})", usual, places, note, [count]), pile
        )
    )
    if side == "up":
        _ask_face_up(form, number, {})


def _ask_face_up(form: Form, count: int, along_with: dict[str, str]) -> None:
    form.write({key: line for key, line in along_with.items() if key in ("edition", *DECK_HEADERS)})
    form.fill(
        Field(
            "face up",
            f"The {counted(count, 'card')} face up",
            words=form.game.table.deck.names,
            counts=[count],
        ),
        lambda cards: along_with | {"face up": f"face up: {_cards(form, cards, [count])}"},
    )


def _cards(form: Form, text: str, counts: Sequence[int]) -> str:
    """The full names of typed cards. Their number may settle whether "di ro" is one or two."""
    deck, words = form.game.table.deck, text.replace(",", " ").split()
    word_by_word: tuple[Card, ...] = ()
    if len(words) in counts and "," not in text:
        with suppress(CluedoError):
            word_by_word = _listed_in(form.log, ", ".join(words))
    if len(word_by_word) == min(counts):
        return deck.listed(word_by_word)
    cards = _listed_in(form.log, text)
    if word_by_word not in ((), cards):
        raise CluedoError("usage", _TWO_WAYS)
    if len(cards) not in counts:
        wanted = joined(counts, "or")
        raise CluedoError("usage", f"that is {len(cards)}, not {wanted}: {deck.listed(cards)}")
    return deck.listed(cards)


def _listed_in(log: Log, text: str) -> tuple[Card, ...]:
    try:
        events = read_on(log, {log.source.last + 1: f"{_LIST} {text}"}).game.events
    except CluedoError as error:
        # It may quote the line, whose start the player never typed.
        raise CluedoError("usage", _TWO_WAYS if _LIST in str(error) else str(error)) from None
    match events:
        case [Sighting(cards=cards)]:
            return cards
    raise CluedoError("usage", "name the cards, and nothing else")


def _seats(form: Form) -> list[dict[str, Any]]:
    return list(form.log.setup.value("players"))


def _players(seats: Sequence[dict[str, Any]]) -> dict[str, str]:
    return {"players": record_text({"header": "players", "value": seats})}


def _ask_sizes(form: Form) -> None:
    if not form.game.guessed_sizes:
        return
    seats = _seats(form)

    def with_sizes(answer: str) -> dict[str, str]:
        sizes = answer.replace(",", " ").split()
        if answer.lower() in ("unknown", "?"):
            sizes = [str(seat["hand_size"] or "?") for seat in seats]
        if len(sizes) != len(seats) or not all(re.fullmatch(r"[0-9]{1,2}|\?", n) for n in sizes):
            raise CluedoError("usage", f"give {len(seats)} numbers, with ? for any that is unknown")
        return _players([seat | {"hand_size": n} for seat, n in zip(seats, sizes, strict=True)])

    table = form.game.table
    likely = sorted(set(table.hand_sizes))
    form.fill(
        Field("sizes", f"Hand sizes of {', '.join(table.players)}", "unknown", counts=likely),
        with_sizes,
    )


def _ask_hand(form: Form) -> None:
    table, me = form.game.table, form.game.me
    if me is None or not table.largest[me]:
        return
    sizes = sorted({table.sizes[me], table.largest[me]})
    note = "The first letters of each card will do."
    form.fill(
        Field(
            "hand",
            f"Your {joined(sizes, 'or')} cards",
            words=table.deck.names,
            note=note,
            counts=sizes,
        ),
        lambda cards: {"hand": f"hand: {_cards(form, cards, sizes)}"},
    )
    if me in table.unsure:  # now that I have counted them
        seats = _seats(form)
        seats[me] = seats[me] | {"hand_size": len(form.game.hand), "size_unknown": False}
        form.write(_players(seats))


def _ask_board(form: Form) -> None:
    if form.with_lines({"board": "board: classic"}).game.board is None:
        return
    if not form.agrees("board", "Advise on dice and moves too", usual=form.game.board is not None):
        form.write({"board": "board: none"})
        return
    form.write({"board": "board: classic"})
    for seat in form.game.table.seats:
        _ask_token(form, seat)


def _ask_token(form: Form, seat: int) -> None:
    table, seats = form.game.table, _seats(form)
    free = table.deck.named(c for c in table.deck.categories[SUSPECT] if c not in table.tokens)
    if table.tokens[seat] is None and free:
        form.fill(
            Field("token", f"{table.players[seat]}'s token", free[0], free),
            lambda token: _players(
                [*seats[:seat], seats[seat] | {"token": token}, *seats[seat + 1 :]]
            ),
        )


def _ask_notepad(form: Form) -> None:
    """Join a game in progress, by copying in what a paper notepad has."""
    table, me = form.game.table, form.game.me
    note = "Copy in your notepad. Later you can add more, such as `Bob has one of Plum, Rope`."

    def ask(question: str, opening: str) -> None:
        nonlocal note
        form.fill(
            Field("notepad", question, "none", table.deck.names, note),
            lambda cards: {} if cards.lower() in _NOTHING else {opening: f"{opening} {cards}"},
        )
        note = ""

    for name in (name for seat, name in enumerate(table.players) if seat != me):
        ask(f"{name} holds", f"{name} has")
        ask(f"{name} doesn't hold", f"{name} lacks")
    ask("Other cards that you have crossed off", "envelope lacks")
    form.fill(Field("out", "Who is out", "nobody", table.players), lambda who: _out(form, who))
    if form.game.board and me is not None and me not in seats_out(form.game):
        _ask_place(form, table.players[me])
    playing = [name for seat, name in enumerate(table.players) if seat not in seats_out(form.game)]
    form.fill(Field("turn", "Whose turn is it", playing[0], playing), lambda who: _turn(form, who))


def _seat(form: Form, name: str) -> Seat:
    if (seat := holder_called(form.log, name)) not in form.game.table.seats:
        raise CluedoError("usage", "name a player")
    return seat


def _out(form: Form, names: str) -> Entries:
    if names.lower() in _NOTHING:
        return {}
    players = form.game.table.players
    out = sorted({_seat(form, name) for name in names.split(",")})
    if len(out) == len(players):
        raise CluedoError("usage", "then the game is over")
    return {f"out {seat}": f"{players[seat]} is out" for seat in out}


def _ask_place(form: Form, me: str) -> None:
    """Ask where I am. A missed turn comes first, or I would seem to have come from the start."""
    rooms = form.game.table.deck.rooms
    form.fill(
        Field("place", "Your room, or square", "unknown", rooms),
        lambda place: (
            {"missed": f"{me} skips"}
            | ({} if place.lower() in _NOTHING else {"place": f"{me} moves to {place}"})
        ),
    )


def _turn(form: Form, name: str) -> Entries:
    game, seat = form.game, _seat(form, name)
    players, out, turn = game.table.players, seats_out(game), current_turn(game)
    if seat in out:
        raise CluedoError("usage", f"{players[seat]} is out")
    if not any(isinstance(event, Play) for event in game.events):
        return {"first": f"first: {players[seat]}"}
    if (turn.seat, turn.phase) == (seat, Phase.START):
        return {}
    before = [other for other in (seat, *game.table.after(seat)) if other not in out][-1]
    return {"turn": f"{players[before]} skips"}

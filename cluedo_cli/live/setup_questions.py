"""The questions that start a game, and the lines that their answers make."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from cluedo_cli.assistant.name_lookup import holder_called, unplaced
from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import DECK_HEADERS, edition_names, load_edition
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Play, Sighting
from cluedo_cli.game.game import seats_out
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.live.own_decks import OwnDeck, own_decks
from cluedo_cli.live.settling import OpenLog
from cluedo_cli.live.setup_form import Entries, Field, Form, Unanswered, is_yes
from cluedo_cli.log.names.quoting import mentioning
from cluedo_cli.log.reader import Log, read_entered
from cluedo_cli.log.records import record_text
from cluedo_cli.log.writer import canonical_lines, records_of
from cluedo_cli.wording.errors import setup as says
from cluedo_cli.wording.message import Message
from cluedo_cli.wording.prose import counted

OWN, FREE, BACK = "own", "free", "back"
_FOR_TWO = 4  # the cards that two players lay face down
_SPARE = re.compile(r"(\d{1,2})?\s*(?:cards?\s+)?(?:face[ -]?)?(up|down)\s*(\d{1,2})?")
_LIST = "envelope lacks"  # a statement that takes any number of cards
_NOTHING = ("none", "nothing", "nobody", "no", "-", "unknown")
_OF_ONE_DEAL = ("date", "hand", "face up")


class Asking(NamedTuple):
    """How the answers come, which decides the questions that are worth asking."""

    by_taps: bool = False  # house rules, and who starts the next game, are too dear to type
    is_piped: bool = False  # a script's answers count on the questions that it was written for
    folder: Path | None = None  # of earlier games, whose own decks are offered


_TYPED = Asking()


class SetupStep(NamedTuple):
    answers: tuple[str, ...]  # those that were accepted
    field: Field | None  # the next question, or None once there is none
    table: Table  # as far as it is known
    lines: Sequence[str] = ()  # the log, once there is none


def next_question(
    answers: Sequence[str],
    open_log: OpenLog,
    like: Log | None = None,
    asking: Asking = _TYPED,
) -> SetupStep:
    """The question that follows these answers. With `like`, only that game's deal is asked anew.

    It is pure: all the answers are gone through each time. `back` takes back the one before it.
    """
    if answers and answers[-1].strip().lower() == BACK:
        answers = answers[:-2]
    form = Form(open_log, answers)
    try:
        if like:
            _ask_next_game(form, like, asking.by_taps)
        else:
            _ask_new_game(form, asking)
    except Unanswered as unanswered:
        return SetupStep(tuple(form.accepted), unanswered.field, form.game.table)
    return SetupStep(
        tuple(form.accepted), None, form.game.table, canonical_lines(records_of(form.log))
    )


def _ask_new_game(form: Form, asking: Asking) -> None:
    _ask_box(form, asking)
    form.header(Field("players", says.PLAYERS, note=says.COMMAS))
    names = form.game.table.players
    form.fill(
        Field("me", says.ME, names[0], names),
        lambda who: (
            {}
            if who.lower() in ("nobody", "none", "no one")
            else {"me": f"me: {_quoted(form, who)}"}
        ),
    )
    _ask_spare(form)
    _ask_sizes(form)
    _ask_hand(form)
    if not asking.is_piped:
        form.header(Field("help", says.HELP, "all", ["all", "notes"], says.FAIR_PLAY), unless="all")
    if not form.game.is_fair_play:  # the rest of the board's questions only serve the advice
        _ask_moving(form, asking)
    if form.agrees("begun", says.BEGUN):
        _ask_notepad(form)
    else:
        _ask_first(form)


def _ask_moving(form: Form, asking: Asking) -> None:
    _ask_board(form)
    if asking.by_taps and form.game.board:
        form.header(Field("dice", says.DICE, "2", ["2", "1"]), unless="2")
    if not (asking.is_piped or form.game.board or form.game.moves_freely):
        _ask_my_token(form)
    if asking.by_taps and not form.game.moves_freely:
        form.header(Field("stay", says.STAY, "no", ["no", "yes"]), unless="no")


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
    question = Field("first", says.FIRST, names[form.game.first], names)
    form.fill(question, lambda who: {"first": f"first: {_quoted(form, who)}"})


def _quoted(form: Form, name: str) -> str:
    """A player's whole name, in quotes if it needs them. Anything else is left to the reader."""
    return mentioning(name) if name in form.game.table.players else name


def _ask_box(form: Form, asking: Asking) -> None:
    @cache
    def decks() -> dict[str, OwnDeck]:
        found = own_decks(asking.folder) if asking.folder else {}
        return {f"{OWN} {name}": deck for name, deck in found.items()}

    def headers(box: str) -> Entries:
        if box.lower() == OWN:
            return {}
        if box.lower().startswith(f"{OWN} "):
            names = [name for name in decks() if name.lower().startswith(box.lower())]
            if box not in decks() and len(names) != 1:
                raise CluedoError("usage", says.NO_SUCH_DECK)
            return decks()[box if box in decks() else names[0]].headers
        return {"edition": f"edition: {box}"}

    question = Field("edition", says.EDITION, "classic")
    try:
        box = form.fill(question, headers)
    except Unanswered as unanswered:  # only now is the folder worth reading
        boxes = [*edition_names(), *decks()]
        note = says.BOXES(boxes=[f'"{b}"' if "," in b else b for b in boxes], own=OWN)
        note_once = None if unanswered.field.complaint else note
        raise Unanswered(unanswered.field._replace(words=[*boxes, OWN], note=note_once)) from None
    if box.lower() != OWN:
        if asking.by_taps:
            _ask_replies(form)
        return
    how: Message | None = says.OWN_CARDS
    for key in DECK_HEADERS:
        form.header(
            Field(key, says.CATEGORY(name=key.title()), "classic", note=how), unless="classic"
        )
        how = None
    _ask_replies(form)


def _ask_replies(form: Form) -> None:
    usual = "all" if form.game.table.all_answer else "first"
    form.header(Field("answers", says.REPLIES, usual, ["first", "all"]))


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
        note = says.TWO_LAY_ASIDE
    elif odd:
        count, note = odd, says.LEFT_OVER(cards=counted(odd, "card"))
    else:
        count, usual = players, "none"
        note = says.EACH_GETS(cards=counted(dealt // players, "card"))

    def spare(answer: str) -> tuple[int, str]:
        if answer.lower() in ("dealt", "none", "no", "0"):
            return 0, ""
        if not (said := _SPARE.fullmatch(answer.lower())):
            raise CluedoError("usage", says.WHERE_THEY_LIE(count=count))
        number = int(said[1] or said[3] or count)
        if number > dealt - players:
            raise CluedoError("usage", says.TOO_FEW_TO_DEAL(count=dealt))
        return number, said[2] if number else ""

    def pile(answer: str) -> dict[str, str]:
        number, side = spare(answer)
        if not number:
            return all_dealt
        return {"face down": f"face down: {number}"} if side == "down" else {}

    places = ["dealt", "face up", "face down"]
    number, side = spare(form.fill(Field("spare", says.SPARE, usual, places, note, [count]), pile))
    if side == "up":
        _ask_face_up(form, number, {})


def _ask_face_up(form: Form, count: int, along_with: dict[str, str]) -> None:
    form.write({key: line for key, line in along_with.items() if key in ("edition", *DECK_HEADERS)})
    form.fill(
        Field(
            "face up",
            says.FACE_UP(cards=counted(count, "card")),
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
        raise CluedoError("usage", says.TWO_WAYS)
    if len(cards) not in counts:
        miscount = says.WRONG_COUNT(count=len(cards), counts=[*counts], cards=deck.listed(cards))
        raise CluedoError("usage", miscount)
    return deck.listed(cards)


def _listed_in(log: Log, text: str) -> tuple[Card, ...]:
    try:
        events = read_entered(log, log.source.last + 1, f"{_LIST} {text}").game.events
    except CluedoError as error:
        # One that points at no word may quote the line, whose start the player never typed.
        is_pointed = all(remark.span for remark in error.remarks)
        raise unplaced(error) if is_pointed else CluedoError("usage", says.TWO_WAYS) from None
    match events:
        case [Sighting(cards=cards)]:
            return cards
    raise CluedoError("usage", says.ONLY_CARDS)


def _seats(form: Form) -> list[dict[str, Any]]:
    return list(form.log.setup.value("players"))


def _players(seats: Sequence[dict[str, Any]]) -> dict[str, str]:
    return {"players": record_text({"header": "players", "value": seats})}


def _ask_sizes(form: Form) -> None:
    table, seats = form.game.table, _seats(form)
    if not table.unsure or any(seat.get("size_unknown") for seat in seats):
        return

    def with_sizes(answer: str) -> dict[str, str]:
        sizes = answer.replace(",", " ").split()
        if answer.lower() in ("unknown", "?"):
            sizes = [str(seat["hand_size"] or "?") for seat in seats]
        if len(sizes) != len(seats) or not all(re.fullmatch(r"[0-9]{1,2}|\?", n) for n in sizes):
            raise CluedoError("usage", says.GIVE_SIZES(count=len(seats)))
        return _players([seat | {"hand_size": n} for seat, n in zip(seats, sizes, strict=True)])

    likely = sorted({*table.hand_sizes, *table.largest[: len(seats)]})
    form.fill(
        Field("sizes", says.SIZES(players=", ".join(table.players)), "unknown", counts=likely),
        with_sizes,
    )


def _ask_hand(form: Form) -> None:
    table, me = form.game.table, form.game.me
    if me is None or not table.largest[me]:
        return
    sizes = sorted({table.sizes[me], table.largest[me]})
    form.fill(
        Field(
            "hand",
            says.HAND(sizes=sizes),
            words=table.deck.names,
            note=says.FIRST_LETTERS,
            counts=sizes,
        ),
        lambda cards: {"hand": f"hand: {_cards(form, cards, sizes)}"},
    )
    if me in table.unsure:  # now that I have counted them
        seats = _seats(form)
        seats[me] = seats[me] | {"hand_size": len(form.game.hand), "size_unknown": False}
        form.write(_players(seats))


def _ask_board(form: Form) -> None:
    pictured = form.with_lines({"board": "board: classic"})
    if pictured.game.board is None:
        return

    def headers(answer: str) -> Entries:
        if answer.lower() == FREE:
            return {"board": "board: none", "movement": "movement: free"}
        return {"board": f"board: {'classic' if is_yes(answer) else 'none'}"}

    usual = "no" if form.game.board is None else "yes"
    is_known = form.log.setup.edition.has_known_board or form.game.board is not None
    note = says.NO_BOARD if is_known else says.UNKNOWN_BOARD(otherwise=says.NO_BOARD)
    picture = None if is_known else pictured
    form.fill(
        Field("board", says.BOARD, usual, ["yes", "no", FREE], note, picture=picture), headers
    )
    for seat in form.game.table.seats if form.game.board else ():
        if free := _tokens_for(form.game.table, seat):
            question = says.TOKEN(player=form.game.table.players[seat])
            form.fill(Field("token", question, free[0], free), partial(_with_token, form, seat))


def _ask_my_token(form: Form) -> None:
    """With my token, the advice can tell when a suggestion has pulled me into its room."""
    me = form.game.me
    if me is not None and (free := _tokens_for(form.game.table, me)):
        form.fill(
            Field("my token", says.MY_TOKEN, "unknown", free),
            lambda token: {} if token.lower() in _NOTHING else _with_token(form, me, token),
        )


def _tokens_for(table: Table, seat: Seat) -> list[str]:
    """The tokens that may be this seat's, or none if it has one already."""
    free = (card for card in table.deck.categories[SUSPECT] if card not in table.tokens)
    return list(table.deck.named(free)) if table.tokens[seat] is None else []


def _with_token(form: Form, seat: Seat, token: str) -> Entries:
    seats = _seats(form)
    seats[seat] = seats[seat] | {"token": token}
    return _players(seats)


def _ask_notepad(form: Form) -> None:
    """Join a game in progress, by copying in what a paper notepad has."""
    table, me = form.game.table, form.game.me
    note: Message | None = says.NOTEPAD

    def ask(question: Message, opening: str) -> None:
        nonlocal note
        form.fill(
            Field("notepad", question, "none", table.deck.names, note),
            lambda cards: {} if cards.lower() in _NOTHING else {opening: f"{opening} {cards}"},
        )
        note = None

    for name in (name for seat, name in enumerate(table.players) if seat != me):
        ask(says.HOLDS(player=name), f"{mentioning(name)} has")
        ask(says.LACKS(player=name), f"{mentioning(name)} lacks")
    ask(says.CROSSED_OFF, "envelope lacks")
    form.fill(Field("out", says.OUT, "nobody", table.players), lambda who: _out(form, who))
    if form.game.board and me is not None and me not in seats_out(form.game):
        _ask_place(form, mentioning(table.players[me]))
    playing = [name for seat, name in enumerate(table.players) if seat not in seats_out(form.game)]
    form.fill(Field("turn", says.TURN, playing[0], playing), lambda who: _turn(form, who))


def _seat(form: Form, name: str) -> Seat:
    if (seat := holder_called(form.log, name)) not in form.game.table.seats:
        raise CluedoError("usage", says.NAME_A_PLAYER)
    return seat


def _out(form: Form, names: str) -> Entries:
    if names.lower() in _NOTHING:
        return {}
    players = form.game.table.players
    out = sorted({_seat(form, name) for name in names.split(",")})
    if len(out) == len(players):
        raise CluedoError("usage", says.ALL_OUT)
    return {f"out {seat}": f"{mentioning(players[seat])} is out" for seat in out}


def _ask_place(form: Form, me: str) -> None:
    """Ask where I am. A missed turn comes first, or I would seem to have come from the start."""
    rooms = form.game.table.deck.rooms
    form.fill(
        Field("place", says.PLACE, "unknown", rooms),
        lambda place: (
            {"missed": f"{me} skips"}
            | ({} if place.lower() in _NOTHING else {"place": f"{me} moves to {place}"})
        ),
    )


def _turn(form: Form, name: str) -> Entries:
    game, seat = form.game, _seat(form, name)
    players, out, turn = game.table.players, seats_out(game), current_turn(game)
    if seat in out:
        raise CluedoError("usage", says.IS_OUT(player=players[seat]))
    if not any(isinstance(event, Play) for event in game.events):
        return {"first": f"first: {mentioning(players[seat])}"}
    if (turn.seat, turn.phase) == (seat, Phase.START):
        return {}
    before = [other for other in (seat, *game.table.after(seat)) if other not in out][-1]
    return {"turn": f"{mentioning(players[before])} skips"}

"""The questions that start a game, and the lines that their answers make."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cluedo_cli.assistant.form import Field, Form
from cluedo_cli.assistant.joining import ask_notepad
from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.editions import DECK_HEADERS, edition_names, load_edition
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Sighting
from cluedo_cli.game.prose import counted, joined
from cluedo_cli.log.reader import Log, read_on
from cluedo_cli.log.records import record_text

OWN = "own"
_FOR_TWO = 4  # the cards that two players lay face down
_SPARE = re.compile(r"(\d{1,2})?\s*(?:cards?\s+)?(?:face[ -]?)?(up|down)\s*(\d{1,2})?")
_LIST = "envelope lacks"  # a statement that takes any number of cards
_TWO_WAYS = "this can be read in two ways: put commas between the cards"
_OF_ONE_DEAL = ("hand", "face up")


def ask_new_game(form: Form) -> None:
    _ask_box(form)
    form.header("players", Field("Players, clockwise", note="Put commas between the names."))
    names = form.game.table.players
    form.fill(
        Field("Which of them is you (or nobody)", names[0], names),
        lambda who: {} if who.lower() in ("nobody", "none", "no one") else {"me": f"me: {who}"},
    )
    _ask_spare(form)
    _ask_sizes(form)
    _ask_hand(form)
    _ask_board(form)
    if form.agrees("Has the game already begun"):
        ask_notepad(form)
    else:
        form.header("first", Field("Who starts", names[form.game.first], names))


def ask_next_game(form: Form, old: Log) -> None:
    """The box, the rules and the players stay. Only the deal is new."""
    table = old.game.table
    kept = {key: value for key, (_, value) in old.setup.headers.items() if key not in _OF_ONE_DEAL}
    kept |= {"board": "classic"} if old.game.board else {}
    sizes = table.hand_sizes
    # The odd cards of an even split fall to others this time. Any other split is a house rule.
    is_uneven = max(table.largest[: len(sizes)]) - min(sizes) == 1
    is_kept = max(sizes) - min(sizes) > 1
    kept["players"] = [
        seat | {"size_unknown": is_uneven, "hand_size": size if is_kept else None}
        for seat, size in zip(kept["players"], sizes, strict=True)
    ]
    lines = {key: record_text({"header": key, "value": value}) for key, value in kept.items()}
    if table.face_up:
        _ask_face_up(form, len(table.face_up), lines)
    else:
        form.write(lines)
    _ask_hand(form)


def _ask_box(form: Form) -> None:
    boxes = sorted(edition_names(), key=lambda name: name != "classic")
    note = f"The boxes are {joined(boxes)}. For any other deck, type {OWN}. Tab completes a name,"
    note += " Enter takes what is in brackets, and `back` goes back."
    box = form.fill(
        Field("Edition", "classic", [*boxes, OWN], note),
        lambda box: {} if box.lower() == OWN else {"edition": f"edition: {box}"},
    )
    if box.lower() != OWN:
        return
    note = "Name the cards, with commas between them."
    for key in DECK_HEADERS:
        form.header(key, Field(key.title(), "classic", note=note), unless="classic")
        note = ""
    form.header("answers", Field("Who shows a card (first, all)", "first", ["first", "all"]))


def _to_deal(form: Form) -> int:
    table = form.game.table
    return len(table.deck.cards) - 3 - table.face_down - len(table.face_up)


def _ask_spare(form: Form) -> None:
    if any(seat["hand_size"] is not None for seat in _seats(form)):
        return  # the sizes came with the names
    dealt, players = _to_deal(form), len(form.game.table.players)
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
        return number, said[2] * bool(number)

    def pile(answer: str) -> dict[str, str]:
        number, side = spare(answer)
        return {"face down": f"face down: {number}"} if side == "down" else {}

    ways = ["dealt", "face up", "face down"]
    number, side = spare(
        form.fill(Field(f"Spare cards ({', '.join(ways)})", usual, ways, note), pile)
    )
    if side == "up":
        _ask_face_up(form, number, {})


def _ask_face_up(form: Form, count: int, along_with: dict[str, str]) -> None:
    form.write({key: line for key, line in along_with.items() if key in ("edition", *DECK_HEADERS)})
    form.fill(
        Field(f"The {counted(count, 'card')} face up", words=form.game.table.deck.names),
        lambda cards: along_with | {"face up": f"face up: {_cards(form, cards, [count])}"},
    )


def _cards(form: Form, text: str, counts: Sequence[int]) -> str:
    """Their full names. How many they must be may settle whether "di ro" is one card or two."""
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

    form.fill(Field(f"Hand sizes of {', '.join(form.game.table.players)}", "unknown"), with_sizes)


def _ask_hand(form: Form) -> None:
    table, me = form.game.table, form.game.me
    if me is None or not table.largest[me]:
        return
    sizes = sorted({table.sizes[me], table.largest[me]})
    note = "The first letters of each card will do."
    form.fill(
        Field(f"Your {joined(sizes, 'or')} cards", words=table.deck.names, note=note),
        lambda cards: {"hand": f"hand: {_cards(form, cards, sizes)}"},
    )
    if me in table.unsure:  # now that I have counted them
        seats = _seats(form)
        seats[me] = seats[me] | {"hand_size": len(form.game.hand), "size_unknown": False}
        form.write(_players(seats))


def _ask_board(form: Form) -> None:
    if form.with_lines({"board": "board: classic"}).game.board is None:
        return
    if not form.agrees("Advise on dice and moves too", usual=form.game.board is not None):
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
            Field(f"{table.players[seat]}'s token", free[0], free),
            lambda token: _players(
                [*seats[:seat], seats[seat] | {"token": token}, *seats[seat + 1 :]]
            ),
        )

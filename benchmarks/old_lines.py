"""Check that each line which a release read rightly opens here with the same meaning.

Give that release's `cluedo` command. The lines are made at random from its own words, each with
the meaning that it was made from. With `--freeze N`, print N of those that it read rightly.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.migrations.filler_words import OLD_ROWS
from cluedo_cli.log.package_data import packaged_text
from cluedo_cli.log.reader import read_log
from cluedo_cli.log.syntax.vocabulary import read_rows
from cluedo_cli.log.writer import records_of

LINES = 2_000
TABLES = [
    {"Ann": ["ann", "I", "me"], "Bob": ["BOB", "Bo"], "Cyd": ["cyd"], "Dee": ["dee"]},
    {"Scarlet": ["Miss Scarlet"], "Green": ["Rev. Green"], "White": ["Mrs White"], "Plum": []},
    {"Ann B": ["Ann B."], "Ann C": ["Ann C."], "J.R": ["J.R."], "Bob Jr": ["Bob Jr."]},
    {"May": [], "Will": [], "Mary Lou": [], "Drew": []},
    {"William": ["Will"], "Susan": ["Sus"], "Maya": ["May"], "Tom": ["tom"]},
]
SUSPECTS = {"Mustard": ["Col. Mustard"], "Peacock": ["Mrs Peacock", "pea"], "Plum": ["plum"]}
WEAPONS = {"Rope": ["rope"], "Lead Pipe": ["pipe", "lead pipe"], "Knife": ["Dagger"]}
ROOMS = {"Library": ["lib"], "Hall": ["hall"], "Dining Room": ["dining"]}
OWN_ROOMS = {"Bedroom (blue)": [], "St. Mary's": [], "Bed & Bath": [], "Attic": ["attic"]}
# Most fillers would change what a fact says, as in "has something in Plum, Rope".
BEFORE_A_FACTS_CARD = ["", "", "the", "a", "his", "her", "their", "my", "that", "the card"]
AFTER_A_FACT = ["", "", "card", "cards", "with him", "hidden"]


class Case(NamedTuple):
    typed: str
    meant: str


class Writer:
    """Writes one turn or fact in a release's words, and also in the canonical form."""

    def __init__(self, rng, words):
        self.rng, self.words = rng, words
        self.players = rng.choice(TABLES)
        self.deck = [SUSPECTS, WEAPONS, OWN_ROOMS if rng.random() < 0.15 else ROOMS]
        self.spellings = self.players | SUSPECTS | WEAPONS | self.deck[2]
        self.trio = [rng.choice(list(category)) for category in self.deck]
        at = rng.randrange(len(self.players))
        self.actor, *self.others = [*self.players][at:] + [*self.players][:at]

    def case(self):
        kind = self.rng.choices([self.turn, self.fact, self.accusation, self.hand], [12, 6, 1, 1])
        typed, meant = kind[0]()
        typed = " ".join(typed.split()).replace(" ,", ",").replace(" ;", ";").replace(" .", ".")
        top = self.headers()
        return Case(top + self.rng.choice(["", "", "", "3. ", "- "]) + typed, top + meant)

    def headers(self):
        names = [
            others[0] if others and others[0] == f"{name}." else name
            for name, others in self.players.items()
        ]
        lines = [f"players: {', '.join(names)}", f"me: {names[0]}"]
        if self.deck[2] is OWN_ROOMS:
            lines.append("rooms: " + ", ".join(f'"{room}"' for room in OWN_ROOMS))
        return "".join(f"{line}\n" for line in lines)

    def word(self, *kinds):
        return " ".join(self.rng.choice(self.words[self.rng.choice(kinds)]))

    def pick(self, *choices):
        return self.rng.choice(choices)

    def name(self, name):
        return self.pick(name, name, *self.spellings[name])

    def stop(self):
        return self.pick("; ", "; ", "; ", ", ", ". ", " and ", " - ", ", then ", " ")

    def listed(self, cards, last):
        named = [f"{self.pick(*BEFORE_A_FACTS_CARD)} {self.name(card)}" for card in cards]
        return f"{', '.join(named[:-1])} {last} {named[-1]}" if named[1:] else named[0]

    def turn(self):
        passes = self.rng.randrange(len(self.others) + 1)
        meant = [f"{quoted(self.actor)} suggests {canonical(self.trio)}"]
        meant += [f"{quoted(player)} passes" for player in self.others[:passes]]
        typed = [self.suggestion()]
        if passes == len(self.others) and self.rng.random() < 0.7:
            typed.append(self.nobody())
        elif passes > 1 and self.rng.random() < 0.3:
            joiner = self.pick(", ", " and ", "/", " & ", " ")
            typed.append(self.passing(joiner.join(map(self.name, self.others[:passes]))))
        else:
            typed += [self.passing(self.name(player)) for player in self.others[:passes]]
        if passes < len(self.others):
            shower, card = self.others[passes], self.pick(None, self.rng.choice(self.trio))
            typed.append(self.showing(self.name(shower), card and self.name(card)))
            meant.append(f"{quoted(shower)} shows {quoted(card) if card else '?'}")
        return self.stop().join(typed), "; ".join(meant)

    def accusation(self):
        verdict = self.pick("wrong", "right")
        typed = f"{self.name(self.actor)} {self.word('accuses')} {self.three_cards()}"
        meant = f"{quoted(self.actor)} accuses {canonical(self.trio)}; {verdict}"
        return typed + self.stop() + self.word(verdict), meant

    def fact(self):
        verb = self.pick("has", "lacks", "has one of", "reveals")
        cards = self.trio[: self.rng.randint(2 if verb == "has one of" else 1, 3)]
        self.rng.shuffle(cards)
        last = self.pick(",", "or" if verb in ("lacks", "has one of") else "and")
        ending = self.pick(*AFTER_A_FACT, *["either"] * (verb == "lacks"))
        typed = f"{self.name(self.actor)} {self.word(verb)} {self.listed(cards, last)} {ending}"
        return typed, f"{quoted(self.actor)} {verb} {canonical(cards)}"

    def hand(self):
        # Four players have four cards each, less or more, in either deck.
        cards = [*self.trio, next(room for room in self.deck[2] if room not in self.trio)]
        typed = f"{self.listed(cards, self.pick(',', 'and'))} {self.pick('', 'cards')}"
        return f"hand: {typed}", f"hand: {canonical(cards)}"

    def suggestion(self):
        return f"{self.name(self.actor)} {self.word('suggests')} {self.three_cards()}"


class FirstRelease(Writer):
    """Version 1.0 ignored any number of fillers round a card."""

    def fillers(self):
        return " ".join(self.word("filler") for _ in range(self.pick(0, 0, 0, 1, 1, 2, 3)))

    def ending(self):
        """Fillers to end a clause, though not with "me", which may as well start the next."""
        return re.sub(r"(\bme ?)+$", "", self.fillers())

    def three_cards(self):
        cards = [f"{self.fillers()} {self.name(card)}" for card in self.rng.sample(self.trio, 3)]
        return f"{self.pick(', ', ', ', ' ', '/').join(cards)} {self.pick('', self.ending())}"

    def passing(self, who):
        verb = self.word("passes")
        if verb.startswith("pass"):  # "passes me one" is a show
            return f"{who} {verb} {self.pick('', 'that', 'it')}"
        return f"{who} {verb} {self.pick('', 'either', 'that', 'it', self.ending())}"

    def showing(self, who, card):
        verb, asker = self.word("shows"), self.name(self.actor)
        before = self.fillers().removesuffix("to")  # "shows a card to Plum" names no card
        shown = f"{before} {card or self.pick('', '?')} {self.pick('', self.ending())}"
        if verb.startswith("answer") and not card:  # "answer unknown" is no show
            shown = self.pick("", "that", "it", "with a card", "him")
        plain = f"{who} {verb} {shown}"
        if verb.startswith(("has", "have", "had")) and verb != "has shown":
            return plain  # nobody says "Bob has one Ann the Rope"
        return self.pick(
            *[plain] * 4,
            f"{who} {verb} {asker} {self.pick('the', 'his')} {card or 'card'}",
            f"{who} {verb} {card or 'a card'} to {asker}",
            f"{self.pick('refuted', 'disproved', 'shown')} by {who}" if not card else plain,
        )

    def nobody(self):
        nobody = f"{self.word('nobody')} {self.word('shows')} {self.fillers()}"
        return self.pick(nobody, self.word("nobody"), self.passing(self.word("others")))


class SecondRelease(Writer):
    """Version 2.0 had more spellings, shorthand and a spreadsheet's rows, and no fillers."""

    def case(self):
        if self.rng.random() < 0.3:
            typed, meant = self.pick(self.row, self.row, self.half_seen)()
            return Case(self.headers() + typed, self.headers() + meant)
        return super().case()

    def three_cards(self):
        first, *rest = map(self.name, self.rng.sample(self.trio, 3))
        return first + "".join(self.pick(", ", " ", f" {self.word('in')} the ") + c for c in rest)

    def passing(self, who):
        return f"{who} " + self.word("passes", "passes", "doesn't show", "no", "nothing")

    def showing(self, who, card):
        shown, asker = card or self.pick("?", "", self.word("a card")), self.name(self.actor)
        verb = self.word("shows")
        if verb.startswith("answer") and not card:  # "answer unknown" is no show
            shown = self.pick("", "with a card")
        return self.pick(
            *[f"{who} {verb} {shown}"] * 2,
            f"{who} {verb} {asker} {shown}",
            f"{who} {self.word('yes', 'has a card')} {card or ''}",
            f"{card or ''} {self.word('shown by')} {who}",
        )

    def nobody(self):
        nobody = f"{self.word('nobody')} {self.word('shows')}"
        others = f"{self.word('others')} {self.word('passes')}"
        return self.pick(nobody, others, self.word("all pass", "nothing", "nobody"))

    def row(self):
        shower, card = self.pick(None, *self.others), self.pick(None, *self.trio)
        reply = f"{quoted(shower)} shows {quoted(card) if card else '?'}" if shower else "nobody"
        cells = [*map(self.name, [self.actor, *self.trio])]
        if shower:
            cells += [self.name(shower), self.name(card) if card else self.pick("", "?")]
        else:
            cells += [self.pick("-", "nobody", "none"), ""]
        delimiter, top = self.pick(",", ";", "\t", ", ", " | ", " "), ""
        if delimiter != " " and self.rng.random() < 0.6:
            roles = ["asker", "suspect", "weapon", "room", "shower", "card", "note", "number"]
            cells += [self.pick("", "he grinned", '"slow, very"'), "3"]
            order = self.rng.sample(range(len(roles)), len(roles))
            top = delimiter.join(self.word(f"<{roles[at]}>").title() for at in order) + "\n"
            cells = [cells[at] for at in order]
        meant = f"{quoted(self.actor)} suggests {canonical(self.trio)}; {reply}"
        return top + delimiter.join(cells), meant

    def half_seen(self):
        actor, (first, second, _), card = self.actor, self.others, self.trio[0]
        asks, asked = self.suggestion(), f"{quoted(actor)} suggests {canonical(self.trio)}"
        who, by = self.name(actor), quoted(actor)
        return self.pick(
            (f"{asks}; {self.word('someone')} {self.word('shows')}", f"{asked}; someone shows"),
            (
                f"{asks}; {self.name(first)} or {self.name(second)} {self.word('shows')}",
                f"{asked}; {quoted(first)} or {quoted(second)} shows",
            ),
            (
                f"{asks}; {self.name(first)} {self.word('is skipped')}",
                f"{asked}; {quoted(first)} is skipped",
            ),
            (f"{who} {self.word('skips')}", f"{by} skips"),
            (f"{who} {self.word('leaves')}", f"{by} leaves"),
            (f"{who} {self.word('wrong')}", f"{by} is out"),
            (f"{who} {self.word('rolls')} 7", f"{by} rolls 7"),
            (
                f"{who} {self.word('peeks at')} {self.name(first)} and {self.word('sees')} {card}",
                f"{by} peeks at {quoted(first)} and sees {card}",
            ),
            (f"{self.word('someone')} {self.word('has')} {card}", f"someone has {card}"),
        )


def quoted(name):
    return name if name.replace(" ", "").isalpha() else f'"{name}"'


def canonical(cards):
    return ", ".join(map(quoted, cards))


def without_headers(case):
    """The case with its players left to be inferred, if its line names them all as they are."""
    players, _, *rest = case.typed.split("\n")
    names = players.removeprefix("players: ").split(", ")
    if not all(f"{name} " in rest[-1] for name in names):
        return case
    players, _, *meant = case.meant.split("\n")
    asker = meant[-1].partition(" suggests")[0].strip('"')
    at = [name.rstrip(".") for name in names].index(asker)
    names = names if "Scarlet" in names else names[at:] + names[:at]
    return Case("\n".join(rest), "\n".join([f"players: {', '.join(names)}", *meant]))


def cases(version, seed):
    if version.startswith("1."):
        rows = OLD_ROWS
        writer, words = FirstRelease, {k.lower().replace("_", " "): v for k, v in rows.items()}
    else:
        writer, words = SecondRelease, read_rows(packaged_text("grammar/words.txt"))
    rng = random.Random(seed)
    made = []
    while len(made) < LINES:
        case = writer(rng, words).case()
        case = without_headers(case) if rng.random() < 0.5 else case
        # Unless a player is listed as May, "May have the Rope" is a guess.
        if "players: May" in case.typed or not re.search(r"May (have|hold|show)\b", case.typed):
            made.append(case)
    return made


def meaning(records):
    """The players, my hand and the events of an export's records."""
    headers = {record["header"]: record["value"] for record in records if "header" in record}
    events = [event for record in records for event in record.get("events", ())]
    return [seat["name"] for seat in headers["players"]], headers.get("hand"), events


def meaning_here(text):
    try:
        return meaning(records_of(read_log(Source(numbered(text)))))
    except CluedoError as error:
        return str(error)


def read_rightly(command, all_cases):
    """The cases to which a release gives the meaning that they were made from."""
    with tempfile.TemporaryDirectory() as folder:
        names = [f"{n}.clue" for n in range(len(all_cases))]
        for name, case in zip(names, all_cases, strict=True):
            Path(folder, name).write_text(case.typed, "utf-8")
        ran = subprocess.run([command, "fmt", "--json", *names], cwd=folder, capture_output=True)
    for case, line in zip(all_cases, ran.stdout.splitlines(), strict=True):
        meant, export = meaning_here(case.meant), json.loads(line)
        assert not isinstance(meant, str), (case.meant, meant)
        if "log" in export and meaning(export["log"]) == meant:
            yield case


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--freeze", type=int, default=0, metavar="N")
    given = parser.parse_args()
    version = subprocess.check_output([given.command, "--version"], text=True).split()[-1]
    right = list(read_rightly(given.command, cases(version, given.seed)))
    lost = [case for case in right if meaning_here(case.typed) != meaning_here(case.meant)]
    for case in right[: given.freeze]:
        print(json.dumps({"release": version, **case._asdict()}))
    for case in lost:
        print(repr(case.typed), repr(meaning_here(case.typed))[:100], sep="\n    ", file=sys.stderr)
    summary = f"{version} read {len(right):,} of {LINES:,} lines rightly"
    print(f"{summary}, and {len(right) - len(lost):,} of those open here", file=sys.stderr)
    return 1 if lost else 0


if __name__ == "__main__":
    sys.exit(main())

// The Clue cards of the 2016 and 2023 boxes. None of them ends a turn.

import { CATEGORIES, cancel, choice, MISSED, nameOf, next, send } from "./buttons.js";
import { roomChoices } from "./rooms.js";

const noted = (text) => send({ do: "note", text: `Clue card: ${text}` }, "A Clue card");

export function clue(pad, draft) {
  const then = (kind, more) => next(draft, { kind, ...more });
  const called = CATEGORIES.map((name, category) =>
    choice(`A ${name}`, then("called", { category }), { note: "is called for" }),
  );
  const everyone = { revealed: [], toReveal: pad.clueSeats };
  const passing = pad.me === null ? passedOn(draft, null, null) : then("showNext");
  return {
    prompt: "What does the Clue card say?",
    options: [
      ...called,
      choice("One player", then("revealer"), { note: "reveals a card" }),
      choice("Everyone", then("reveal", everyone), { note: "reveals a card" }),
      choice("Each shows", passing, { note: "the next player" }),
      choice("All move", then("allMove"), { note: "to any room" }),
      choice("A passage", noted("a new secret passage"), { note: "is added" }),
    ],
    extras: [cancel],
  };
}

/** The tap for some cards that were revealed. A seat of null stands for nobody. */
function reveals(pad, { before }, revealed) {
  const said = revealed.map(
    ([by, card]) => `${pad.players[by] ?? "nobody"} reveals ${pad.cards[card]}`,
  );
  return revealed.length
    ? send({ do: "reveals", revealed, before }, said.join("; "))
    : noted("everyone reveals a card");
}

const cardChoices = (pad, cards, does) =>
  cards.map((card) => choice(pad.cards[card], does(card), { card }));

const notMine = (pad) => [...pad.cards.keys()].filter((card) => !pad.hand.includes(card));

export function called(pad, draft) {
  const picked = (card) =>
    pad.hand.includes(card)
      ? reveals(pad, draft, [[pad.me, card]])
      : next(draft, { kind: "revealer", card });
  return {
    prompt: `Which ${CATEGORIES[draft.category]} is called for?`,
    wants: draft.seat === pad.me && [["name", draft.category]],
    proviso: ", if you may choose",
    options: cardChoices(pad, pad.categories[draft.category], picked),
    extras: [cancel],
  };
}

/** Who revealed the card that was called for, or else who is to reveal one of their choice. */
export function revealer(pad, draft) {
  const { card } = draft;
  const isCalled = card !== undefined;
  const seats = pad.clueSeats.filter((seat) => !isCalled || seat !== pad.me || !pad.hand.length);
  const options = seats.map((seat) =>
    choice(
      nameOf(pad, seat),
      isCalled
        ? reveals(pad, draft, [[seat, card]])
        : next(draft, { kind: "reveal", revealed: [], toReveal: [seat] }),
    ),
  );
  if (isCalled) options.push(choice("Nobody", reveals(pad, draft, [[null, card]])));
  const prompt = isCalled ? `Who revealed ${pad.cards[card]}?` : "Who has to reveal a card?";
  return { prompt, hasNames: true, options, extras: [cancel] };
}

/** Ask for the card of each who is `toReveal` one. I come first, as I may want the advice. */
export function reveal(pad, draft) {
  const seat = draft.toReveal.includes(pad.me) ? pad.me : draft.toReveal[0];
  const toReveal = draft.toReveal.filter((other) => other !== seat);
  const picked = (card) => {
    const revealed = card === null ? draft.revealed : [...draft.revealed, [seat, card]];
    return toReveal.length ? next(draft, { revealed, toReveal }) : reveals(pad, draft, revealed);
  };
  const isMine = seat === pad.me && pad.hand.length > 0;
  return {
    prompt: isMine ? "Which card do you reveal?" : `Which card did ${pad.players[seat]} reveal?`,
    wants: isMine && [],
    options: cardChoices(pad, isMine ? pad.hand : notMine(pad), picked),
    extras: [choice(MISSED, picked(null)), cancel],
  };
}

const passedOn = ({ before }, shown, seen) =>
  send({ do: "show-next", shown, seen, before }, "Everyone shows the next player a card");

export function showNext(pad, draft) {
  const seats = pad.clueSeats;
  const beside = (way) => seats.at((seats.indexOf(pad.me) + way) % seats.length);
  if (draft.shown === undefined && pad.hand.length) {
    const picked = (shown) => next(draft, { shown });
    return {
      prompt: `Which card do you show ${pad.players[beside(1)]}?`,
      wants: [["to", beside(1)]],
      options: cardChoices(pad, pad.hand, picked),
      extras: [cancel],
    };
  }
  const picked = (seen) => passedOn(draft, draft.shown ?? null, seen);
  return {
    prompt: `Which card did ${pad.players[beside(-1)]} show you?`,
    options: cardChoices(pad, notMine(pad), picked),
    extras: [choice(MISSED, picked(null)), cancel],
  };
}

export function allMove(pad, { before }) {
  const moved = send({ do: "all-move", before }, "everyone moves");
  return {
    prompt: "Which room do you go to?",
    options: roomChoices(pad, () => moved),
    extras: [cancel],
  };
}

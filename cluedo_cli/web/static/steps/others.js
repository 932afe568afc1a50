// All that is under More, and the moments when there is nothing to pick.

import {
  cancel,
  CATEGORIES,
  choice,
  clueCard,
  nameOf,
  next,
  NO_CARDS,
  send,
  titled,
} from "./buttons.js";

export function more(pad, draft) {
  const { seat, before } = draft;
  const name = pad.players[seat];
  const begin = (kind) => next(draft, { kind, cards: NO_CARDS });
  const skip = send({ do: "skip", seat, before }, `${name} skips`);
  const passage = send({ do: "passage", seat, before }, "The passage");
  const inPractice = [choice("Accusation", begin("accuse")), choice("Skip my turn", skip)];
  const atTheTable = [
    choice("Accusation", begin("accuser")),
    choice("No suggestion", skip, { note: "or missed it" }),
    choice("I saw a card", begin("holder")),
    choice("Left the game", begin("leave")),
    ...clueCard(pad, draft),
  ];
  const onTheBoard = [
    choice("Roll", begin("roll")),
    choice("Move", begin("move")),
    choice("Passage", passage),
  ];
  const options = [
    ...(pad.isPractice ? inPractice : atTheTable),
    choice("Note", { opens: "note" }),
    choice("Type it in", { opens: "type" }),
    ...(pad.hasBoard && !pad.isPractice ? onTheBoard : []),
  ];
  return { prompt: seat === pad.me ? "Your turn" : `${name}'s turn`, options, extras: [cancel] };
}

/** It is asked, since one who accuses after their suggestion is no longer the one in turn. */
export function accuser(pad, draft) {
  const options = pad.players.map((_, seat) =>
    choice(nameOf(pad, seat), next(draft, { kind: "accuse", seat }), {
      styles: [pad.out.includes(seat) && "dim"],
    }),
  );
  return { prompt: "Who accuses?", hasNames: true, options, extras: [cancel] };
}

export function leave(pad, { before }) {
  const left = (seat) => send({ do: "leave", seat, before }, `${pad.players[seat]} leaves`);
  const aside = "If they show their cards, add those too";
  return {
    prompt: "Who left?",
    hasNames: true,
    aside,
    options: pad.players.map((_, seat) => choice(nameOf(pad, seat), left(seat))),
    extras: [cancel],
  };
}

export function holder(pad, draft) {
  const others = [...pad.holders.keys()].filter((one) => one !== pad.me && one !== pad.envelope);
  const options = others.map((one) =>
    choice(
      titled(pad.holders[one]),
      next(draft, { kind: "glimpse", holder: one, category: 0, verb: "has" }),
    ),
  );
  return { prompt: "Whose card was it?", hasNames: true, options, extras: [cancel] };
}

export function glimpse(pad, draft) {
  const { holder, category, verb, before } = draft;
  const seen = (card) =>
    send(
      { do: "fact", holder, verb, card, before },
      `${pad.holders[holder]} ${verb} ${pad.cards[card]}`,
    );
  const isPublic = verb === "reveals";
  return {
    picks: CATEGORIES.map((name, at) =>
      choice(`${titled(name)}s`, next(draft, { category: at }), {
        styles: [at === category && "now"],
      }),
    ),
    prompt: `Which card of ${pad.holders[holder]}'s did ${isPublic ? "everyone" : "you"} see?`,
    layout: "steady",
    options: pad.categories[category].map((card) => choice(pad.cards[card], seen(card))),
    extras: [
      choice(
        isPublic ? "Only I saw it" : "Everyone saw it",
        next(draft, { verb: isPublic ? "has" : "reveals" }),
      ),
      cancel,
    ],
  };
}

export const puzzle = (_, draft) => ({
  prompt: "Mark what you work out under Notes",
  isOnBoard: true,
  extras: [
    choice("Nudge me", send({ do: "nudge" }, "A nudge")),
    choice("Accuse", next(draft, { kind: "accuse", cards: NO_CARDS }), { styles: ["main"] }),
  ],
});

export const over = (pad) => ({
  prompt: pad.isPuzzle ? "The puzzle is over" : "The game is over",
  isOnBoard: true,
  extras: [
    ...(pad.isPuzzle ? [] : [choice("Review", { follows: "review" })]),
    choice(pad.isPuzzle ? "More puzzles" : "Next game", { follows: "next-game" }, { styles: ["main"] }),
  ],
});

/** An unsettled entry needs the room for its offers, but it mustn't hold up the table. */
export const problem = (pad, draft) => ({
  prompt: "Settle that now, or later",
  extras: [choice("Go on with the game", { draft: draft.next })],
});

export const wait = () => ({ prompt: "The others are playing…", isOnBoard: true });

export const whose = () => ({ prompt: "Saving…", aside: "To go on, tap whose turn it is" });

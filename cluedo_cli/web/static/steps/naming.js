// Naming three cards, for a suggestion or an accusation.

import {
  cancel,
  cardName,
  CATEGORIES,
  choice,
  listed,
  MISSED,
  nameOf,
  next,
  ROOM,
  send,
  titled,
  UNPICKED,
} from "./buttons.js";

/** The row of picks so far. Tapping one picks it again. */
export function picksRow(pad, draft) {
  const now = draft.cards.indexOf(UNPICKED);
  return draft.cards.map((card, at) => {
    const isFixed =
      card === UNPICKED ||
      draft.kind === "reply" ||
      draft.row ||
      (pad.isPractice && pad.hasBoard && draft.kind === "suggest" && at === ROOM);
    const does = isFixed
      ? null
      : next(draft, { cards: draft.cards.with(at, UNPICKED), shows: [], shower: undefined });
    const styles = [card !== UNPICKED && "filled", at === now && "now"];
    return choice(card === UNPICKED ? titled(CATEGORIES[at]) : cardName(pad, card), does, {
      styles,
    });
  });
}

/** The cards that are advised for this draft, if it is my move. */
function advisedCards(pad, draft) {
  const isForMe = draft.seat === pad.me && draft.before == null && pad.advice?.kind === draft.kind;
  return isForMe ? pad.advice.cards : [];
}

/** Ask for the first card that isn't picked. `picked(cards)` is what a button does. */
export function cardStep(pad, draft, verb, picked) {
  const at = draft.cards.indexOf(UNPICKED);
  const advised = advisedCards(pad, draft);
  const pick = (card) => picked(draft.cards.with(at, card));
  const extras = pad.isPractice ? [] : [choice(MISSED, pick(null))];
  if (advised.length && draft.cards[0] === UNPICKED)
    extras.push(choice("★ Advised", picked(advised), { styles: ["star"] }));
  extras.push(draft.kind === "suggest" ? choice("More…", next(draft, { kind: "more" })) : cancel);
  // After my suggestion, the pad has gone on to the next player, but I may still accuse.
  if (draft.kind === "suggest" && pad.advice?.kind === "accuse")
    extras.unshift(advisedAccusation(pad));
  return {
    picks: picksRow(pad, draft),
    prompt: `${nameOf(pad, draft.seat)} ${verb}${draft.seat === pad.me ? "" : "s"} which ${CATEGORIES[at]}?`,
    aside: draft.before == null ? "" : `Before ${draft.beforePlace}`,
    layout: "steady",
    options: pad.categories[at].map((card) =>
      choice(pad.cards[card], pick(card), { styles: [advised.includes(card) && "star"] }),
    ),
    extras,
  };
}

export const advisedAccusation = (pad) =>
  choice(
    "★ Accuse",
    { draft: { kind: "accuse", seat: pad.me, cards: pad.advice.cards } },
    { styles: ["star"] },
  );

export function accuse(pad, draft) {
  if (draft.cards.includes(UNPICKED))
    return cardStep(pad, draft, "accuse", (cards) => next(draft, { cards }));
  const { seat, cards, before } = draft;
  const made = (right) =>
    send(
      { do: "accuse", seat, cards, right, before },
      `${pad.players[seat]} accuses ${listed(pad, cards)}; ${right ? "right" : "wrong"}`,
    );
  const options = pad.isPractice
    ? [choice("Accuse", made(true), { styles: ["main"] })]
    : [
        choice("Right", made(true), { note: "the game is won" }),
        choice("Wrong", made(false), { note: seat === pad.me ? "you are out" : "they are out" }),
      ];
  const prompt = pad.isPractice
    ? "Are you sure? If it is wrong, you are out."
    : "Was the accusation right?";
  return { picks: picksRow(pad, draft), prompt, layout: "steady", options, extras: [cancel] };
}

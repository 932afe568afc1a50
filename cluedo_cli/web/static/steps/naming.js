// Naming three cards, for a suggestion or an accusation.

import {
  cancel,
  cardName,
  CATEGORIES,
  choice,
  clueCard,
  listed,
  MISSED,
  nameOf,
  next,
  ROOM,
  send,
  titled,
  UNPICKED,
} from "./buttons.js";
import { bestIn, roomChoices } from "./rooms.js";

const isMineNow = (pad, draft) => draft.seat === pad.me && draft.before == null;

/** The category to ask for next. My own suggestion starts with the room. */
function nextSlot(pad, draft) {
  const startsWithRoom = draft.kind === "suggest" && isMineNow(pad, draft);
  return startsWithRoom && draft.cards[ROOM] === UNPICKED ? ROOM : draft.cards.indexOf(UNPICKED);
}

/** The row of picks so far. Tapping one picks it again. */
export function picksRow(pad, draft) {
  const now = nextSlot(pad, draft);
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
  if (!isMineNow(pad, draft)) return [];
  if (draft.kind === "suggest") return bestIn(pad, draft.cards[ROOM]);
  return pad.advice?.kind === draft.kind ? pad.advice.cards : [];
}

/** Ask for the next card that isn't picked. `picked(cards)` is what a button does. */
export function cardStep(pad, draft, verb, picked) {
  const at = nextSlot(pad, draft);
  const advised = advisedCards(pad, draft);
  const pick = (card) => picked(draft.cards.with(at, card));
  const isSuggestion = draft.kind === "suggest";
  const isMyRoom = isSuggestion && isMineNow(pad, draft) && at === ROOM;
  const extras = [];
  // After my suggestion, the pad has gone on to the next player, but I may still accuse.
  if (isSuggestion && pad.advice?.kind === "accuse") extras.push(advisedAccusation(pad));
  if (advised.length && draft.cards[0] === UNPICKED) {
    const label = isSuggestion ? listed(pad, advised.slice(0, ROOM)) : "Advised";
    extras.push(choice(`★ ${label}`, picked(advised), { styles: ["star", "wide"] }));
    if (isSuggestion) extras.push(choice("Why?", { asks: { word: "why", room: advised[ROOM] } }));
  } else if (isSuggestion && (isMyRoom || pad.isPractice)) {
    const skip = send({ do: "skip", seat: pad.me }, `${pad.players[pad.me]} skips`);
    extras.push(choice(pad.isPractice ? "No suggestion" : "No room", skip));
  } else if (!pad.isPractice) extras.push(choice(MISSED, pick(null)));
  if (isSuggestion && draft.cards.every((card) => card === UNPICKED))
    extras.push(...clueCard(pad, draft));
  extras.push(isSuggestion ? choice("More…", next(draft, { kind: "more" })) : cancel);
  const who = `${nameOf(pad, draft.seat)} ${verb}${draft.seat === pad.me ? "" : "s"}`;
  return {
    picks: picksRow(pad, draft),
    prompt: isMyRoom ? "Which room are you in?" : `${who} which ${CATEGORIES[at]}?`,
    aside: draft.before != null ? `Before ${draft.beforePlace}` : isMyRoom && pad.rooms ? "Best first" : "",
    layout: "steady",
    options: isMyRoom
      ? roomChoices(pad, pick)
      : pad.categories[at].map((card) =>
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
    ? `Are you sure? ${pad.isPuzzle ? "You have one try." : "If it is wrong, you are out."}`
    : "Was the accusation right?";
  return { picks: picksRow(pad, draft), prompt, layout: "steady", options, extras: [cancel] };
}

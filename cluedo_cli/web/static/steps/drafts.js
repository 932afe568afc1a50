// The drafts that a turn begins with, before anything is picked.

import { suggestion } from "./buttons.js";

export const UNKNOWN = { kind: "whose", seat: null };

/** The draft that the pad starts with, when no tap waits for the server. */
export function startingDraft(pad) {
  const awaited = awaitedDraft(pad);
  return pad.hasProblem ? { kind: "problem", seat: pad.inTurn, next: awaited } : awaited;
}

function awaitedDraft(pad) {
  if (pad.awaited === "nothing") return { kind: "over" };
  if (pad.isPuzzle) return { kind: "puzzle", seat: pad.me };
  if (pad.awaited !== "reply") return turnOf(pad, pad.inTurn);
  const [seat, { cards }, mine] = [pad.inTurn, pad.asking, pad.choices.cards_to_show];
  return mine.length
    ? { kind: "show", seat, cards, mine }
    : { kind: "reply", seat, cards, shows: [] };
}

/** The start of a seat's turn. If it `isGuess`, the server hasn't yet said what is open to them. */
export function turnOf(pad, seat, isGuess = false) {
  const choices = seat === pad.inTurn && !isGuess ? pad.choices : {};
  if (pad.hasBoard && seat === pad.me && choices !== pad.choices) return { kind: "start", seat };
  if (choices.roll) return { kind: "move", seat };
  if (
    pad.isPractice ? choices.can_roll || !choices.can_suggest : seat === pad.me && choices.can_roll
  )
    return { kind: "start", seat };
  return suggestion(seat, pad.awaited === "suggestion" || pad.isPractice ? choices.room : null);
}

export const startOf = (pad, seat) => (seat == null ? UNKNOWN : turnOf(pad, seat, true));

export function nextTurn(pad, seat) {
  const others = pad.players.map((_, at) => (seat + 1 + at) % pad.players.length);
  return startOf(
    pad,
    others.find((other) => !pad.out.includes(other)),
  );
}

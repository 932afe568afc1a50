// What the pad shows while taps wait for the server: whose turn they lead to, and what Undo does.
// Where a tap's effect is the server's to work out, the pad asks whose turn it is.

import { choice, ROOM, send, suggestion } from "./buttons.js";
import { nextTurn, startingDraft, startOf, UNKNOWN } from "./drafts.js";

const FACTS = ["fact", "reveals", "show-next", "all-move"];
/** The taps that add one entry to the log. */
export const STATEMENTS = [
  "suggest",
  "accuse",
  "skip",
  "leave",
  "roll",
  "move",
  "passage",
  ...FACTS,
];
/** The taps that end no turn. */
export const ASIDES = ["note", ...FACTS];
/** The taps that change only what is shown, or my own marks. */
export const SWITCHES = ["hint", "cover", "estimate", "mark", "nudge", "help"];

/** The draft, the players who are out and the undo, as they will be after these letters. */
export function foresee(pad, letters) {
  const { out, undo, redo } = pad;
  let now = { draft: startingDraft(pad), out, undo, redo, before: null };
  for (const letter of letters) now = after(pad, now, letter);
  return now;
}

function after(pad, now, { id, tap }) {
  if (SWITCHES.includes(tap.do)) return now;
  if (pad.isPractice) return { ...now, draft: { kind: "wait", seat: pad.inTurn } };
  if (tap.do === "undo" && now.before) return { ...now.before, redo: null };
  const step = { undo: now.undo, redo: now.redo }[tap.do];
  const isOut = tap.do === "leave" || (tap.do === "accuse" && !tap.right);
  const out = isOut ? [...now.out, tap.seat] : now.out;
  const isNew = STATEMENTS.includes(tap.do) && tap.before == null;
  return {
    draft: step ? startOf(pad, step.inTurn) : draftAfter({ ...pad, out }, now.draft, tap),
    out,
    undo: isNew ? { name: "the last entry", of: id } : null,
    redo: null,
    before: isNew ? now : null,
  };
}

function draftAfter(pad, waiting, tap) {
  const draft = waiting.kind === "problem" ? waiting.next : waiting;
  if (tap.before != null || ASIDES.includes(tap.do)) return draft;
  switch (tap.do) {
    case "suggest":
      return afterReplies(pad, tap.seat, tap.cards, tap.shows);
    case "reply":
      return afterReplies(pad, draft.seat, draft.cards, tap.shows);
    case "show":
      return draft.kind === "show" ? nextTurn(pad, draft.seat) : draft;
    case "skip":
      return nextTurn(pad, tap.seat);
    case "accuse":
      return tap.right ? { kind: "over" } : nextTurn(pad, tap.seat);
    case "leave":
      return tap.seat === draft.seat ? nextTurn(pad, tap.seat) : draft;
    case "roll":
      return { kind: "move", seat: tap.seat };
    case "passage":
      return suggestion(tap.seat);
    case "move":
      return pad.categories[ROOM].includes(tap.place)
        ? suggestion(tap.seat, tap.place)
        : nextTurn(pad, tap.seat);
    default:
      return UNKNOWN;
  }
}

/** If I showed and had a choice, that is saved already, and I am asked which card it was. */
function afterReplies(pad, seat, cards, shows) {
  const mine = (cards ?? []).filter((card) => pad.hand.includes(card));
  const isOwed = mine.length > 1 && shows.some(([who, card]) => who === pad.me && card === null);
  return isOwed ? { kind: "show", seat, cards, mine } : nextTurn(pad, seat);
}

/** The buttons at the top: Undo and Redo, or in practice the hint. */
export function undoChoices(pad, { undo, redo }) {
  const quiet = { styles: ["quiet"] };
  if (pad.isPractice) return pad.offersHint ? [choice("Hint", send({ do: "hint" }), quiet)] : [];
  const choices = [];
  if (undo) {
    const label = `Undo ${undo.name}`;
    choices.push(choice(label, send({ do: "undo", to: undo.to, of: undo.of }, label), quiet));
  }
  if (redo) choices.push(choice("Redo", send({ do: "redo", to: redo.to }, "Redo"), quiet));
  return choices;
}

// What the pad asks next. These are pure functions of `pad`, which the server sends, and of the
// `draft`: the picks so far. Each button `does` one of these, which game.js carries out:
// {draft}, {tap, label}, {opens: a sheet}, {asks: a question of the server} or {follows: a link}.

import { choice, next, UNPICKED } from "./buttons.js";
import { allMove, called, clue, reveal, revealer, showNext } from "./clues.js";
import { turnOf } from "./drafts.js";
import { edit } from "./editing.js";
import { move, roll, start } from "./moving.js";
import { accuse } from "./naming.js";
import { accuser, glimpse, holder, leave, more, over, problem, puzzle, wait, whose } from "./others.js";
import { replies, show, suggest } from "./suggesting.js";

/** A button for each player. One tap makes the turn theirs, and keeps the cards picked so far. */
export function seatChoices(pad, draft) {
  if (pad.isPuzzle) return [];
  return pad.players.map((name, seat) => {
    let does = { draft: { ...turnOf(pad, seat, draft.kind === "whose"), before: draft.before, beforePlace: draft.beforePlace } };
    if (["suggest", "accuse", "more", "clue"].includes(draft.kind)) {
      const isUntouched =
        draft.kind === "suggest" && draft.before == null && draft.cards.every((card) => card === UNPICKED);
      if (!isUntouched) does = next(draft, { seat, shows: [], shower: undefined });
    }
    const isFixed = pad.isPractice || draft.kind === "over" || draft.row;
    const more = { isPressed: seat === draft.seat, styles: [pad.out.includes(seat) && "out"] };
    return choice(seat === pad.me ? "You" : name, isFixed ? null : does, more);
  });
}

export const stepOf = (pad, draft) => STEPS[draft.kind](pad, draft);

const STEPS = {
  suggest,
  reply: replies,
  show,
  accuser,
  accuse,
  start,
  roll,
  move,
  more,
  leave,
  holder,
  glimpse,
  clue,
  called,
  revealer,
  reveal,
  showNext,
  allMove,
  edit,
  puzzle,
  over,
  problem,
  wait,
  whose,
};

// What the pad asks next. These are pure functions of `pad`, which the server sends, and of the
// `draft`: the picks so far. Each button `does` one of these, which game.js carries out:
// {draft}, {tap, label}, {opens: a sheet} or {follows: a link}.

import { choice, next, send, suggestion, UNPICKED } from "./buttons.js";
import { edit } from "./editing.js";
import { move, roll, start } from "./moving.js";
import { accuse } from "./naming.js";
import { accuser, glimpse, holder, leave, more, over, problem, room, wait } from "./others.js";
import { replies, show, suggest } from "./suggesting.js";

/** The draft that a turn starts with. `last` is a tap that the server has yet to answer. */
export function startingDraft(pad, last) {
  if (last && pad.isPractice) return { kind: "wait", seat: pad.inTurn };
  if (last?.do === "suggest" && last.before == null) return turnOf(pad, pad.next[last.seat], true);
  if (last?.do === "reply" || last?.do === "show") return turnOf(pad, pad.next[pad.inTurn], true);
  if (last && pad.hasBoard) return { kind: "wait", seat: pad.inTurn };
  if (pad.hasProblem && !last)
    return {
      kind: "problem",
      seat: pad.inTurn,
      then: pad.afterClash === null ? awaitedDraft(pad) : turnOf(pad, pad.afterClash, true),
    };
  return awaitedDraft(pad);
}

function awaitedDraft(pad) {
  if (pad.awaited === "nothing") return { kind: "over" };
  if (pad.awaited === "reply" && pad.choices.cards_to_show.length)
    return { kind: "show", seat: pad.inTurn };
  if (pad.awaited === "reply")
    return { kind: "reply", seat: pad.inTurn, cards: pad.asking.cards, shows: [] };
  return turnOf(pad, pad.inTurn);
}

function turnOf(pad, seat, isGuess = false) {
  const choices = seat === pad.inTurn && !isGuess ? pad.choices : {};
  if (pad.hasBoard && seat === pad.me && choices !== pad.choices) return { kind: "start", seat };
  if (choices.roll) return { kind: "move", seat };
  if (
    pad.isPractice ? choices.can_roll || !choices.can_suggest : seat === pad.me && choices.can_roll
  )
    return { kind: "start", seat };
  return suggestion(seat, pad.awaited === "suggestion" || pad.isPractice ? choices.room : null);
}

/** A button for each player. One tap makes the turn theirs, and keeps the cards picked so far. */
export function seatChoices(pad, draft) {
  return pad.players.map((name, seat) => {
    let does = { draft: { ...turnOf(pad, seat), before: draft.before } };
    if (["suggest", "accuse", "more"].includes(draft.kind)) {
      const isUntouched =
        draft.kind === "suggest" && draft.before == null && draft.cards[0] === UNPICKED;
      if (!isUntouched) does = next(draft, { seat, shows: [], shower: undefined });
    }
    if (draft.row?.play)
      does = send({ do: "change-player", line: draft.row.line, seat }, "A change of player");
    const isFixed = pad.isPractice || draft.kind === "over" || (draft.row && !draft.row.play);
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
  room,
  edit,
  over,
  problem,
  wait,
};

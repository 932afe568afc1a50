// A turn on the board: the roll, and the move.

import {
  cancel,
  choice,
  clueCard,
  MISSED,
  nameOf,
  next,
  NO_CARDS,
  ROOM,
  send,
  suggestion,
} from "./buttons.js";
import { advisedAccusation } from "./naming.js";

/** The ways to begin a turn on the board, or to end one in practice. */
export function start(pad, draft) {
  const { seat } = draft;
  const { can_roll, can_suggest, passage, room } =
    seat === pad.inTurn ? pad.choices : { can_roll: true, passage: null };
  const star = (...kinds) => ({ styles: [kinds.includes(pad.advice?.kind) && "star"] });
  const options = [];
  if (can_roll)
    options.push(
      choice(
        "Roll",
        pad.isPractice ? send({ do: "roll" }, "A roll") : next(draft, { kind: "roll" }),
        star("roll"),
      ),
    );
  if (passage !== null)
    options.push(
      choice("Passage", send({ do: "passage", seat }, "The passage"), {
        note: `to ${pad.cards[passage]}`,
        ...star("move"),
      }),
    );
  if (can_suggest || !pad.isPractice) {
    const where = can_suggest ? { note: `in ${pad.cards[room]}`, ...star("suggest") } : {};
    options.push(choice("Suggest", { draft: suggestion(seat, can_suggest ? room : null) }, where));
  }
  if (!options.length)
    options.push(
      choice("End my turn", send({ do: "skip" }, "The end of your turn"), { styles: ["main"] }),
    );
  const accusing =
    pad.advice?.kind === "accuse"
      ? advisedAccusation(pad)
      : choice("Accuse", next(draft, { kind: "accuse", cards: NO_CARDS }));
  const prompt = can_roll ? "Your turn" : "Accuse, or end your turn";
  return {
    prompt,
    aside: can_roll && can_suggest ? `You may stay in the ${pad.cards[room]}` : "",
    isLoud: true,
    layout: "few",
    isOnBoard: true,
    options,
    extras: [accusing, ...clueCard(pad, draft), choice("More…", next(draft, { kind: "more" }))],
  };
}

export function roll(pad, draft) {
  const rolled = (total) =>
    send({ do: "roll", seat: draft.seat, total, before: draft.before }, `A roll of ${total}`);
  return {
    prompt: `What did ${draft.seat === pad.me ? "you" : pad.players[draft.seat]} roll?`,
    layout: "numbers",
    isOnBoard: true,
    options: pad.rolls.map((total) => choice(String(total), rolled(total))),
    extras: [choice(MISSED, next(draft, { kind: "move" })), cancel],
  };
}

/** What a tap on a room or a square does, on the pad or on the board. */
export const moveTo = ({ seat, before }, place, name) =>
  send({ do: "move", seat, place, before }, `A move: ${name}`);

export function move(pad, draft) {
  const isRolled = pad.choices.roll && draft.seat === pad.inTurn && draft.before == null;
  const options = pad.categories[ROOM].map((room) => {
    const isFar = isRolled && !pad.reach.includes(room);
    const styles = [isFar && "dim", isRolled && pad.advice?.room === room && "star"];
    return choice(pad.cards[room], moveTo(draft, room, pad.cards[room]), {
      styles,
      note: isFar && pad.isPractice && "head for it",
    });
  });
  // With no square, all that was seen is a turn with no suggestion.
  const { seat, before } = draft;
  const corridor = send({ do: "skip", seat, before }, `${pad.players[seat]} skips`);
  const extras = pad.isPractice
    ? []
    : [choice("The corridor", corridor), choice("More…", next(draft, { kind: "more" }))];
  if (isRolled && pad.isBlocked) extras.unshift(choice("Stay put", moveTo(draft, pad.nowhere, "none")));
  if (isRolled && !pad.isBlocked && pad.advice?.kind === "move" && pad.advice.room === null)
    extras.unshift(
      choice("★ As advised", send({ do: "advice" }, pad.advice.text), { styles: ["star"] }),
    );
  const prompt = isRolled
    ? `${nameOf(pad, draft.seat)} rolled ${pad.choices.roll}. Where to?`
    : "Where to?";
  return { prompt, aside: isRolled ? "Or tap the board" : "", isOnBoard: true, isMoving: true, options, extras };
}

// Changing an earlier turn.

import {
  cancel,
  cardName,
  CATEGORIES,
  choice,
  MISSED,
  nameOf,
  next,
  send,
  suggestion,
  titled,
} from "./buttons.js";
import { replies } from "./suggesting.js";

/** An earlier turn: one of its picks is tapped, and then picked again with the same buttons. */
export function edit(pad, draft) {
  const { row, slot } = draft;
  const { line, place, play } = row;
  const cards = play?.cards.map((card, at) => [at, cardName(pad, card)]);
  const slots = play ? [["player", nameOf(pad, play.seat)], ...cards, ["replies", play.ending]] : [];
  const picks = slots.map(([at, label]) =>
    choice(label, next(draft, { slot: at, shows: [], shower: undefined }), {
      styles: ["filled", at === slot && "now"],
    }),
  );
  const changed = (tap) => send({ line, ...tap }, `A change to ${place}`);
  const asking = (prompt, options, more = {}) => ({
    picks,
    prompt,
    options,
    extras: [cancel],
    hasNames: true,
    ...more,
  });
  if (slot === undefined) {
    const earlier = ((play?.seat ?? 1) + pad.players.length - 1) % pad.players.length;
    return asking(play ? `${titled(place)}: tap what was wrong` : titled(place), [
      choice("Delete", changed({ do: "delete" })),
      choice("Add a turn before it", {
        draft: { ...suggestion(earlier), before: line, beforePlace: place },
      }),
      choice("Retype it", { opens: "type", text: row.text, as: { do: "amend", line } }),
    ]);
  }
  if (slot === "player") {
    const options = pad.players.map((_, seat) =>
      choice(nameOf(pad, seat), seat === play.seat ? null : changed({ do: "change-player", seat })),
    );
    return asking("Whose turn was it?", options);
  }
  if (slot !== "replies") {
    const picked = (card) => changed({ do: "change-card", category: slot, card });
    const options = pad.categories[slot].map((card) => choice(pad.cards[card], picked(card)));
    const extras = [choice(MISSED, picked(null)), cancel];
    return asking(`Which ${CATEGORIES[slot]} was it?`, options, { layout: "steady", extras });
  }
  if (!play.accuses) return { ...replies(pad, { ...draft, cards: play.cards }), picks };
  const options = [true, false].map((right) =>
    choice(right ? "Right" : "Wrong", changed({ do: "change-verdict", right })),
  );
  return asking("Was the accusation right?", options);
}

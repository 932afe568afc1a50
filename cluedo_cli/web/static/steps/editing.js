// Changing an earlier line.

import { cancel, cardName, CATEGORIES, choice, MISSED, next, send, suggestion } from "./buttons.js";
import { replies } from "./suggesting.js";

/** An earlier line: one of its picks is tapped, and then picked again with the same buttons. */
export function edit(pad, draft) {
  const { row, slot } = draft;
  const { line, play } = row;
  const slots = play ? [...play.cards.map((card) => cardName(pad, card)), play.ending] : [];
  const picks = slots.map((label, at) =>
    choice(label, next(draft, { slot: at, shows: [], shower: undefined }), {
      styles: ["filled", at === slot && "now"],
    }),
  );
  const changed = (tap) => send({ line, ...tap }, `A change to line ${line}`);
  if (slot === undefined) {
    const options = [
      choice("Delete", changed({ do: "delete" })),
      choice("Add a turn before it", {
        draft: { ...suggestion(Math.max(pad.next.indexOf(play?.seat), 0)), before: line },
      }),
      choice("Retype it", { opens: "type", text: row.text, as: { do: "amend", line } }),
    ];
    return {
      picks,
      prompt: play ? `Line ${line}: tap what was wrong` : `Line ${line}`,
      options,
      extras: [cancel],
    };
  }
  if (slot < CATEGORIES.length) {
    const picked = (card) => changed({ do: "change-card", category: slot, card });
    const options = pad.categories[slot].map((card) => choice(pad.cards[card], picked(card)));
    return {
      picks,
      prompt: `Which ${CATEGORIES[slot]} was it?`,
      layout: "steady",
      options,
      extras: [choice(MISSED, picked(null)), cancel],
    };
  }
  if (!play.accuses) return { ...replies(pad, { ...draft, cards: play.cards }), picks };
  const options = [true, false].map((right) =>
    choice(right ? "Right" : "Wrong", changed({ do: "change-verdict", right })),
  );
  return { picks, prompt: "Was the accusation right?", options, extras: [cancel] };
}

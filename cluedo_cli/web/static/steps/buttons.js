// The words and buttons that all steps share.

export const CATEGORIES = ["suspect", "weapon", "room"];
export const ROOM = 2;
export const MISSED = "Didn't catch it";
export const UNPICKED = -1; // null is a card that wasn't caught
export const NO_CARDS = [UNPICKED, UNPICKED, UNPICKED];

export const choice = (label, does, more = {}) => ({ label, does, ...more });
export const next = (draft, changes) => ({ draft: { ...draft, ...changes } });
export const send = (tap, label) => ({ tap, label });
export const nameOf = (pad, seat) => (seat === pad.me ? "You" : pad.holders[seat]);
export const cardName = (pad, card) => pad.cards[card] ?? "?";
export const listed = (pad, cards) => cards.map((card) => cardName(pad, card)).join(", ");
export const titled = (text) => text[0].toUpperCase() + text.slice(1);
export const cancel = choice("Cancel", { draft: null });

/** The button for a Clue card, in a box that has them. */
export const clueCard = (pad, draft) =>
  pad.clueSeats ? [choice("Clue card", next(draft, { kind: "clue" }))] : [];

export const suggestion = (seat, room) => ({
  kind: "suggest",
  seat,
  cards: [UNPICKED, UNPICKED, room ?? UNPICKED],
  shows: [],
});

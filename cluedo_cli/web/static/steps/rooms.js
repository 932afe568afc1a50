// My own turn starts with the room that I am in, and the best suspect and weapon for it follow.

import { choice, ROOM } from "./buttons.js";

/** A button for each room, in order of merit once the advice has come. */
export function roomChoices(pad, does) {
  const rooms = pad.rooms ?? pad.categories[ROOM].map((room) => ({ room }));
  return rooms.map(({ room, isBest, note }) =>
    choice(pad.cards[room], does(room), { styles: [isBest && "star"], note }),
  );
}

/** The advised cards for a suggestion in this room, or none before the advice has come. */
export const bestIn = (pad, room) => pad.rooms?.find((one) => one.room === room)?.cards ?? [];

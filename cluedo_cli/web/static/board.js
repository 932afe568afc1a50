// Taps on the board, whose squares are far smaller than a finger.

const FINGER = 24; // pixels

/** Call `act` with the place that a tap means: a green square nearby, or a room's middle. */
export function onBoardTap(act) {
  document.addEventListener("click", ({ target, clientX, clientY }) => {
    let [meant, nearest] = [target.closest(".board [data-place]"), FINGER];
    for (const square of target.closest(".board")?.querySelectorAll("rect[data-place]") ?? []) {
      const { x, y, width, height } = square.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      if (distance < nearest) [meant, nearest] = [square, distance];
    }
    if (meant) act(JSON.parse(meant.dataset.place), meant.dataset.name);
  });
}

// A quick second tap would land on whatever the first has put under the finger.
// So the spot is covered for a moment, even across the loading of a page.

const MOMENT = 300; // milliseconds

const shield = Object.assign(document.createElement("div"), { id: "shield", popover: "manual" });
let timer;

function cover({ x, y, until }) {
  if (until <= Date.now()) return;
  // In an open dialog, since all that is outside one ignores taps.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  shield.showPopover?.();
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), until - Date.now());
}

export function guardAgainstDoubleTaps() {
  cover(JSON.parse(sessionStorage.lastTap ?? '{"until": 0}'));
  addEventListener("click", (event) => {
    if (
      !event.detail ||
      !event.composedPath().some((node) => node.matches?.("button, a, .board"))
    )
      return;
    const spot = { x: event.clientX, y: event.clientY, until: Date.now() + MOMENT };
    sessionStorage.lastTap = JSON.stringify(spot);
    cover(spot);
  });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

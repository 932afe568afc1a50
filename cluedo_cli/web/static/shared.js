// What every page does.

import { guardAgainstDoubleTaps } from "./shield.js";

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Call `act` with the element that matches, whenever one is tapped. */
export function onTap(selector, act) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) act(element);
  });
}

guardAgainstDoubleTaps();

onTap("[data-shows-group]", (button) => {
  button.closest(".notepad").dataset.group = button.dataset.showsGroup;
});

// The cookie has the key now, and a neighbour could read it from the address.
const address = new URL(location);
if (address.searchParams.has("key")) {
  address.searchParams.delete("key");
  history.replaceState(history.state, "", address);
}

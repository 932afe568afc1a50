// Small helps for the set-up's forms, all of which also work without them.

import { onBoardTap } from "./board.js";
import { all, onTap } from "./shared.js";

const seats = all("[data-seats] input");

/** Show the seats that are taken, and one more. */
function showSeats() {
  const taken = seats.findLastIndex((input) => input.value.trim());
  seats.forEach((input, at) => (input.hidden = at > Math.max(taken + 1, 1)));
  for (const button of all("[data-fills-seats] button")) {
    button.disabled = seats.some((input) => input.value.trim() === button.textContent);
  }
}

/** Hold the button back until the right number of cards is picked. */
function countCards() {
  const button = document.querySelector("[data-counts]");
  if (!button) return;
  const counts = button.dataset.counts.split(" ").map(Number);
  const picked = all("input:checked").length;
  const missing = counts[0] - picked;
  button.disabled = !counts.includes(picked);
  button.textContent = !button.disabled
    ? "Next"
    : missing > 0
      ? `${missing} more to tap`
      : "That is too many";
}

onTap("[data-fills-seats] button", (button) => {
  const free = seats.find((input) => !input.value.trim());
  if (free) free.value = button.textContent;
  showSeats();
});

onTap("[data-prints]", () => print());

onTap("[data-moves-up]", (button) => {
  const seat = button.closest("li");
  seat.previousElementSibling?.before(seat);
});

if (document.querySelector("[data-tries-a-move]"))
  onBoardTap((place, name) => {
    location.search = new URLSearchParams({ move: Number.isInteger(place) ? name : place });
  });

seats.forEach((input, at) =>
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !input.value.trim() || !seats[at + 1]) return;
    event.preventDefault();
    seats[at + 1].focus();
  }),
);

// What was typed or ticked comes back with its question, as after Back.
const form = document.querySelector("[data-keeps]");
const fields = form ? all("textarea, input:not([type=hidden])", form) : [];
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const kept = JSON.parse(sessionStorage.getItem(form?.dataset.keeps) ?? "[]");
if (kept.length === fields.length)
  fields.forEach((field, at) => (field[isTicked(field) ? "checked" : "value"] = kept[at]));
for (const type of ["input", "click"]) {
  addEventListener(type, () => {
    const values = fields.map((field) => (isTicked(field) ? field.checked : field.value));
    if (fields.length) sessionStorage.setItem(form.dataset.keeps, JSON.stringify(values));
  });
}

for (const type of ["input", "pageshow"]) {
  addEventListener(type, () => (showSeats(), countCards()));
}
showSeats();
countCards();

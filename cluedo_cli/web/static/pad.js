// Draws the seats, and a step from steps/ as a prompt and rows of buttons.

const LONG_NAME = /.{17}|\S{11}/; // it gets smaller letters, so that no word is broken

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button({ label, note, styles = [], isPressed, does }, choose) {
  const made = element("button", { disabled: !does, onclick: () => choose(does) }, label);
  made.classList.add(...styles.filter(Boolean));
  if (note) made.append(" ", element("small", {}, note));
  if (LONG_NAME.test(label)) made.classList.add("long");
  if (styles.includes("dim")) made.setAttribute("aria-description", "ruled out so far");
  if (styles.includes("star")) made.setAttribute("aria-description", "advised");
  if (isPressed !== undefined) made.setAttribute("aria-pressed", isPressed);
  return made;
}

let drawn = "";

/** `choose(does)` is called with what the tapped button does. */
export function drawPad(step, seats, undoing, rows, choose) {
  // To draw the same again would drop a tap that is half made.
  const key = JSON.stringify([step, seats, undoing]);
  if (key === drawn) return;
  drawn = key;
  const [dock, pad] = ["dock", "pad"].map((id) => document.getElementById(id));
  const hadFocus = dock.contains(document.activeElement);
  const row = (id, choices = [], className = "") =>
    element(
      "div",
      { id, className, hidden: !choices.length },
      ...choices.map((one) => button(one, choose)),
    );
  const aside = element("span", { className: step.isLoud ? "loud" : "" }, step.aside ?? "");
  const prompt = element(
    "p",
    { id: "prompt", tabIndex: -1 },
    element("b", {}, step.prompt),
    " ",
    aside,
  );
  const options = row("options", step.options, step.layout);
  options.style.setProperty("--rows", rows);
  pad.replaceChildren(row("picks", step.picks), prompt, options, row("extras", step.extras));
  pad.classList.toggle("is-on-board", Boolean(step.isOnBoard));
  pad.classList.toggle("is-moving", Boolean(step.isMoving));
  for (const [id, choices] of Object.entries({ seats, undo: undoing }))
    document.getElementById(id).replaceChildren(...choices.map((one) => button(one, choose)));
  // Two rows of names at once are too easily mixed up.
  document.getElementById("seats").classList.toggle("is-away", Boolean(step.hasNames));
  if (hadFocus) prompt.focus({ preventScroll: true }); // it is read out, and Tab goes on from it
}

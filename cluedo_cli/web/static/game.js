// A game's page: it shows the server's state, and sends it what is tapped.

import { onBoardTap } from "./board.js";
import { catchBack } from "./layers.js";
import { fetchJson, Outbox } from "./outbox.js";
import { drawPad } from "./pad.js";
import { all, onTap } from "./shared.js";
import { ASIDES, foresee, STATEMENTS, SWITCHES, undoChoices } from "./steps/foresight.js";
import { seatChoices, stepOf } from "./steps/index.js";
import { moveTo } from "./steps/moving.js";

const LOOK_EVERY = 400; // milliseconds
const TOAST_LASTS = { good: 2500, bad: 6000 };
const ADVICE_PATIENCE = 120000;

const byId = (id) => document.getElementById(id);
const { body } = document;
const { address } = body.dataset;
const sheet = byId("sheet");
const outbox = new Outbox(address, takeAnswer, showTrouble);
const updateHistory = catchBack(
  () => Number(sheet.open) + picking.drafts.length + Number(body.dataset.tab !== "play"),
  closeOne,
);
const shownParts = {};

let state = JSON.parse(byId("state").textContent);
// The picks so far, a draft for each tap, and the mark of the log that the first was made on.
let picking = JSON.parse(sessionStorage.getItem(address) ?? '{"drafts": []}');
let chosen = {}; // the latest advice on a choice of card
let adviceAskedFor, toastTimer;

// Drawing

const currentDraft = () => picking.drafts.at(-1) ?? foresee(state.pad, outbox.letters).draft;

function draw() {
  const [foreseen, draft] = [foresee(state.pad, outbox.letters), currentDraft()];
  const pad = { ...state.pad, out: foreseen.out };
  const rows = Math.ceil(
    Math.max(pad.players.length, ...pad.categories.map((cards) => cards.length)) / 3,
  );
  drawPad(withChoice(stepOf(pad, draft)), seatChoices(pad, draft), undoChoices(pad, foreseen), rows, choose);
  byId("pad").classList.toggle("is-begun", picking.drafts.length > 0);
  body.classList.toggle("has-board", pad.hasBoard);
  body.classList.toggle("is-sending", outbox.letters.length > 0);
  for (const tab of all("[data-shows-tab]"))
    tab.ariaCurrent = tab.dataset.showsTab === body.dataset.tab;
  for (const row of all("#turns [data-row]"))
    row.ariaCurrent = JSON.parse(row.dataset.row).line === draft.row?.line;
  sessionStorage.setItem(address, JSON.stringify({ ...picking, setup: state.setup }));
  updateHistory();
}

/** If a step `wants` advice on a choice of card, ask for it, and star that card once it has come. */
function withChoice(step) {
  if (!step.wants || outbox.letters.length) return step;
  const link = `${address}/choice?${new URLSearchParams([...step.wants, ["mark", state.mark]])}`;
  if (chosen.link !== link) {
    const asked = (chosen = { link });
    fetchJson(link, {}, ADVICE_PATIENCE).then(
      (best) => (Object.assign(asked, best), draw()),
      () => {}, // the step works without it
    );
  }
  if (!chosen.why) return step;
  const starred = (one) => (one.card === chosen.card ? { ...one, styles: ["star"] } : one);
  const aside = `★ ${state.pad.cards[chosen.card]}${step.proviso ?? ""}. ${chosen.why}`;
  return { ...step, aside, options: step.options.map(starred) };
}

function drawParts() {
  const group = document.querySelector("#notes .notepad")?.dataset.group;
  for (const part of all("[data-part]")) {
    const name = part.dataset.part;
    if (shownParts[name] === state.parts[name]) continue;
    part.innerHTML = shownParts[name] = state.parts[name]; // the server has escaped it
    if (name === "problem" && state.pad.hasProblem) showTab("play");
    if (name === "problem" || name === "advice") byId("play").scrollTop = 0;
  }
  if (group) all("#notes .notepad").forEach((notepad) => (notepad.dataset.group = group));
}

function toast({ text, tone }, isQuiet = false) {
  Object.assign(byId("toast"), { textContent: text, className: isQuiet ? "" : tone });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").className = ""), TOAST_LASTS[tone]);
}

function showTab(tab) {
  body.dataset.tab = tab;
}

function hide(isHidden) {
  body.classList.toggle("is-hidden", isHidden);
  byId("cover").hidden = !isHidden;
  Object.assign(byId("hide"), { ariaPressed: isHidden, textContent: isHidden ? "Show" : "Hide" });
  sessionStorage.isHidden = isHidden ? "yes" : "";
}

// Sheets

function openSheet(content) {
  byId("sheet-body").replaceChildren(content);
  if (!sheet.open) sheet.showModal();
  sheet.querySelector("[autofocus]")?.focus();
  updateHistory();
}

function openTemplate(id, text, tap) {
  const content = byId(id).content.cloneNode(true);
  if (text) content.querySelector("input").value = text;
  if (tap) content.querySelector("form").dataset.tap = JSON.stringify(tap);
  openSheet(content);
}

async function openFromServer(link) {
  const page = document.createElement("template");
  try {
    page.innerHTML = await (await fetch(link)).text();
    openSheet(page.content);
  } catch (error) {
    showTrouble(error);
  }
}

function closeOne() {
  if (sheet.open) sheet.close();
  else if (picking.drafts.length) picking.drafts.pop();
  else showTab("play");
  draw();
}

// Taps

/** While taps wait to be sent, a new one follows on from them. */
const seenNow = () => (outbox.letters.length ? null : state.mark);

/** The picks that were made before More was opened, which outlast whatever is done there. */
function picksBeforeMore() {
  const more = picking.drafts.findIndex(({ kind }) => ["more", "clue"].includes(kind));
  return picking.drafts.slice(0, Math.max(more, 0));
}

function choose({ draft, tap, label, opens, text, as, follows, asks }) {
  if (asks) return openFromServer(`${address}/ask?${new URLSearchParams(asks)}`);
  if (follows) return location.assign(byId("menu").content.getElementById(follows).href);
  if (opens) return openTemplate(opens, text, as);
  if (tap) return send(tap, label, picking.drafts.length ? picking.seen : seenNow());
  byId("toast").className = "";
  if (!picking.drafts.length) picking.seen = seenNow();
  picking.drafts = draft ? [...picking.drafts, draft] : picksBeforeMore();
  draw();
}

function send(tap, label, seen = seenNow()) {
  // These end no turn, so a half-picked one goes on. It follows on from this tap.
  if (ASIDES.includes(tap.do) && picking.drafts[0]?.kind !== "edit")
    picking = { drafts: picksBeforeMore(), seen: null };
  else if (tap.do === "show" && !["show", undefined].includes(picking.drafts.at(-1)?.kind))
    picking.seen = null;
  else if (SWITCHES.includes(tap.do)) picking.seen = null;
  else picking = { drafts: [] };
  sheet.close();
  outbox.post(tap, seen, label, state.setup);
  draw();
}

function takeAnswer(letter, answer) {
  if (!outbox.letters.length) picking.seen ??= answer.after;
  if (answer.state) takeState(answer.state);
  if (answer.isStale) return askAboutStale();
  if (answer.message)
    toast(
      answer.message,
      answer.message.tone === "good" &&
        letter.tap.before == null &&
        [...STATEMENTS, "show", "reply", "mark"].includes(letter.tap.do),
    );
  if (answer.tab) showTab(answer.tab);
  if (answer.sheet) openFromServer(answer.sheet);
  if (answer.goTo) location.assign(answer.goTo);
  draw();
}

/** A tap that names its player can be saved after all. Any other would land on the wrong turn. */
function askAboutStale() {
  const [letter] = outbox.letters;
  if (!letter?.isStale || sheet.open) return;
  const { tap } = letter;
  if (state.pad.isPractice || tap.before != null || ![...STATEMENTS, "type"].includes(tap.do)) {
    toast({ text: `The log had changed, so look whether this is done: ${letter.label}`, tone: "bad" });
    return resolveStale("discard");
  }
  openTemplate("stale");
  sheet.querySelector("[data-label]").textContent = letter.label;
  sheet.querySelector("[data-last-line]").textContent = state.lastLine;
}

function resolveStale(how) {
  const [letter] = outbox.letters;
  sheet.close();
  // A tap's numbers mean other players after a change of the seats, but its words don't.
  const inWords = { tap: { do: "type", text: letter?.label } };
  if (how === "save") outbox.insist(state.mark, letter.setup === state.setup ? {} : inWords);
  else if (letter) outbox.remove(letter.id, "stale"); // so each that followed it is asked about too
  if (!outbox.letters.length) picking.seen ??= state.mark;
  outbox.send();
  draw();
}

// Keeping in touch

function takeState(newer) {
  showLinkIsUp();
  const [[run, count], [oldRun, oldCount]] = [newer, state].map(({ version }) =>
    version.split("-"),
  );
  const isOlder =
    run === oldRun &&
    (Number(count) < Number(oldCount) || (count === oldCount && newer.awaitsAdvice));
  if (isOlder) return;
  if (newer.setup !== state.setup) return reloadForNewSetup();
  if (newer.pad.awaited === "move" && state.pad.awaited !== "move") showTab("board");
  if (newer.pad.awaited !== "move" && state.pad.awaited === "move" && body.dataset.tab === "board")
    showTab("play");
  if (newer.pad.awaited === "nothing" && state.pad.awaited !== "nothing") showTab("play");
  // Picks for a reply make no sense once nothing waits for one.
  if (!newer.pad.asking && picking.drafts.some(({ kind }) => kind === "reply"))
    picking = { drafts: [] };
  state = newer;
  drawParts();
  draw();
  askForAdvice();
}

function reloadForNewSetup() {
  sessionStorage.removeItem(address);
  location.reload();
}

async function askForAdvice() {
  if (!state.awaitsAdvice || adviceAskedFor) return;
  adviceAskedFor = state.version;
  const advised = await fetchJson(
    `${address}/advice?version=${state.version}`,
    {},
    ADVICE_PATIENCE,
  ).catch(() => null);
  adviceAskedFor = null;
  if (advised) takeState(advised);
}

function showLinkIsUp() {
  byId("link").hidden ||= !(outbox.trouble?.status && outbox.letters.length);
}

function showTrouble(error) {
  if (error.status === 409) return reloadForNewSetup();
  const waiting = outbox.letters.length;
  const kept = waiting
    ? `${waiting} ${waiting > 1 ? "entries are" : "entry is"} kept here, until it can be saved.`
    : "You can go on tapping.";
  const cause = error.status ? error.message : "Out of touch with the computer.";
  const text = waiting || !error.status ? `${cause} ${kept}` : cause;
  if (byId("link").hidden || byId("link").textContent !== text)
    Object.assign(byId("link"), { textContent: text, hidden: false });
}

async function keepInTouch() {
  try {
    if (!document.hidden) {
      outbox.send();
      const newer = await fetchJson(`${address}/state?version=${state.version}`, {}, 4000);
      showLinkIsUp();
      if (newer) takeState(newer);
      askForAdvice();
      askAboutStale();
      draw(); // another tab may have emptied the outbox
    }
  } catch (error) {
    showTrouble(error);
  }
  setTimeout(keepInTouch, LOOK_EVERY);
}

onTap("button[data-tap]", (button) => send(JSON.parse(button.dataset.tap), button.innerText));
onTap("[data-opens]", ({ dataset }) =>
  openTemplate(dataset.opens, dataset.text, JSON.parse(dataset.as ?? "null")),
);
onTap("[data-sheet]", ({ dataset }) => openFromServer(dataset.sheet));
onTap("[data-resolves]", ({ dataset }) => resolveStale(dataset.resolves));
onTap("[data-shows-tab]", ({ dataset }) => {
  if (currentDraft().row) picking = { drafts: [] };
  showTab(dataset.showsTab);
  draw();
});
onTap("[data-row]", (button) => {
  const row = JSON.parse(button.dataset.row);
  byId("toast").className = "";
  const draft = { kind: "edit", row, seat: row.play?.seat, slot: button.dataset.slot, shows: [] };
  picking = { drafts: [draft], seen: state.mark }; // its line's number is of this log
  draw();
  button.scrollIntoView({ block: "nearest" });
});
onBoardTap((place, name) => {
  const draft = currentDraft();
  if (draft.kind === "move") choose(moveTo(draft, place, name));
});
onTap("#hide, #cover", () => hide(!body.classList.contains("is-hidden")));
onTap("#close", () => sheet.close());
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
sheet.addEventListener("close", () => {
  if (!sheet.open) byId("sheet-body").replaceChildren();
  updateHistory();
});
sheet.addEventListener("submit", (event) => {
  event.preventDefault();
  const [tap, text] = [JSON.parse(event.target.dataset.tap), event.target.elements.text.value];
  send({ ...tap, text }, text, picking.drafts.length ? picking.seen : seenNow());
});

if (picking.setup !== state.setup) picking = { drafts: [] };
hide(Boolean(sessionStorage.isHidden));
if (state.pad.awaited === "move") showTab("board");
drawParts();
draw();
keepInTouch();

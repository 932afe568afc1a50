// What the pad asks next. These are pure functions of `pad`, which the server sends, and of the
// `draft`: the picks so far. Each button `does` one of these, which game.js carries out:
// {draft}, {tap, label}, {opens: a sheet} or {follows: a link}.

const CATEGORIES = ["suspect", "weapon", "room"];
const ROOM = 2;
const MISSED = "Didn't catch it";
const UNPICKED = -1; // null is a card that wasn't caught
const NO_CARDS = [UNPICKED, UNPICKED, UNPICKED];

const choice = (label, does, more = {}) => ({ label, does, ...more });
const next = (draft, changes) => ({ draft: { ...draft, ...changes } });
const send = (tap, label) => ({ tap, label });
const nameOf = (pad, seat) => (seat === pad.me ? "You" : pad.holders[seat]);
const cardName = (pad, card) => pad.cards[card] ?? "?";
const listed = (pad, cards) => cards.map((card) => cardName(pad, card)).join(", ");
const titled = (text) => text[0].toUpperCase() + text.slice(1);
const cancel = choice("Cancel", { draft: null });

/** The draft that a turn starts with. `last` is a tap that the server has yet to answer. */
export function startingDraft(pad, last) {
  if (last && pad.isPractice) return { kind: "wait", seat: pad.inTurn };
  if (last?.do === "suggest" && last.before == null) return turnOf(pad, pad.next[last.seat], true);
  if (last?.do === "reply" || last?.do === "show") return turnOf(pad, pad.next[pad.inTurn], true);
  if (last && pad.hasBoard) return { kind: "wait", seat: pad.inTurn };
  if (pad.hasProblem && !last) return { kind: "problem", seat: pad.inTurn };
  return awaitedDraft(pad);
}

function awaitedDraft(pad) {
  if (pad.awaited === "nothing") return { kind: "over" };
  if (pad.awaited === "reply" && pad.choices.cards_to_show.length) return { kind: "show", seat: pad.inTurn };
  if (pad.awaited === "reply") return { kind: "reply", seat: pad.inTurn, cards: pad.asking.cards, shows: [] };
  return turnOf(pad, pad.inTurn);
}

function turnOf(pad, seat, isGuess = false) {
  const choices = seat === pad.inTurn && !isGuess ? pad.choices : {};
  if (choices.roll) return { kind: "move", seat };
  if (pad.isPractice ? choices.can_roll || !choices.can_suggest : seat === pad.me && choices.can_roll) return { kind: "start", seat };
  return suggestion(seat, pad.awaited === "suggestion" || pad.isPractice ? choices.room : null);
}

const suggestion = (seat, room) => ({ kind: "suggest", seat, cards: [UNPICKED, UNPICKED, room ?? UNPICKED], shows: [] });

/** A button for each player. One tap makes the turn theirs, and keeps the cards picked so far. */
export function seatChoices(pad, draft) {
  return pad.players.map((name, seat) => {
    let does = { draft: { ...turnOf(pad, seat), before: draft.before } };
    if (["suggest", "accuse", "more"].includes(draft.kind)) {
      const isUntouched = draft.kind === "suggest" && draft.before == null && draft.cards[0] === UNPICKED;
      if (!isUntouched) does = next(draft, { seat, shows: [], shower: undefined });
    }
    if (draft.row?.play) does = send({ do: "change-player", line: draft.row.line, seat }, "A change of player");
    const isFixed = pad.isPractice || draft.kind === "over" || (draft.row && !draft.row.play);
    const more = { isPressed: seat === draft.seat, styles: [pad.out.includes(seat) && "out"] };
    return choice(seat === pad.me ? "You" : name, isFixed ? null : does, more);
  });
}

export const stepOf = (pad, draft) => STEPS[draft.kind](pad, draft);

/** The row of picks so far. Tapping one picks it again. */
function picksRow(pad, draft) {
  const now = draft.cards.indexOf(UNPICKED);
  return draft.cards.map((card, at) => {
    const isFixed = card === UNPICKED || draft.kind === "reply" || draft.row || (pad.isPractice && pad.hasBoard && draft.kind === "suggest" && at === ROOM);
    const does = isFixed ? null : next(draft, { cards: draft.cards.with(at, UNPICKED), shows: [], shower: undefined });
    const styles = [card !== UNPICKED && "filled", at === now && "now"];
    return choice(card === UNPICKED ? titled(CATEGORIES[at]) : cardName(pad, card), does, { styles });
  });
}

/** The cards that are advised for this draft, if it is my move. */
function advisedCards(pad, draft) {
  const isForMe = draft.seat === pad.me && draft.before == null && pad.advice?.kind === draft.kind;
  return isForMe ? pad.advice.cards : [];
}

/** Ask for the first card that isn't picked. `picked(cards)` is what a button does. */
function cardStep(pad, draft, verb, picked) {
  const at = draft.cards.indexOf(UNPICKED);
  const advised = advisedCards(pad, draft);
  const pick = (card) => picked(draft.cards.with(at, card));
  const extras = pad.isPractice ? [] : [choice(MISSED, pick(null))];
  if (advised.length && draft.cards[0] === UNPICKED) extras.push(choice("★ Advised", picked(advised), { styles: ["star"] }));
  extras.push(draft.kind === "suggest" ? choice("More…", next(draft, { kind: "more" })) : cancel);
  const mayAccuse = draft.kind === "suggest" && draft.seat === pad.me && pad.advice?.kind === "accuse";
  if (mayAccuse) extras.unshift(advisedAccusation(pad));
  return {
    picks: picksRow(pad, draft),
    prompt: `${nameOf(pad, draft.seat)} ${verb}${draft.seat === pad.me ? "" : "s"} which ${CATEGORIES[at]}?`,
    aside: draft.before == null ? "" : `Before line ${draft.before}`,
    layout: "steady",
    options: pad.categories[at].map((card) => choice(pad.cards[card], pick(card), { styles: [advised.includes(card) && "star"] })),
    extras,
  };
}

const advisedAccusation = (pad) =>
  choice("★ Accuse", { draft: { kind: "accuse", seat: pad.me, cards: pad.advice.cards } }, { styles: ["star"] });

function suggest(pad, draft) {
  if (!draft.cards.includes(UNPICKED)) return replies(pad, draft);
  return cardStep(pad, draft, "suggest", (cards) =>
    pad.isPractice && !cards.includes(UNPICKED) ? send({ do: "suggest", cards }, listed(pad, cards)) : next(draft, { cards }),
  );
}

/** The tap that ends a suggestion, the waiting replies to one, or a change to an old one's. */
function finish(pad, draft, shows, ending = "all heard") {
  const { seat, cards, before, outOfTurn, row } = draft;
  const showed = shows.map(([who]) => pad.players[who]).join(", ") || (ending === "all heard" ? "nobody" : "?");
  const label = `${pad.players[seat]} suggests ${listed(pad, cards)}; ${showed} shows`;
  if (row) return send({ do: "change-replies", line: row.line, shows, ending, outOfTurn }, label);
  if (draft.kind === "reply") return send({ do: "reply", shows, ending, outOfTurn }, label);
  return send({ do: "suggest", seat, cards, shows, ending, before, outOfTurn }, label);
}

/** Who showed, and for a suggestion of mine, which card. */
function replies(pad, draft) {
  const { seat, cards, shows, shower } = draft;
  const asked = pad.repliers[seat].filter(([who]) => draft.kind !== "reply" || pad.asking.waiting.includes(who));
  const isPast = Boolean(draft.row) || draft.before != null;
  const mine = cards.filter((card) => pad.hand.includes(card));
  const withShow = (who, card) => {
    const more = [...shows, [who, card]];
    return pad.allAnswer ? next(draft, { shows: more, shower: undefined }) : finish(pad, draft, more);
  };
  if (shower !== undefined) return shownCard(pad, draft, asked, withShow);

  const options = asked.map(([who, mayHold, heldBefore]) => {
    const isPressed = shows.some(([other]) => other === who);
    const couldShow = cards.some((card) => card === null || mayHold.includes(card));
    const isTooLate = !draft.outOfTurn && cards.some((card) => heldBefore.includes(card));
    const knowsCard = seat === pad.me || (who === pad.me && mine.length > 1 && (isPast || pad.allAnswer));
    let does = knowsCard ? next(draft, { shower: who }) : withShow(who, null);
    if (isPressed) does = next(draft, { shows: shows.filter(([other]) => other !== who) });
    const styles = [!draft.row && (!couldShow || isTooLate) && "dim"];
    return choice(nameOf(pad, who), does, { styles, isPressed: pad.allAnswer ? isPressed : undefined });
  });
  const someoneMust = !draft.row && cards.some((card) => pad.mustShow[seat].includes(card));
  const nobody = choice("Nobody", finish(pad, draft, []), { styles: [someoneMust && "dim"] });
  const extras = [choice(MISSED, finish(pad, draft, shows, "missed"))];
  if (shows.length) extras.push(choice("That's all", finish(pad, draft, shows), { styles: ["main"] }));
  else {
    options.push(nobody);
    if (asked.length > 1 && seat !== pad.me) extras.push(choice("Someone did", finish(pad, draft, [], "someone")));
    if (!pad.allAnswer) extras.push(choice(draft.outOfTurn ? "In turn" : "Out of turn", next(draft, { outOfTurn: !draft.outOfTurn })));
  }
  const isAsked = asked.some(([who]) => who === pad.me) && pad.hand.length && !isPast;
  const answer = mine.length ? `You can show ${mine.map((card) => pad.cards[card]).join(" or ")}` : "You have none of these";
  return {
    picks: picksRow(pad, draft),
    prompt: draft.outOfTurn ? "Who showed out of turn?" : pad.allAnswer ? "Tap all who showed" : "Who showed a card?",
    aside: isAsked && (mine.length || !cards.includes(null)) ? answer : "",
    isLoud: mine.length > 0,
    layout: "steady",
    options,
    extras,
  };
}

function shownCard(pad, draft, asked, withShow) {
  const [, mayHold] = asked.find(([who]) => who === draft.shower);
  const cards = draft.cards.flatMap((card, at) => (card === null ? pad.categories[at] : [card]));
  const styles = (card) => [!draft.row && !mayHold.includes(card) && "dim"];
  return {
    picks: picksRow(pad, draft),
    prompt: `Which card did ${draft.shower === pad.me ? "you" : pad.players[draft.shower]} show?`,
    layout: "steady",
    options: cards.map((card) => choice(pad.cards[card], withShow(draft.shower, card), { styles: styles(card) })),
    extras: [choice(MISSED, withShow(draft.shower, null)), choice("Someone else", next(draft, { shower: undefined }))],
  };
}

function show(pad, draft) {
  const advised = pad.advice?.kind === "show" ? pad.advice.cards : [];
  const shown = (card) => send({ do: "show", card }, `You show ${pad.cards[card]}`);
  const asReply = { draft: { kind: "reply", seat: draft.seat, cards: pad.asking.cards, shows: [] } };
  return {
    picks: picksRow(pad, { kind: "reply", cards: pad.asking.cards }),
    prompt: `Which card do you show ${pad.players[draft.seat]}?`,
    layout: "steady",
    options: pad.choices.cards_to_show.map((card) =>
      choice(pad.cards[card], shown(card), { styles: [advised.includes(card) && "star"], note: advised.includes(card) && "★ advised" }),
    ),
    extras: pad.isPractice ? [] : [choice("It didn't come to me", asReply)],
  };
}

function accuse(pad, draft) {
  if (draft.cards.includes(UNPICKED)) return cardStep(pad, draft, "accuse", (cards) => next(draft, { cards }));
  const { seat, cards, before } = draft;
  const made = (right) => send({ do: "accuse", seat, cards, right, before }, `${pad.players[seat]} accuses ${listed(pad, cards)}`);
  const options = pad.isPractice
    ? [choice("Accuse", made(true), { styles: ["main"] })]
    : [choice("Right", made(true), { note: "the game is won" }), choice("Wrong", made(false), { note: seat === pad.me ? "you are out" : "they are out" })];
  const prompt = pad.isPractice ? "Are you sure? If it is wrong, you are out." : "Was the accusation right?";
  return { picks: picksRow(pad, draft), prompt, layout: "steady", options, extras: [cancel] };
}

/** The ways to begin a turn on the board, or to end one in practice. */
function start(pad, draft) {
  const { seat } = draft;
  const { can_roll, can_suggest, passage, room } = pad.choices;
  const star = (...kinds) => ({ styles: [kinds.includes(pad.advice?.kind) && "star"] });
  const options = [];
  if (can_roll) options.push(choice("Roll", pad.isPractice ? send({ do: "roll" }, "A roll") : next(draft, { kind: "roll" }), star("roll")));
  if (passage !== null) options.push(choice("Passage", send({ do: "passage", seat }, "The passage"), { note: `to ${pad.cards[passage]}`, ...star("move") }));
  if (can_suggest || !pad.isPractice) {
    const where = can_suggest ? { note: `in ${pad.cards[room]}`, ...star("suggest") } : {};
    options.push(choice("Suggest", { draft: suggestion(seat, can_suggest ? room : null) }, where));
  }
  if (!options.length) options.push(choice("End my turn", send({ do: "skip" }, "The end of your turn"), { styles: ["main"] }));
  const accusing = pad.advice?.kind === "accuse" ? advisedAccusation(pad) : choice("Accuse", next(draft, { kind: "accuse", cards: NO_CARDS }));
  const prompt = can_roll ? "Your turn" : "Accuse, or end your turn";
  return { prompt, layout: "few", isOnBoard: true, options, extras: [accusing, choice("More…", next(draft, { kind: "more" }))] };
}

function roll(pad, draft) {
  const rolled = (total) => send({ do: "roll", seat: draft.seat, total, before: draft.before }, `A roll of ${total}`);
  return {
    prompt: `What did ${draft.seat === pad.me ? "you" : pad.players[draft.seat]} roll?`,
    layout: "numbers",
    isOnBoard: true,
    options: pad.rolls.map((total) => choice(String(total), rolled(total))),
    extras: [choice(MISSED, next(draft, { kind: "move" })), cancel],
  };
}

/** What a tap on a room or a square does, on the pad or on the board. */
export const moveTo = (pad, draft, place) =>
  send({ do: "move", seat: draft.seat, place, before: draft.before }, `A move to ${pad.cards[place] ?? place}`);

function move(pad, draft) {
  const isRolled = pad.choices.roll && draft.seat === pad.inTurn && draft.before == null;
  const options = pad.categories[ROOM].map((room) => {
    const isFar = isRolled && !pad.reach.includes(room);
    const styles = [isFar && "dim", isRolled && pad.advice?.room === room && "star"];
    return choice(pad.cards[room], moveTo(pad, draft, room), { styles, note: isFar && pad.isPractice && "head for it" });
  });
  const extras = pad.isPractice ? [] : [choice("The corridor", moveTo(pad, draft, pad.nowhere)), choice("More…", next(draft, { kind: "more" }))];
  if (isRolled && pad.advice?.kind === "move") extras.unshift(choice(`★ ${pad.advice.text}`, send({ do: "advice" }, pad.advice.text), { styles: ["star"] }));
  const prompt = isRolled ? `${nameOf(pad, draft.seat)} rolled ${pad.choices.roll}. Where to?` : "Where to?";
  return { prompt, aside: "Or tap the board", isOnBoard: true, options, extras };
}

function more(pad, draft) {
  const { seat, before } = draft;
  const [name, begin] = [pad.players[seat], (kind, changes) => ({ draft: { kind, seat, before, ...changes } })];
  const options = [
    choice("Accusation", begin("accuse", { cards: NO_CARDS })),
    choice(pad.isPractice ? "Skip my turn" : "No suggestion", send({ do: "skip", seat, before }, `${name} skips`), { note: !pad.isPractice && "or missed it" }),
    choice("Note", { opens: "note" }),
    choice("Type a line", { opens: "type" }),
  ];
  if (!pad.isPractice) {
    options.splice(2, 0, choice("I saw a card", begin("holder")), choice("Left the game", begin("leave")));
    options.push(choice("Won", send({ do: "accuse", seat, cards: [null, null, null], right: true, before }, `${name} wins`), { note: "cards unknown" }));
    if (pad.hasBoard) options.push(choice("Roll", begin("roll")), choice("Move", begin("move")), choice("Passage", send({ do: "passage", seat, before }, "The passage")));
  }
  return { prompt: seat === pad.me ? "Your turn" : `${name}'s turn`, options, extras: [cancel] };
}

function leave(pad, { before }) {
  const left = (seat) => send({ do: "leave", seat, before }, `${pad.players[seat]} leaves`);
  const aside = "If they show their cards, add those too";
  return { prompt: "Who left?", aside, options: pad.players.map((_, seat) => choice(nameOf(pad, seat), left(seat))), extras: [cancel] };
}

function holder(pad, draft) {
  const others = [...pad.holders.keys()].filter((one) => one !== pad.me && one !== pad.envelope);
  const options = others.map((one) => choice(titled(pad.holders[one]), next(draft, { kind: "glimpse", holder: one, category: 0, verb: "has" })));
  return { prompt: "Whose card was it?", options, extras: [cancel] };
}

function glimpse(pad, draft) {
  const { holder, category, verb, before } = draft;
  const seen = (card) => send({ do: "fact", holder, verb, card, before }, `${pad.holders[holder]} ${verb} ${pad.cards[card]}`);
  const isPublic = verb === "reveals";
  return {
    picks: CATEGORIES.map((name, at) => choice(`${titled(name)}s`, next(draft, { category: at }), { styles: [at === category && "now"] })),
    prompt: `Which card of ${pad.holders[holder]}'s did ${isPublic ? "everyone" : "you"} see?`,
    layout: "steady",
    options: pad.categories[category].map((card) => choice(pad.cards[card], seen(card))),
    extras: [choice(isPublic ? "Only I saw it" : "Everyone saw it", next(draft, { verb: isPublic ? "has" : "reveals" })), cancel],
  };
}

function room(pad) {
  const chosen = (card) => send({ do: "room", card }, "Your room");
  const options = pad.categories[ROOM].map((card) => choice(pad.cards[card], chosen(card)));
  return { prompt: "Which room are you in, or about to enter?", options, extras: [choice("Any room", chosen(null)), cancel] };
}

/** An earlier line: one of its picks is tapped, and then picked again with the same buttons. */
function edit(pad, draft) {
  const { row, slot } = draft;
  const { line, play } = row;
  const slots = play ? [...play.cards.map((card) => cardName(pad, card)), play.ending] : [];
  const picks = slots.map((label, at) => choice(label, next(draft, { slot: at, shows: [], shower: undefined }), { styles: ["filled", at === slot && "now"] }));
  const changed = (tap) => send({ line, ...tap }, `A change to line ${line}`);
  if (slot === undefined) {
    const options = [
      choice("Delete", changed({ do: "delete" })),
      choice("Add a turn before it", { draft: { ...suggestion(Math.max(pad.next.indexOf(play?.seat), 0)), before: line } }),
      choice("Retype it", { opens: "type", text: row.text, as: { do: "amend", line } }),
    ];
    return { picks, prompt: play ? `Line ${line}: tap what was wrong` : `Line ${line}`, options, extras: [cancel] };
  }
  if (slot < CATEGORIES.length) {
    const picked = (card) => changed({ do: "change-card", category: slot, card });
    const options = pad.categories[slot].map((card) => choice(pad.cards[card], picked(card)));
    return { picks, prompt: `Which ${CATEGORIES[slot]} was it?`, layout: "steady", options, extras: [choice(MISSED, picked(null)), cancel] };
  }
  if (!play.accuses) return { ...replies(pad, { ...draft, cards: play.cards }), picks };
  const options = [true, false].map((right) => choice(right ? "Right" : "Wrong", changed({ do: "change-verdict", right })));
  return { picks, prompt: "Was the accusation right?", options, extras: [cancel] };
}

const over = () => ({
  prompt: "The game is over",
  isOnBoard: true,
  extras: [choice("Review", { follows: "review" }), choice("Next game", { follows: "next-game" }, { styles: ["main"] })],
});

/** A refused line needs the room for its offers, but it mustn't hold up the table. */
const problem = (pad) => ({ prompt: "Settle that now, or later", extras: [choice("Go on with the game", { draft: awaitedDraft(pad) })] });

const wait = (pad) => ({ prompt: pad.isPractice ? "The others are playing…" : "Saving…", isOnBoard: true });

const STEPS = { suggest, reply: replies, show, accuse, start, roll, move, more, leave, holder, glimpse, room, edit, over, problem, wait };

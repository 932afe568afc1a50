// A suggestion, and who showed what.

import { cardName, choice, listed, MISSED, nameOf, next, send, UNPICKED } from "./buttons.js";
import { nextTurn } from "./drafts.js";
import { cardStep, picksRow } from "./naming.js";

export function suggest(pad, draft) {
  if (!draft.cards.includes(UNPICKED)) return replies(pad, draft);
  return cardStep(pad, draft, "suggest", (cards) =>
    pad.isPractice && !cards.includes(UNPICKED)
      ? send({ do: "suggest", cards }, listed(pad, cards))
      : next(draft, { cards }),
  );
}

/** The tap that ends a suggestion, the waiting replies to one, or a change to an old one's. */
function finish(pad, draft, shows, ending = "all heard") {
  const { seat, cards, before, outOfTurn, row } = draft;
  const said = shows.map(([who, card]) => `${pad.players[who]} shows ${cardName(pad, card)}`);
  if (!shows.length && ending !== "missed")
    said.push(ending === "someone" ? "someone shows" : "nobody shows");
  if (shows.length && outOfTurn) said.push("out of turn");
  const label = [`${pad.players[seat]} suggests ${listed(pad, cards)}`, ...said].join("; ");
  if (row) return send({ do: "change-replies", line: row.line, shows, ending, outOfTurn }, label);
  if (draft.kind === "reply") return send({ do: "reply", shows, ending, outOfTurn }, label);
  return send({ do: "suggest", seat, cards, shows, ending, before, outOfTurn }, label);
}

/** Who showed, and for a suggestion of mine, which card. */
export function replies(pad, draft) {
  const { seat, cards, shows, shower } = draft;
  const line = draft.row?.line ?? draft.before ?? Infinity;
  const asked = pad.repliers[seat].filter(([who]) =>
    draft.kind === "reply" ? pad.asking.waiting.includes(who) : !(pad.leftAt[who] < line),
  );
  const isPast = Boolean(draft.row) || draft.before != null;
  const mine = cards.filter((card) => pad.hand.includes(card));
  const withShow = (who, card) => {
    const more = [...shows, [who, card]];
    return pad.allAnswer
      ? next(draft, { shows: more, shower: undefined })
      : finish(pad, draft, more);
  };
  if (shower !== undefined) return shownCard(pad, draft, asked, withShow);

  const options = asked.map(([who, mayHold, heldBefore]) => {
    const isPressed = shows.some(([other]) => other === who);
    const couldShow = cards.some((card) => card === null || mayHold.includes(card));
    const isTooLate = !draft.outOfTurn && cards.some((card) => heldBefore.includes(card));
    const knowsCard =
      seat === pad.me || (who === pad.me && mine.length > 1 && (isPast || pad.allAnswer));
    let does = knowsCard ? next(draft, { shower: who }) : withShow(who, null);
    if (isPressed) does = next(draft, { shows: shows.filter(([other]) => other !== who) });
    const styles = [!draft.row && (!couldShow || isTooLate) && "dim"];
    return choice(nameOf(pad, who), does, {
      styles,
      isPressed: pad.allAnswer ? isPressed : undefined,
    });
  });
  const someoneMust = !draft.row && cards.some((card) => pad.mustShow[seat].includes(card));
  const nobody = choice("Nobody", finish(pad, draft, []), { styles: [someoneMust && "dim"] });
  const extras = [choice(MISSED, finish(pad, draft, shows, "missed"))];
  if (shows.length)
    extras.push(choice("That's all", finish(pad, draft, shows), { styles: ["main"] }));
  else {
    options.push(nobody);
    if (asked.length > 1 && seat !== pad.me)
      extras.push(
        choice("Someone did", finish(pad, draft, [], "someone"), { note: "not sure who" }),
      );
    if (!pad.allAnswer)
      extras.push(
        choice(
          draft.outOfTurn ? "In turn" : "Out of turn",
          next(draft, { outOfTurn: !draft.outOfTurn }),
        ),
      );
  }
  const isAsked = asked.some(([who]) => who === pad.me) && pad.hand.length && !isPast;
  const answer = mine.length
    ? `You can show ${mine.map((card) => pad.cards[card]).join(" or ")}`
    : "You have none of these";
  const asker = seat === pad.me ? "you" : pad.players[seat];
  const question = pad.allAnswer
    ? `Tap all who showed ${asker} a card`
    : `Who showed ${asker} a card?`;
  return {
    picks: picksRow(pad, draft),
    prompt: draft.outOfTurn ? `Who showed ${asker} a card out of turn?` : question,
    aside: isAsked && (mine.length || !cards.includes(null)) ? answer : "",
    isLoud: mine.length > 0,
    hasNames: true,
    layout: "steady",
    options,
    extras,
  };
}

function shownCard(pad, draft, asked, withShow) {
  const [, mayHold] = asked.find(([who]) => who === draft.shower);
  const isMine = draft.shower === pad.me;
  const isNow = !draft.row && draft.before == null;
  const cards = draft.cards
    .flatMap((card, at) => (card === null ? pad.categories[at] : [card]))
    .filter((card) => !(isMine && isNow) || pad.hand.includes(card));
  const styles = (card) => [!draft.row && !mayHold.includes(card) && "dim"];
  const who = isMine ? `${isNow ? "do" : "did"} you` : `did ${pad.players[draft.shower]}`;
  return {
    picks: picksRow(pad, draft),
    prompt: `Which card ${who} show?`,
    wants: isMine && isNow && [["to", draft.seat], ...cards.map((card) => ["among", card])],
    hasNames: true,
    layout: "steady",
    options: cards.map((card) =>
      choice(pad.cards[card], withShow(draft.shower, card), { styles: styles(card), card }),
    ),
    extras: [
      choice(MISSED, withShow(draft.shower, null)),
      choice("Someone else", next(draft, { shower: undefined })),
    ],
  };
}

export function show(pad, draft) {
  const advised = pad.advice?.kind === "show" ? pad.advice.cards : [];
  const shown = (card) => send({ do: "show", card }, `You show ${pad.cards[card]}`);
  // If the log waits for my reply, the asking may not have got to me. Otherwise my show is saved.
  const isAwaited = pad.awaited === "reply" && pad.asking.waiting[0] === pad.me;
  const instead = isAwaited
    ? choice("It didn't come to me", next(draft, { kind: "reply", shows: [] }))
    : choice("Later", { draft: nextTurn(pad, draft.seat) });
  return {
    picks: picksRow(pad, { kind: "reply", cards: draft.cards }),
    prompt: `Which card do you show ${pad.players[draft.seat]}?`,
    layout: "steady",
    options: draft.mine.map((card) =>
      choice(pad.cards[card], shown(card), {
        styles: [advised.includes(card) && "star"],
        note: advised.includes(card) && "★ advised",
      }),
    ),
    extras: pad.isPractice ? [] : [instead],
  };
}

// Back closes one thing at a time: a sheet, a pick or a tab. Only then does it leave the page.
// Each open thing has an entry of its own in the history, made during the tap that opened it,
// since a browser's Back skips an entry that no tap made.

export function catchBack(countOpen, closeOne) {
  let isDropping = false; // our own step back is on its way
  const depth = () => history.state?.depth ?? 0;

  function update() {
    if (isDropping) return;
    while (depth() < countOpen()) history.pushState({ depth: depth() + 1 }, "");
    isDropping = depth() > countOpen();
    if (isDropping) history.go(countOpen() - depth());
  }

  addEventListener("popstate", () => {
    const wasOurs = isDropping;
    isDropping = true; // so that closing several changes no history meanwhile
    while (!wasOurs && countOpen() > depth()) closeOne();
    isDropping = false;
    update();
  });
  return update;
}

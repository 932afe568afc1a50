// Back closes one thing at a time: a sheet, a pick or a tab. Only then does it leave the page.
// While anything is open, one extra entry lies on top of the history to catch it.

export function catchBack(isAnyOpen, closeOne) {
  let isDropping = false; // our own step back is on its way

  function update() {
    const isCatching = Boolean(history.state?.catchesBack);
    if (isDropping || isCatching === isAnyOpen()) return;
    isDropping = isCatching;
    if (isCatching) history.back();
    else history.pushState({ catchesBack: true }, "");
  }

  addEventListener("popstate", () => {
    const wasOurs = isDropping;
    isDropping = false;
    if (!wasOurs && !history.state?.catchesBack && isAnyOpen()) closeOne();
    update();
  });
  return update;
}

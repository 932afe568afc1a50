// Everything that is wrong with what is on the screen.
() => {
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document;
  const shown = (selector) => [...top.querySelectorAll(selector)].filter((e) => e.checkVisibility({visibilityProperty: true}));
  for (const target of shown("button, a, input, select, textarea, summary")) {
    const box = target.getBoundingClientRect();
    const name = target.ariaLabel || target.labels?.[0]?.innerText || target.innerText;
    if (!name.trim()) faults.push(`no label: ${target.outerHTML}`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name}`);
    if (box.left < 0 || box.right > innerWidth + 0.5) faults.push(`off the side: ${name}`);
    if (target.closest("#dock") && (box.top < 0 || box.bottom > innerHeight + 0.5)) faults.push(`needs scrolling: ${name}`);
  }
  for (const part of [document.documentElement, ...shown(".panel, #sheet-body, button, th")]) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`too wide: ${part.id || part.innerText}`);
  }
  for (const label of shown("#dock button, .pick span, th, th span")) {
    const text = label.firstChild;
    for (const word of text?.data?.matchAll(/[^\s-]+/g) ?? []) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`broken word: ${word[0]}`);
    }
  }
  return faults;
}

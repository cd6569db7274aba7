// Finds text that a player could not read. It all runs inside the page.

export const SIZES = {
  smallest: { width: 320, height: 568 },
  small: { width: 360, height: 640 },
  usual: { width: 390, height: 780 },
  sideways: { width: 780, height: 360 },
};

export const setTextSize = (page, size) =>
  page.evaluate((to) => document.documentElement.style.setProperty('font-size', to), size);

/** Waits until whatever follows a change of size has been drawn. */
export const drawn = (page) =>
  page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });

function findFaults() {
  const SMALLEST_TEXT = 11;
  /** A longer run of letters is a code or an address, which may break anywhere. */
  const LONGEST_WORD = 24;
  const SLACK = 1.5;
  const CONTROLS = 'button, .button, input, select, textarea';
  const SIDES = { x: ['left', 'right'], y: ['top', 'bottom'] };

  const view = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set();
  const nameOf = (node) => `“${(node.ariaLabel ?? node.textContent).trim().slice(0, 40) || node.className}”`;

  const placeOf = (element) => {
    const named = element?.closest('[class]');
    return named ? `${placeOf(named.parentElement)} .${named.className.replaceAll(' ', '.')}` : '';
  };
  const blame = (fault, { parentElement }) => faults.add(`${fault} in${placeOf(parentElement).slice(-60)}`);

  const framesOf = new Map();
  /** The element and those around it that clip or scroll, innermost first; `undefined` if it is not drawn. */
  function frames(element) {
    if (framesOf.has(element)) return framesOf.get(element);
    const style = getComputedStyle(element);
    const outer = element === view ? [] : frames(element.parentElement);
    const own = style.overflow === 'visible' ? [] : [{ element, style, box: element.getBoundingClientRect() }];
    framesOf.set(element, outer && style.clipPath !== 'inset(50%)' ? [...own, ...outer] : undefined);
    return framesOf.get(element);
  }
  const isDrawn = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && frames(element);
  const sticksOut = (box, frame, [start, end]) => box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
  const partInView = (box, around) =>
    around.reduce(
      (part, { box: frame }) => ({
        left: Math.max(part.left, frame.left),
        right: Math.min(part.right, frame.right),
        top: Math.max(part.top, frame.top),
        bottom: Math.min(part.bottom, frame.bottom),
      }),
      box,
    );
  const overlap = (a, b) =>
    Object.values(SIDES).every(([start, end]) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK);

  /** It ends in an ellipsis, and a tap shows the whole of it. */
  const isAbridged = ({ element, style }) =>
    (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') &&
    element.closest('[aria-haspopup], [aria-expanded="false"], :has(> [aria-haspopup].opens-parent)');

  function isCut(line, around, axis) {
    for (const frame of around) {
      const [start] = SIDES[axis];
      const scrolled = axis === 'x' ? frame.element.scrollLeft : frame.element.scrollTop;
      if (/auto|scroll/.test(frame.style[`overflow${axis.toUpperCase()}`]))
        return line[start] + scrolled < frame.box[start] - SLACK;
      if (sticksOut(line, frame.box, SIDES[axis])) return !isAbridged(frame);
    }
    return false;
  }

  function linesOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    // A line's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 5,
      }));
  }

  const marks = [];
  function checkText(text) {
    const element = text.parentElement;
    const [lines, around] = [linesOf(text), frames(element)];
    if (Number.parseFloat(getComputedStyle(element).fontSize) < SMALLEST_TEXT)
      blame(`too small: ${nameOf(text)}`, text);
    for (const { 0: word, index } of lines.length > 1 ? text.data.matchAll(/[\p{L}\p{N}’:@.]+/gu) : []) {
      const tops = new Set(linesOf(text, index, index + word.length).map(({ top }) => Math.round(top)));
      if (tops.size > 1 && word.length <= LONGEST_WORD) blame(`broken word: “${word}”`, text);
    }
    const control = element.closest(CONTROLS)?.getBoundingClientRect();
    for (const line of lines) {
      if (isCut(line, around, 'x') || isCut(line, around, 'y')) blame(`cut off: ${nameOf(text)}`, text);
      const part = partInView(line, around);
      if (control && overlap(part, part) && Object.values(SIDES).some((sides) => sticksOut(part, control, sides)))
        blame(`outside its control: ${nameOf(text)}`, text);
      marks.push({ node: text, part });
    }
  }

  const texts = document.createTreeWalker(view, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (data.trim() && !parentElement.closest('svg, select, textarea') && isDrawn(parentElement))
      checkText(texts.currentNode);
  }
  for (const node of view.querySelectorAll(`${CONTROLS}, .pips, .bar`))
    if (isDrawn(node)) marks.push({ node, part: partInView(node.getBoundingClientRect(), frames(node)) });

  const inView = marks.filter(({ part }) => overlap(part, part));
  const floats = (node) => {
    const element = node.parentElement;
    return element !== view && (getComputedStyle(element).position === 'sticky' || floats(element));
  };
  for (const [index, a] of inView.entries()) {
    for (const b of inView.slice(index + 1)) {
      const apart = !overlap(a.part, b.part) || a.node.contains(b.node) || b.node.contains(a.node);
      // What has scrolled under a pinned bar can be scrolled out again.
      if (!apart && floats(a.node) === floats(b.node))
        blame(`overlap: ${nameOf(a.node)} and ${nameOf(b.node)}`, a.node);
    }
  }
  return [...faults];
}

/** Words broken across lines, text cut off with no way to read it, text over text or controls, and text under 11 px. */
export async function layoutFaultsOn(page) {
  await drawn(page);
  return page.evaluate(findFaults);
}

/** The same at every size of phone, with ordinary and with doubled text. */
export async function layoutFaultsAtEverySize(page, sizes = SIZES) {
  const where = new Map();
  for (const [name, size] of Object.entries(sizes)) {
    await page.setViewportSize(size);
    for (const text of ['200%', '100%']) {
      await setTextSize(page, text);
      for (const fault of await layoutFaultsOn(page))
        where.set(fault, [...(where.get(fault) ?? []), `${name} ${text}`]);
    }
  }
  return [...where].map(([fault, places]) => `${fault} (${places.join(', ')})`);
}

// A sentence for each control or panel that does not fit. The insets are a notch's, in pixels.
async (insets) => {
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const FIELDS = "select, textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])";
  const PANELS = ".dock, .scores, .players, .solo-panel, .aids-buttons, .aids-hint, .aids-panel, .slow-motion, .key-legend";
  // Round a table, only these may have to be scrolled.
  const LISTS = "dialog, .veil, .aids-panel, .mat-tools, .report:has(.notice + .notice)";
  const SMALLEST_FIELD_TEXT = 16; // iOS zooms in on a field with less

  await document.fonts.ready;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  const boxOf = (element) => element.getBoundingClientRect();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && boxOf(element).width > 1;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const ancestorsOf = ({ parentElement: parent }) => (parent ? [parent, ...ancestorsOf(parent)] : []);
  const nameOf = (element) => {
    const words = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
    return `${[element.localName, ...element.classList].join(".")} "${words.slice(0, 24)}"`;
  };
  const isInWindow = ({ left, right, top, bottom }, floor) =>
    left > insets.left - 1 && right < innerWidth - insets.right + 1 && top > -1 && bottom < floor + 1;

  /** Nobody can scroll what is hidden, and nobody should have to scroll sideways. */
  function scrollBack(control, mayScroll) {
    for (const box of ancestorsOf(control)) {
      if (!box.scrollLeft && !box.scrollTop) continue;
      const isStuck = !mayScroll || getComputedStyle(box).overflowY === "hidden";
      box.scrollTo(0, isStuck ? 0 : box.scrollTop);
    }
  }

  /** The middle, and the middle of each side: corners may be round. */
  function pointsOn(control) {
    const { left, right, top, bottom } = control.getClientRects()[0];
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[x, y], [left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
  }

  // What lets taps through may still hide a control from the eye.
  const everything = [...document.querySelectorAll("*")];
  const untouchable = new Set(everything.filter((each) => getComputedStyle(each).pointerEvents === "none"));
  const isObstacle = (element) =>
    !untouchable.has(element) || getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";

  function troublesAt(control, mayScroll) {
    scrollBack(control, mayScroll);
    if (untouchable.has(control)) return ["takes no taps"];
    if (!isInWindow(boxOf(control), innerHeight - (mayScroll ? 0 : insets.bottom))) return ["is out of view"];
    return pointsOn(control).flatMap((point) => {
      const pile = document.elementsFromPoint(...point);
      if (!pile.includes(control)) return ["is cut off"];
      const above = pile.slice(0, pile.indexOf(control));
      const cover = above.find((each) => !control.contains(each) && isObstacle(each));
      return cover ? [`is covered by ${nameOf(cover)}`] : [];
    });
  }

  const found = new Set();
  const note = (element, trouble) => found.add(`${nameOf(element)} ${trouble}`);

  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  for (const control of all(CONTROLS)) {
    const mayScroll = !control.closest(".room") || control.closest(LISTS);
    if (troublesAt(control, mayScroll).length === 0) continue;
    if (mayScroll) control.scrollIntoView({ block: "center", behavior: "instant" });
    for (const trouble of troublesAt(control, mayScroll)) note(control, trouble);
  }
  document.adoptedStyleSheets.pop();
  for (const element of everything) if (element.scrollTop) element.scrollTop = 0;

  for (const button of all(".button, .tool, .segments label"))
    if (button.scrollWidth > button.clientWidth + 1) note(button, "is too narrow for its words");
  for (const field of all(FIELDS))
    if (Number.parseFloat(getComputedStyle(field).fontSize) < SMALLEST_FIELD_TEXT) note(field, "has small text");
  if (document.documentElement.scrollWidth > innerWidth) found.add("The page scrolls sideways");

  const panels = all(PANELS).filter((panel) => panel.closest(".room"));
  for (const [index, panel] of panels.entries()) {
    const a = boxOf(panel);
    if (!isInWindow(a, innerHeight - insets.bottom)) note(panel, "is out of view");
    for (const other of panels.slice(index + 1)) {
      const b = boxOf(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 1) note(panel, `overlaps ${nameOf(other)}`);
    }
  }
  return [...found];
};

/**
 * A tap counts once. For a moment after it, whatever is under the finger, or comes there, takes
 * no other. Such a control has `aria-disabled` meanwhile, looks the same, and still takes keys.
 *
 * `data-repeats` marks a control that is meant to be tapped again and again. `data-any-phone`
 * marks the controls by which any phone tells the same thing: they pause when another has told it.
 */

const AFTER_OWN_TAP = 300; // ms
const AFTER_ANOTHER_PHONE = 500; // ms, as nobody reads a new turn and answers it sooner
const FINGERTIP = 20; // px round the first tap
const CONTROLS = "button, a[href], summary, select, label, [type=radio], [type=checkbox]";

interface Tap {
  x: number;
  y: number;
  target: Element;
  until: number;
}

let tap: Tap | undefined;
let anyPhoneUntil = 0;
/** Times are compared with an event's own, as a busy page handles a tap long after it was made. */
const pausedUntil = new WeakMap<Element, number>();
const drawnAt = new WeakMap<Node, number>();
const marked = new Set<Element>();
let changes: MutationObserver | undefined;
let timer: number | undefined;

function isUnderFinger(control: Element, { x, y }: Tap): boolean {
  const { left, right, top, bottom, width } = control.getBoundingClientRect();
  const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return width > 0 && gap <= FINGERTIP;
}

function pausedBy(tap: Tap): Element[] {
  const repeating = tap.target.closest("[data-repeats], select, label:has(select, [type=range])");
  return [...document.querySelectorAll(CONTROLS)].filter(
    (control) =>
      !repeating?.contains(control) &&
      !(repeating && control.contains(repeating)) &&
      (control.contains(tap.target) || isUnderFinger(control, tap)),
  );
}

function pause(controls: Iterable<Element>, until: number): void {
  for (const control of controls) {
    pausedUntil.set(control, Math.max(until, pausedUntil.get(control) ?? 0));
    control.setAttribute("aria-disabled", "true");
    marked.add(control);
  }
}

function refresh(): void {
  const now = performance.now();
  for (const control of marked) {
    if (now < (pausedUntil.get(control) ?? 0)) continue;
    control.removeAttribute("aria-disabled");
    marked.delete(control);
  }
  if (tap && now < tap.until) pause(pausedBy(tap), tap.until);
  if (now < anyPhoneUntil)
    pause(document.querySelectorAll(`[data-any-phone] :is(${CONTROLS})`), anyPhoneUntil);

  const ends = [tap?.until ?? 0, anyPhoneUntil].filter((end) => end > now);
  clearTimeout(timer);
  if (ends.length === 0) changes?.disconnect();
  else {
    changes?.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    timer = setTimeout(refresh, Math.ceil(Math.min(...ends) - now));
  }
}

function noteDrawn(records: MutationRecord[]): void {
  const now = performance.now();
  for (const { addedNodes } of records) for (const node of addedNodes) drawnAt.set(node, now);
}

function wasDrawnSince(node: Node | null, time: number): boolean {
  if (!node) return false;
  return (drawnAt.get(node) ?? 0) >= time || wasDrawnSince(node.parentNode, time);
}

/** A busy page can draw a control after the pause, and only then handle a tap made during it. */
function cameTooLateToPause(control: Element, tappedAt: number): boolean {
  if (!tap || tappedAt >= tap.until) return false;
  return wasDrawnSince(control, tap.until) && isUnderFinger(control, tap);
}

function isSecondTap({ target, timeStamp, clientX, clientY }: PointerEvent): boolean {
  if (!(target instanceof Element)) return false;
  const control = target.closest(CONTROLS);
  if (control)
    return timeStamp < (pausedUntil.get(control) ?? 0) || cameTooLateToPause(control, timeStamp);
  // The mat is tapped again to adjust, but not through a button that has just gone.
  if (!tap || target === tap.target || !target.matches("canvas")) return false;
  return timeStamp < tap.until && Math.hypot(clientX - tap.x, clientY - tap.y) <= FINGERTIP;
}

/** Another device has moved the game on. */
export function pauseAnyPhoneControls(): void {
  anyPhoneUntil = performance.now() + AFTER_ANOTHER_PHONE;
  if (changes) refresh();
}

/** Called once. A tap is judged as the finger comes down, however long it then stays. */
export function countTapsOnce(): void {
  changes = new MutationObserver(refresh);
  new MutationObserver(noteDrawn).observe(document.body, { subtree: true, childList: true });
  let isIgnored = false;
  const ignore = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  function down(event: PointerEvent) {
    isIgnored = isSecondTap(event);
    if (isIgnored) ignore(event);
  }

  function click(event: MouseEvent) {
    const { detail, target, clientX: x, clientY: y } = event;
    const isFromKeys = detail === 0;
    if (isFromKeys || !(target instanceof Element)) return;
    if (isIgnored) return ignore(event);
    tap = { x, y, target, until: event.timeStamp + AFTER_OWN_TAP };
    refresh();
  }

  addEventListener("pointerdown", down, true);
  addEventListener("mousedown", (event) => isIgnored && ignore(event), true);
  addEventListener("click", click, true);
}

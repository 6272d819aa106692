/** Runs in a page, and finds what a guest could not read or reach there. */

const CONTROLS = "button, a[href], select, summary, input:not([type=hidden])";
/** What else must be seen whole, beside names, face-up cards and controls. */
const FACTS =
  ".multiplier b, .count, .clock, .kind, .tiebreak, .result-points, .standing-score, .invitation-qr, .qr, .scan-qr, .screen-code, h2";
/** Texts of which every letter must be seen. */
const WORDS = ".call, .turn-prompt-text, .niu-stake .badge";
/**
 * What a notice must neither touch nor push out of view. The rest of a full table may scroll, and
 * the audience's list of sides always does, so that list counts as a whole.
 */
const CLEAR_OF_NOTICES = `.calling-sides,
  :is(header, #bar, #buttons, .own, .sheet-head) :is(${CONTROLS}):not(.calling-sides *),
  #hand .card, .to-beat .card, .sheet-title, .tv .invitation-qr`;
/** The narrowest that a card of the play to beat may be, in pixels. */
const SMALLEST_TO_BEAT = 28;
/** How far a box may pass an edge, in pixels, since sizes are rounded. */
const SLACK = 1.5;

/** Where to look at a box, in shares of its width and height. */
const PROBES = {
  // The index, which is all that shows of a card in a row.
  card: [
    [0.2, 0.2],
    [0.2, 0.45],
  ],
  // Large print draws the suit lower down.
  wholeIndex: [
    [0.2, 0.2],
    [0.2, 0.45],
    [0.2, 0.7],
  ],
  middle: [[0.5, 0.5]],
  across: [
    [0.1, 0.5],
    [0.5, 0.5],
    [0.9, 0.5],
  ],
  whole: [
    [0.5, 0.5],
    [0.2, 0.2],
    [0.8, 0.2],
    [0.2, 0.8],
    [0.8, 0.8],
  ],
};

const describe = (element) =>
  `${element.localName}.${element.getAttribute("class") ?? ""} “${(element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 24)}”`;

function* lineage(element) {
  for (let each = element; each; each = each.parentElement) yield each;
}

/** Targets share most of their ancestors, whose styles are therefore read once for each check. */
const styles = new Map();
function styleOf(element) {
  if (!styles.has(element)) {
    const { clip, overflowX, overflowY, position } = getComputedStyle(element);
    styles.set(element, { clip, overflowX, overflowY, position });
  }
  return styles.get(element);
}

/** Whether the element is not drawn, or is drawn for screen readers alone. */
const isHiddenOnPurpose = (element) =>
  !element.checkVisibility({ visibilityProperty: true }) ||
  [...lineage(element)].some((each) => styleOf(each).clip !== "auto");

const fitsAcross = (box, frame) =>
  box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
const fitsDown = (box, frame) => box.top >= frame.top - SLACK && box.bottom <= frame.bottom + SLACK;
const fits = (box, frame) => fitsAcross(box, frame) && fitsDown(box, frame);

/** A line's box is taller than its letters, so only its middle counts. */
const letters = ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6);

/** One word of up to ten letters, or up to four Chinese characters. */
const isShort = (name) => /^([A-Za-z]{1,10}|[^A-Za-z]{1,4})$/.test(name);

/** Every place where one of the names is written, whatever its element. */
function* namesIn(root, names) {
  const pattern = new RegExp(`(?<![A-Za-z])(${names.join("|")})(?![A-Za-z])`, "g");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(".toast, option")) continue;
    for (const { 0: name, index } of node.data.matchAll(pattern)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + name.length);
      yield {
        label: `the name ${name} in ${describe(node.parentElement)}`,
        element: node.parentElement,
        boxes: () => [...range.getClientRects()].map(letters),
        probes: PROBES.across,
        // In a sentence it may wrap like any other words.
        mostLines: node.data !== name ? Infinity : isShort(name) ? 1 : 2,
      };
    }
  }
}

/** An element's box may be whole while its text ends in an ellipsis. */
function* wordsIn(root) {
  for (const element of root.querySelectorAll(WORDS)) {
    const range = new Range();
    range.selectNodeContents(element);
    yield {
      label: `the words of ${describe(element)}`,
      element,
      boxes: () => [...range.getClientRects()].map(letters),
      probes: PROBES.across,
    };
  }
}

function* elementsIn(root) {
  for (const element of root.querySelectorAll(`[data-card], ${CONTROLS}, ${FACTS}`)) {
    if (element.closest(".covered")) continue; // a Niu card under its own back
    const isCard = element.matches("[data-card]");
    const isToBeat = isCard && element.closest(".to-beat");
    const overlapped = element.matches(".hand-card, a:not(.button), h2");
    yield {
      label: describe(element),
      element,
      boxes: () => [...element.getClientRects()],
      narrowest: isToBeat ? SMALLEST_TO_BEAT : 0,
      probes: isToBeat
        ? PROBES.wholeIndex
        : isCard
          ? PROBES.card
          : overlapped
            ? PROBES.middle
            : PROBES.whole,
      tile: isCard && element.closest("li, .felt"),
    };
  }
}

/** The element, or the window, at whose edge a part of the box is lost. */
function clipperOf(element, box) {
  for (const each of lineage(element)) {
    const { overflowX, overflowY, position } = styleOf(each);
    const clips =
      (overflowX !== "visible" || overflowY !== "visible") && !each.matches("html, body");
    if (clips && !fits(box, each.getBoundingClientRect())) return describe(each);
    if (position === "fixed") break;
  }
  return fits(box, new DOMRect(0, 0, innerWidth, innerHeight)) ? null : "the screen";
}

const scrolled = new Set();

/** Scrolls only as a finger could: a box that hides its overflow does not move. */
function scrollTo({ element, boxes }) {
  for (const each of lineage(element)) {
    const isPage = each === document.documentElement;
    const { overflowY } = styleOf(each);
    if (isPage ? overflowY === "hidden" : !["auto", "scroll"].includes(overflowY)) continue;
    const frame = isPage
      ? new DOMRect(0, 0, innerWidth, innerHeight)
      : each.getBoundingClientRect();
    const [box] = boxes();
    scrolled.add(each);
    each.scrollTop += box.y + box.height / 2 - (frame.y + frame.height / 2);
  }
}

function paintsAt(element, x, y) {
  const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
  if (Number(opacity) < 0.1) return false;
  if (backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none") return true;
  if (element.matches("img, path")) return true;
  return [...element.childNodes].some((node) => {
    if (node.nodeType !== Node.TEXT_NODE) return false;
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()].some((line) => fits(new DOMRect(x, y, 0, 0), letters(line)));
  });
}

function coverOf({ element, probes }, box) {
  for (const [across, down] of probes) {
    const [x, y] = [box.x + box.width * across, box.y + box.height * down];
    // Finding only the topmost element is much quicker, and usually settles it.
    if (element.contains(document.elementFromPoint(x, y))) continue;
    for (const other of document.elementsFromPoint(x, y)) {
      if (other.contains(element)) break;
      if (!element.contains(other) && paintsAt(other, x, y)) return describe(other);
    }
  }
  return null;
}

function faultOf(target) {
  const boxes = target.boxes();
  const lines = new Set(boxes.map((box) => box.y)).size;
  if (lines > target.mostLines) return `is broken over ${lines} lines`;
  for (const box of boxes) {
    if (box.width < target.narrowest) return `is too small, at ${Math.round(box.width)} px`;
    const clipper = clipperOf(target.element, box);
    if (clipper) return `is cut off by ${clipper}`;
    if (target.tile && !fits(box, target.tile.getBoundingClientRect())) {
      return `spills from ${describe(target.tile)}`;
    }
    const cover = coverOf(target, box);
    if (cover) return `is covered by ${cover}`;
  }
  return null;
}

function* sidewaysScrolling() {
  for (const element of document.querySelectorAll("html, body, body :not(svg *, input)")) {
    const scrolls =
      element.matches("html") || ["auto", "scroll"].includes(styleOf(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + SLACK) {
      yield `${describe(element)} scrolls sideways`;
    }
  }
}

const topLayer = () => [...document.querySelectorAll(".sheet")].pop() ?? document.body;

/**
 * Call it with a notice up. Boxes are compared, since probes could miss a button's edge.
 * @returns {Generator<string>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function* noticeFaults() {
  const notice = document.querySelector(".notices").getBoundingClientRect();
  if (!fits(notice, new DOMRect(0, 0, innerWidth, innerHeight)) || notice.height === 0) {
    yield "the notice is out of view";
  }
  for (const element of topLayer().querySelectorAll(CLEAR_OF_NOTICES)) {
    if (isHiddenOnPurpose(element)) continue;
    const box = element.getBoundingClientRect();
    const across = Math.min(box.right, notice.right) - Math.max(box.left, notice.left);
    const down = Math.min(box.bottom, notice.bottom) - Math.max(box.top, notice.top);
    if (Math.min(across, down) > SLACK) yield `${describe(element)} lies under a notice`;
    else if (clipperOf(element, box)) yield `${describe(element)} is pushed away by a notice`;
  }
}

/**
 * @param {{names: string[], unscrolled: string | null}} options The names that must be whole, and
 *   a selector for what must be in view without scrolling. Null is everything.
 * @returns {string[]}
 */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function findFaults({ names, unscrolled }) {
  const root = topLayer();
  const targets = [...namesIn(root, names), ...wordsIn(root), ...elementsIn(root)].filter(
    ({ element }) => !isHiddenOnPurpose(element),
  );
  const mayScroll = ({ element }) => unscrolled !== null && !element.closest(unscrolled);
  const faults = [...sidewaysScrolling()];
  if (targets.length === 0) faults.push("there is nothing on the screen");
  for (const target of [
    ...targets.filter((each) => !mayScroll(each)),
    ...targets.filter(mayScroll),
  ]) {
    let fault = faultOf(target);
    if (fault && mayScroll(target)) {
      scrollTo(target);
      fault = faultOf(target);
    }
    if (fault) faults.push(`${target.label} ${fault}`);
  }

  for (const element of scrolled) element.scrollTop = 0;
  return faults;
}

/** Keeps things in sight: between the bar and a phone's keyboard, and within their lists. */

import { fitClue, sizeBar } from "./bar.js";
import { byId, one, sure } from "./page.js";

const viewport = sure(visualViewport);
const isPinched = () => viewport.scale > 1.01;

/** @param {HTMLElement} element */
const parentOf = (element) => sure(element.parentElement);

/**
 * How far to scroll so that a span lies in a room, with as much of the margin as fits.
 * @type {(one: Pair, other: Pair, margin: number) => number}
 */
function shortfall([start, end], [min, max], margin) {
  const spare = Math.max(0, Math.min(margin, (max - min - (end - start)) / 2));
  const [back, forth] = [start - spare - min, end + spare - max];
  return back < 0 ? back : Math.max(0, Math.min(forth, back));
}

/** @type {(elements: Element[], from: Side, to: Side) => Pair} */
function spanOf(elements, from, to) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  return [Math.min(...boxes.map((box) => box[from])), Math.max(...boxes.map((box) => box[to]))];
}

/**
 * Scrolls the boxes around the elements, but not the page, which has to stay with the grid.
 * @type {(elements: HTMLElement[], margin: number) => void}
 */
export function showInBoxes(elements, margin) {
  for (let box = parentOf(elements[0]); box !== document.body; box = parentOf(box)) {
    /** @param {[Side, Side]} ends */
    const along = (...ends) => shortfall(spanOf(elements, ...ends), spanOf([box], ...ends), margin);
    if (box.scrollWidth > box.clientWidth) box.scrollLeft += along("left", "right");
    if (box.scrollHeight > box.clientHeight) box.scrollTop += along("top", "bottom");
  }
}

/**
 * Scrolls the page too. What does not fit is shown from its start.
 * @type {(elements: HTMLElement[], margin?: number) => void}
 */
export function showOnPage(elements, margin = 0) {
  showInBoxes(elements, margin);
  if (isPinched()) {
    for (const element of elements.toReversed()) {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    return;
  }
  const { offsetTop, height } = viewport;
  /** @type {Pair} */
  const room = [offsetTop + byId("top").offsetHeight, offsetTop + height];
  scrollBy(0, shortfall(spanOf(elements, "top", "bottom"), room, margin));
}

/** Whether the lists stand beside the grid, where both can be in sight at once. */
export function isSideBySide() {
  return getComputedStyle(one(".play")).flexDirection === "row";
}

/**
 * Tells the style what it cannot measure. `onResize` runs when a keyboard opens, for one.
 * @type {(barContents: () => BarContent[], onResize: () => void) => void}
 */
export function watchViewport(barContents, onResize) {
  const { style, classList } = document.body;
  /** @type {number | undefined} */
  let sizedFor;

  function measure() {
    // A magnified bar would fill the screen, so it scrolls away with the page.
    classList.toggle("pinched", isPinched());
    style.setProperty("--view", `${viewport.height * viewport.scale}px`);
    style.setProperty("--page-width", `${document.body.offsetWidth}px`);
    if (sizedFor !== innerWidth) sizeBar(barContents());
    sizedFor = innerWidth;
    fitClue();
    const above = one(".play").getBoundingClientRect().top + scrollY;
    style.setProperty("--grid-top", `${Math.round(above)}px`);
    style.setProperty("--top", `${byId("top").offsetHeight}px`);
    follow();
  }

  function follow() {
    // Safari covers the page with its keyboard and moves the page, with the bar, out of sight.
    byId("top").style.top = `${viewport.offsetTop}px`;
  }

  viewport.addEventListener("scroll", follow);
  viewport.addEventListener("resize", () => {
    measure();
    if (!isPinched()) onResize();
  });
  // The cursor decides what a reloaded page shows.
  history.scrollRestoration = "manual";
  classList.add("playing");
  measure();
}

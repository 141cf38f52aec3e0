/** Draws the bar. It keeps one height, so that the grid stays put under a finger. */

import { byId, make, one, setText } from "./page.js";

const TYPE_SIZES = ["100%", "87%", "75%"];

/**
 * What the bar shows of a line of the lists, or of a text that stands in for one.
 * @type {(name: string | undefined, line: HTMLElement | undefined, text?: string) => BarContent}
 */
export function barContent(name, line, text = "") {
  const copy = /** @type {HTMLElement | undefined} */ (line && one(".text", line).cloneNode(true));
  const clue = copy ?? make("span", text);
  clue.dir = line?.dir || document.dir;
  return name ? [make("strong", name), " ", clue] : [clue];
}

/**
 * Gives the bar room for the tallest of these, as far as the style allows.
 * @type {(contents: BarContent[]) => void}
 */
export function sizeBar(contents) {
  const current = byId("current");
  const probes = contents.map((content) => {
    const probe = make("p", "", "current probe");
    probe.append(...content);
    return probe;
  });
  current.after(...probes);
  const tallest = Math.max(0, ...probes.map((probe) => probe.offsetHeight));
  for (const probe of probes) probe.remove();
  byId("bar").style.setProperty("--tallest", `${tallest}px`);
  fitClue();
}

/** A clue that is too long gets smaller type, and as a last resort scrolls. */
export function fitClue() {
  const current = byId("current");
  const fits = TYPE_SIZES.some((size) => {
    current.style.fontSize = size;
    return current.scrollHeight <= current.clientHeight + 1;
  });
  if (fits) current.removeAttribute("tabindex");
  else current.tabIndex = 0;
}

/** @type {(content: BarContent, message: string) => void} */
export function drawBar(content, message) {
  byId("current").replaceChildren(...content);
  setText(byId("message"), message);
  fitClue();
}

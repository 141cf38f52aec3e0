// What tells the words of the solution phrase apart: a tint, and a symbol for black-and-white copies.

// In such a copy they are far lighter than the gaps.
#let tints = (
  "#ffefad", "#d6ecff", "#d9f5cc", "#ffdfe9", "#eee3ff", "#ffe4c9",
  "#c9f7f0", "#f3edd9", "#e2e6ff", "#eff8bd", "#ffe0da", "#e6f0ee",
).map(rgb)

#let tint(word) = tints.at(calc.rem(word, tints.len()))

// A square looks larger than a disc of the same width, and a star or a diamond smaller.
#let optical-scale = ("★": 1.2, "☆": 1.25, "◆": 1.1, "◇": 1.1, "■": 0.85, "□": 0.85)

// Draws a `Square.symbol`, about `size` high, in a font that typst bundles. Its shapes are 0.6 em
// wide, around a point 0.26 em above the baseline. The stroke thickens the hollow ones, so that
// they survive a photocopy.
#let word-mark(symbol, size) = {
  set text(dir: ltr)
  let (shape, ..digits) = symbol.clusters()
  let centred(body) = box(height: size, align(horizon, body))
  centred(text(
    font: "DejaVu Sans Mono", size: size / 0.6 * optical-scale.at(shape, default: 1),
    top-edge: 0.52em, bottom-edge: "baseline", stroke: size / 30, shape,
  ))
  if digits != () {
    centred(text(size: 1.15 * size, weight: "bold", top-edge: "bounds", bottom-edge: "baseline", digits.join()))
  }
}

// A cell's number in the phrase: white on black, so that it is not taken for a clue's.
#let place-mark(number, size) = box(
  fill: black,
  height: size,
  inset: (x: size / 6),
  radius: size / 6,
  align(horizon, text(
    fill: white,
    size: 1.05 * size,
    weight: "bold",
    top-edge: "bounds",
    bottom-edge: "baseline",
    str(number),
  )),
)

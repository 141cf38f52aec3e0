// What tells the words of the solution phrase apart: a tint, and a symbol for black-and-white copies.

#let tints = (
  "#ffe28a", "#b5dcff", "#bfe8b0", "#ffc2d4", "#dccbf7", "#ffcda1",
  "#a9ebe3", "#e4dcc3", "#c6ccf5", "#e6f29a", "#f7b9b0", "#dcdfe3",
).map(rgb)

#let tint(word) = tints.at(calc.rem(word, tints.len()))

// Stars and diamonds look smaller than a square of the same height, so they are drawn larger.
#let optical-scale = ("★": 1.25, "☆": 1.3, "◆": 1.15, "◇": 1.15, "■": 0.85, "□": 0.85)

// Draws a `Square.symbol`, about `size` high, in a font that typst bundles. The stroke thickens
// the hollow shapes, so that they survive a photocopy.
#let word-mark(symbol, size) = context {
  set text(dir: ltr, top-edge: "bounds", bottom-edge: "bounds")
  let (shape, ..digits) = symbol.clusters()
  let glyph(size) = text(font: "DejaVu Sans Mono", size: size, stroke: size / 60, shape)
  let height = size * optical-scale.at(shape, default: 1)
  let centred(body) = box(height: size, align(horizon, body))
  centred(glyph(size * (height / measure(glyph(size)).height)))
  if digits != () { centred(text(size: 1.15 * size, weight: "bold", digits.join())) }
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

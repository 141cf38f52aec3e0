// What tells the words of the solution phrase apart: a tint, and a shape for the copier.

#let tints = (
  "#ffe28a", "#b5dcff", "#bfe8b0", "#ffc2d4", "#dccbf7", "#ffcda1",
  "#a9ebe3", "#e4dcc3", "#e6f29a", "#c6ccf5", "#f7b9b0", "#dcdfe3",
).map(rgb)

#let tint(word) = tints.at(calc.rem(word, tints.len()))

#let star = range(10).map(point => {
  let (angle, radius) = (point * 36deg, if calc.even(point) { 0.62 } else { 0.25 })
  (0.5 + radius * calc.sin(angle), 0.56 - radius * calc.cos(angle))
})
#let plus = (
  (0.35, 0), (0.65, 0), (0.65, 0.35), (1, 0.35), (1, 0.65), (0.65, 0.65),
  (0.65, 1), (0.35, 1), (0.35, 0.65), (0, 0.65), (0, 0.35), (0.35, 0.35),
)
#let disc = range(24).map(point => {
  (0.5 + 0.48 * calc.sin(point * 15deg), 0.5 + 0.48 * calc.cos(point * 15deg))
})
#let triangle = ((0.5, 0), (1.03, 0.95), (-0.03, 0.95))
#let square = ((0.08, 0.08), (0.92, 0.08), (0.92, 0.92), (0.08, 0.92))
#let diamond = ((0.5, -0.06), (0.95, 0.5), (0.5, 1.06), (0.05, 0.5))
#let hourglass = ((0.05, 0), (0.95, 0), (0.05, 1), (0.95, 1))
#let dash = ((0, 0.3), (1, 0.3), (1, 0.62), (0, 0.62))
#let wedge = triangle.map(((x, y)) => (x, 1 - y))

// Outlines in a unit square, and whether they are filled. The most unlike come first.
#let shapes = (
  (disc, true), (triangle, false), (plus, true), (square, false), (star, true), (dash, true),
  (disc, false), (triangle, true), (hourglass, true), (diamond, false), (square, true),
  (wedge, false),
)

// Once the shapes run out they come round again, with a number.
#let word-mark(word, size) = {
  let (outline, filled) = shapes.at(calc.rem(word, shapes.len()))
  let shape = polygon(
    fill: if filled { black } else { white },
    stroke: if not filled { (thickness: size / 9, join: "round") },
    ..outline.map(((x, y)) => (x * size, y * size)),
  )
  let round = calc.quo(word, shapes.len())
  if round > 0 { box(text(size: size, weight: "bold", bottom-edge: "baseline", str(round + 1))) }
  box(width: size, height: size, place(top + left, shape))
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

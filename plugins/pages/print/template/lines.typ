// What is drawn under and over a grid's squares. Places come in cells.

#let strokes(lines, cell, stroke) = if lines != () {
  let segments = lines.map(((x1, y1, x2, y2)) => {
    (curve.move((x1 * cell, y1 * cell)), curve.line((x2 * cell, y2 * cell)))
  })
  place(top + left, curve(stroke: stroke, ..segments.flatten()))
}

// As one shape, since a viewer shows seams between several.
#let rectangles(corners, cell, fill) = if corners != () {
  let segments = corners.map(((x1, y1, x2, y2)) => (
    curve.move((x1 * cell, y1 * cell)),
    ..((x2, y1), (x2, y2), (x1, y2)).map(((x, y)) => curve.line((x * cell, y * cell))),
    curve.close(mode: "straight"),
  ))
  place(top + left, curve(fill: fill, stroke: none, ..segments.flatten()))
}

// A space doubles the edge between two cells, and a hyphen crosses it. Neither looks like a wall.
#let word-breaks(spaces, hyphens, cell, thin) = {
  let half = 0.05
  let shifted(by) = spaces.map(((x1, y1, x2, y2)) => {
    let (dx, dy) = ((y2 - y1) * by, (x2 - x1) * by)
    (x1 + dx, y1 + dy, x2 + dx, y2 + dy)
  })
  let between = spaces.map(((x1, y1, x2, y2)) => {
    let (dx, dy) = ((x2 - x1) * 0.01, (y2 - y1) * 0.01)
    (x1 + dx, y1 + dy, x2 - dx, y2 - dy)
  })
  strokes(between, cell, 2 * half * cell + white)
  strokes(shifted(half) + shifted(-half), cell, 1.6 * thin)
  let dashes = hyphens.map(((x1, y1, x2, y2)) => {
    let (x, y, dx, dy) = ((x1 + x2) / 2, (y1 + y2) / 2, (y2 - y1) * 0.11, (x2 - x1) * 0.11)
    (x - dx, y - dy, x + dx, y + dy)
  })
  strokes(dashes, cell, 0.06 * cell)
}

// The line around an answer of a word search, given the centres of its first and last cell.
#let ring(x1, y1, x2, y2, cell) = {
  let (radius, angle) = (0.37, calc.atan2(x2 - x1, y2 - y1))
  let (along, across) = (calc.cos(angle) * radius, calc.sin(angle) * radius)
  // A point so many radii ahead of a centre, and to its side.
  let at(x, y, ahead, aside) = (
    (x + ahead * along - aside * across) * cell,
    (y + ahead * across + aside * along) * cell,
  )
  let half-circle(x, y, way) = curve.cubic(
    at(x, y, way * 4 / 3, way),
    at(x, y, way * 4 / 3, -way),
    at(x, y, 0, -way),
  )
  place(top + left, curve(
    fill: black.transparentize(94%),
    stroke: 0.024 * cell + luma(25%),
    curve.move(at(x1, y1, 0, 1)),
    curve.line(at(x2, y2, 0, 1)),
    half-circle(x2, y2, 1),
    curve.line(at(x1, y1, 0, -1)),
    half-circle(x1, y1, -1),
  ))
}

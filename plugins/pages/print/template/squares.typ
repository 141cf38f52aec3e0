// Draws the grid, or a row of the phrase's boxes. Bare numbers are shares of a cell's side.

#import "lines.typ": rectangles, ring, strokes, word-breaks
#import "marks.typ": place-mark, tint, word-mark
#import "type.typ": direction

#let inset = 0.08
#let always-fits = regex("^([A-Z]|[0-9]{1,2})$") // not measuring these saves much time
// The grey is dark enough for a copier to keep it, and well apart from the phrase's tints.
#let gap-colours = (grey: luma(80%), black: luma(10%))

// Shrinks `body` as far as it must to fit. It is measured and placed from its baseline.
#let shrink-to-fit(body, size, width, above, below) = {
  let set-at(size) = text(size: size, top-edge: "baseline", bottom-edge: "baseline", body)
  if body.contains(always-fits) { return set-at(size) }
  context {
    let extent(top, bottom) = measure(text(size: size, top-edge: top, bottom-edge: bottom, body))
    let (upper, lower) = (extent("bounds", "baseline"), extent("baseline", "bounds"))
    let excess = calc.max(1, upper.width / width, upper.height / above, lower.height / below)
    set-at(size / excess)
  }
}

// A cell's letters, clear of its corners. A rebus too long for one line gets two.
#let lettering(square, cell, look) = {
  let line(letters, size, baseline, above, below) = {
    set text(weight: "bold") if "given" in square
    let fitted = shrink-to-fit(letters, size * cell, 0.8 * cell, above * cell, below * cell)
    // A word search has no numbers to leave room for.
    place(top + center, dy: (baseline - if look.centred { 0.1 } else { 0 }) * cell, fitted)
  }
  let clusters = square.letter.clusters()
  if clusters.len() > 5 {
    let half = calc.ceil(clusters.len() / 2)
    line(clusters.slice(0, half).join(), 0.3, 0.58, 0.26, 0.1)
    line(clusters.slice(half).join(), 0.3, 0.86, 0.26, 0.1)
  } else if look.tall {
    line(square.letter, 0.52, 0.77, 0.5, 0.18)
  } else {
    line(square.letter, 0.6, 0.8, 0.53, 0.15)
  }
}

// A shade is lightened until pencil shows on it.
#let background(square) = {
  let shade = if "shade" in square { rgb(square.shade) }
  if "solid" in square { return if shade == none { luma(10%) } else { shade } }
  if "word" in square { return tint(square.word) }
  if shade == none { return none }
  let lightness = luma(shade).components().first()
  if lightness < 70% { shade.lighten((70% - lightness) / (100% - lightness) * 100%) } else { shade }
}

// The number in a cell's first corner. It covers a circle that it would run into.
#let corner-label(square, cell, look, fill) = {
  let size = if look.large { calc.min(0.36 * cell, 13pt) } else {
    calc.min(0.31 * cell, 4pt + 0.14 * cell)
  }
  let room = if "word" in square { 0.46 } else { 1 - 2 * inset }
  let label = shrink-to-fit(square.label, size, room * cell, size, size)
  let height = 0.64 * size
  if "circled" in square {
    let backing = if fill == none { white } else { fill }
    label = box(fill: backing, outset: (top: height + 0.1 * size, rest: 0.1 * size), label)
  }
  let dx = inset * cell * if look.mirrored { -1 } else { 1 }
  place(top + start, dx: dx, dy: inset * cell + height, label)
}

// The phrase's mark, in the other top corner.
#let corner-mark(square, cell, look) = {
  let (mark, margin) = if "place" in square {
    (place-mark(square.place, calc.min(0.29 * cell, 3.5pt + 0.12 * cell)), 0.6 * inset * cell)
  } else {
    (word-mark(square.symbol, calc.min(0.25 * cell, 2.5pt + 0.13 * cell)), inset * cell)
  }
  place(top + end, dx: if look.mirrored { margin } else { -margin }, dy: margin, mark)
}

#let stamp(square, cell, look) = {
  let fill = background(square)
  block(width: cell, height: cell, fill: fill, {
    if "circled" in square {
      place(center + horizon, circle(radius: 0.48 * cell, stroke: 0.018 * cell + luma(25%)))
    }
    if "label" in square { corner-label(square, cell, look, fill) }
    if "word" in square { corner-mark(square, cell, look) }
    if "letter" in square { lettering(square, cell, look) }
  })
}

#let squares(it) = {
  let cell = it.cell * 1pt
  set text(dir: direction(it.look.mirrored))
  let lines(kind) = it.lines.at(kind, default: ())
  for (kind, colour) in gap-colours { rectangles(lines(kind), cell, colour) }
  for (square, places) in it.stamps {
    let body = stamp(square, cell, it.look)
    for (x, y) in places { place(top + left, dx: x * cell, dy: y * cell, body) }
  }
  let thin = calc.min(0.45pt, 0.03 * cell)
  let edges(kind, thickness) = strokes(lines(kind), cell, (thickness: thickness, cap: "square"))
  edges("thin", thin)
  word-breaks(lines("spaces"), lines("hyphens"), cell, thin)
  edges("outline", calc.min(1pt, 0.05 * cell))
  edges("wall", calc.min(2.4pt, 0.095 * cell))
  for each in lines("rings") { ring(..each, cell) }
}

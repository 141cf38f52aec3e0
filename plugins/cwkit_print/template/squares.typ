// Draws the grid, or a row of the phrase's boxes. Lengths are shares of a cell's side.

#import "marks.typ": place-mark, tint, word-mark

#let label-size = 0.31
#let letter-size = 0.6
#let inset = 0.08

// Shrinks `body` as far as it must to fit. It is measured from its baseline.
#let squeezed(body, size, width, above, below) = context {
  let extent(top, bottom) = measure(text(size: size, top-edge: top, bottom-edge: bottom, body))
  let (upper, lower) = (extent("bounds", "baseline"), extent("baseline", "bounds"))
  let excess = calc.max(1, upper.width / width, upper.height / above, lower.height / below)
  text(size: size / excess, top-edge: "baseline", bottom-edge: "baseline", body)
}

// A rebus too long for one line gets two.
#let lettering(letter, cell, tall) = {
  let baseline = if tall { 0.74 } else { 0.8 }
  let line(body, size, y, above, below) = place(
    top + center,
    dy: y * cell,
    squeezed(body, size * cell, 0.8 * cell, above * cell, below * cell),
  )
  let clusters = letter.clusters()
  if clusters.len() > 4 {
    let half = calc.ceil(clusters.len() / 2)
    line(clusters.slice(0, half).join(), 0.3, 0.58, 0.26, 0.1)
    line(clusters.slice(half).join(), 0.3, 0.86, 0.26, 0.1)
  } else {
    line(letter, letter-size, baseline, baseline - 0.22, 0.95 - baseline)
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

#let draw-square(square, cell, mirrored, tall) = {
  let fill = background(square)
  let (near, far, inward) = if mirrored { (right, left, -1) } else { (left, right, 1) }
  let margin = inset * cell
  box(width: cell, height: cell, fill: fill, {
    if "enclosed" in square {
      let stroke = (thickness: 0.05 * cell, paint: luma(55%), cap: "round")
      for (from, to) in ((0.34, 0.66), (0.66, 0.34)) {
        let ends = (start: (0.34 * cell, from * cell), end: (0.66 * cell, to * cell))
        place(top + left, line(stroke: stroke, ..ends))
      }
    } else if "unused" in square {
      place(center + horizon, circle(radius: calc.min(0.045 * cell, 1.2pt), fill: luma(55%)))
    }
    if "circled" in square {
      place(center + horizon, circle(radius: 0.48 * cell, stroke: 0.018 * cell + luma(25%)))
    }
    if "label" in square {
      let size = calc.min(label-size * cell, 4pt + 0.14 * cell)
      let room = if "word" in square { 0.5 } else { 0.84 }
      let label = squeezed(square.label, size, room * cell, size, size)
      let backing = if "circled" not in square { none } else if fill == none { white } else { fill }
      let backed = box(fill: backing, inset: (top: 0.64 * size), outset: 0.1 * size, label)
      place(top + near, dx: inward * margin, dy: margin, backed)
    }
    if "word" in square {
      let mark = if "place" in square {
        place-mark(square.place, calc.min(0.29 * cell, 3.5pt + 0.12 * cell))
      } else {
        word-mark(square.word, calc.min(0.25 * cell, 2.5pt + 0.13 * cell))
      }
      let margin = if "place" in square { 0.6 * margin } else { margin }
      place(top + far, dx: -inward * margin, dy: margin, mark)
    }
    if "letter" in square {
      set text(weight: if "given" in square { "bold" } else { "regular" })
      lettering(square.letter, cell, tall)
    }
  })
}

#let draw-lines(lines, cell, thickness) = if lines != () {
  let segments = lines.map(((x1, y1, x2, y2)) => {
    (curve.move((x1 * cell, y1 * cell)), curve.line((x2 * cell, y2 * cell)))
  })
  place(top + left, curve(stroke: (thickness: thickness, cap: "square"), ..segments.flatten()))
}

#let squares(it) = {
  let cell = it.cell * 1pt
  set text(dir: if it.mirrored { rtl } else { ltr })
  for (x, y, square) in it.squares {
    place(top + left, dx: x * cell, dy: y * cell, draw-square(square, cell, it.mirrored, it.tall))
  }
  draw-lines(it.lines.thin, cell, calc.min(0.45pt, 0.03 * cell))
  draw-lines(it.lines.outline, cell, calc.min(1pt, 0.05 * cell))
  draw-lines(it.lines.wall, cell, calc.min(2.4pt, 0.095 * cell))
}

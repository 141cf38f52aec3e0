// How text is set. Measuring and drawing share this, so that what was measured is what is drawn.
// Users' text arrives as strings, which typst never reads as markup.

#let data = json(bytes(sys.inputs.data))

// An emoji font has digits and spaces too, but only as parts of its pictures.
#let families = json(bytes(sys.inputs.fonts)).map(name => {
  if "emoji" in lower(name) { (name: name, covers: regex("[^ -\u{ff}]")) } else { name }
})

// A line is one em high in every font, whatever the font's own metrics.
#let typeface(body) = {
  set text(
    font: families,
    top-edge: 0.78em,
    bottom-edge: -0.22em,
    hyphenate: false,
    overhang: false,
  )
  body
}

#let emphases = (
  italic: text.with(style: "italic"),
  bold: text.with(weight: "bold"),
  underline: underline,
  strike: strike,
  subscript: sub.with(typographic: false),
  superscript: super.with(typographic: false),
)

#let (heading-stroke, below-heading) = (0.45pt, 0.18em)

#let direction(right-to-left) = if right-to-left { rtl } else { ltr }

// A picture, or without a file an emoji. Signs beside it stand at half its height.
#let figure-box(emoji, width, height, file, drawn) = box(
  width: width * 1em,
  height: height * 1em,
  inset: (y: 0.15em),
  baseline: 50% - 0.28em,
  if not drawn { none } else if file != "" {
    image(file, width: 100%, height: 100%, fit: "contain")
  } else {
    place(center + horizon, text(size: 0.8 * height * 1em, top-edge: 0.92em, bottom-edge: -0.22em, emoji))
  },
)

// A paragraph's words, with their emphasis. To be measured, its pictures need not be `drawn`.
#let wording(paragraph, drawn: false) = {
  for (run, marks, box-of) in paragraph.runs {
    if box-of != none { figure-box(run, ..box-of, drawn) } else {
      marks.fold(text(run), (body, mark) => emphases.at(mark)(body))
    }
  }
  if paragraph.page_number != "" {
    box(width: 1fr, inset: (x: 0.4em), repeat(gap: 0.3em, "."))
    box(width: 1.6em, align(end, paragraph.page_number))
  }
}

// A paragraph has its own text direction, but is aligned to the side that has its number.
#let paragraph(it, setting, mirrored: false, drawn: false) = {
  let (near, far) = if mirrored { (right, left) } else { (left, right) }
  let (width, indent) = (setting.width * 1pt, setting.indent * 1pt)
  set text(size: setting.size * 1pt, lang: setting.language, dir: direction(it.right_to_left))
  set par(leading: setting.leading * 1em, linebreaks: "simple")
  set align(near)
  if it.heading {
    block(width: width, inset: (bottom: below-heading), {
      let body = text(size: 1.15em, weight: "bold", wording(it))
      block(width: 100%, inset: (bottom: 0.2em), stroke: (bottom: heading-stroke), body)
    })
  } else {
    block(width: width, inset: if mirrored { (right: indent) } else { (left: indent) }, {
      if it.label != "" {
        // The comma of a linked clue hangs too, so that the numbers stay in line.
        let comma = if it.label.ends-with(",") { box(width: 0pt, align(near, ",")) }
        let number = it.label.trim(",", at: end)
        let label = text(weight: "bold", dir: direction(mirrored), number + comma)
        let hanging = box(width: indent, align(far, label))
        place(top + near, dx: (indent + 0.5em) * if mirrored { 1 } else { -1 }, hanging)
      }
      wording(it, drawn: drawn)
    })
  }
}

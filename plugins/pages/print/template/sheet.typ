// Draws pages whose pieces the planner has already sized and placed. Lengths come in points.

#import "squares.typ": squares
#import "type.typ": below-heading, data, direction, heading-stroke, paragraph, typeface, wording

#set document(title: if data.title != "" { data.title }, date: none)
#set document(author: data.author) if data.author != ""
#show: typeface

// The name and the date, each with a line to write on. The piece's bottom is their baseline.
#let blanks(it) = {
  set text(size: it.size * 1pt, bottom-edge: "baseline")
  let (name, date) = it.labels
  let line(share) = box(width: share, stroke: (bottom: 0.45pt), outset: (bottom: 0.1em))
  place(bottom + start, block(width: 100%, {
    name + h(0.4em) + line(5fr) + h(1em) + date + h(0.4em) + line(2fr)
  }))
}

#let footer(it) = {
  set text(size: it.size * 1pt, fill: luma(25%))
  let remark = text(dir: direction(it.start.right_to_left), wording(it.start))
  place(top + start, box(remark))
  place(top + end, box(text(dir: ltr, it.end)))
}

#let draw(kind, it, mirrored) = {
  if kind == "paragraph" {
    paragraph(it.paragraph, it.setting, mirrored: mirrored, drawn: true)
  } else if kind == "rule" {
    line(length: 100%, stroke: 0.9pt)
  } else if kind == "list-rule" {
    set text(size: it.size * 1pt)
    place(dy: -below-heading, line(length: 100%, stroke: heading-stroke))
  } else {
    (grid: squares, squares: squares, blanks: blanks, footer: footer).at(kind)(it)
  }
}

#for sheet in data.pages {
  set text(lang: sheet.language, dir: direction(sheet.mirrored))
  page(width: sheet.width * 1pt, height: sheet.height * 1pt, margin: 0pt, fill: white, {
    for (kind, x, y, width, height, data) in sheet.pieces {
      let body = draw(kind, data, sheet.mirrored)
      let piece = block(width: width * 1pt, height: height * 1pt, breakable: false, body)
      place(top + left, dx: x * 1pt, dy: y * 1pt, piece)
    }
  })
}

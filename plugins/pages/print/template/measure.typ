// Reports the paragraphs' heights in a setting or, without one, their widths in ems.

#import "type.typ": data, paragraph, typeface, wording

#show: typeface
#set text(size: 10pt)

#let length(it) = if data.setting == none {
  measure(wording(it)).width / 10pt
} else {
  measure(paragraph(it, data.setting)).height.pt()
}

#context [#metadata(data.paragraphs.map(length)) <lengths>]

// Prints each letter once. As PDF/A this fails for those that no font has, and names them.

#import "type.typ": data, typeface

#show: typeface
#set text(fallback: data.fallback)

#for letter in data.letters [#box(letter) ]

subject: This adult child
fields:
  - {name: parent, title: mid-parent height, unit: inches}
  - {name: child, title: child's height, unit: inches}
sentences:
  - say: "In Galton's 1886 study, which multiplied daughters' heights by 1.08, this adult child was placed in the one-inch class centred on {child}."
  - say: "The parents' average height fell in the class centred on {parent}."

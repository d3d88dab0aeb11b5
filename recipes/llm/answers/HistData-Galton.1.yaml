subject: This adult child
fields:
  - {name: parent, title: mid-parent height, unit: inches}
  - {name: child, title: child's height, unit: inches}
sentences:
  - say: "In Galton's 1886 study, this adult child's height falls in the one-inch class centred on {child}, with daughters' heights multiplied by 1.08."
  - say: "The mid-parent height, the average of the father's and the mother's, falls in the class centred on {parent}."

# yaml-language-server: $schema=assignment.schema.json
title: Rectangles
# The model solution is in the folder "solution". Students may word their output as they like.
words:
  square: [equal sides]
criteria:
  - id: area
    title: Gives the area
    points: 2
    hint: The area is the width times the height.
    ignore: [square]
    cases:
      - input: [3, 4]
      - { input: [2..20, 21..40], times: 4 }
  - id: square
    title: Says whether it is a square
    points: 2
    hint: A square has equal sides.
    ignore: [area]
    cases:
      - input: [5, 5]
      - input: [12, 12]
      - input: [5, 6]
      - input: [9, 2]
  - { id: if, title: Decides with an if, points: 1, uses: [if] }

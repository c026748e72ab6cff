title: Grocery
words:
  total: [pay, due, owe, owing, final, cost]
  points: [pts]
  saved: [discount]
criteria:
  - id: grocery.total
    title: The total price
    points: 1.5
    hint: Take 10% off under $250, 15% up to $500 and 20% above, but nothing off seafood.
    ignore: [points]
    within: 0.01
    cases:
      - { input: [0..2 0..2 1..2 0..1 0, Y], times: 4 }
      - { input: [3..5 3..5 1..3 2..3 0, Y], times: 3 }
      - { input: [6..9 6..9 1..9 4..9 0, Y], times: 3 }
      - input: [1 2 0 1 1, Y]
      - input: [4 3 2 2 2, Y]
      - input: [5 3 1 1 0, N]
  - id: grocery.points
    title: The points
    points: 1.5
    hint: Members get 2 points a dollar, or 3 for a basket over $500, rounded with Math.round().
    ignore: [total]
    needs: [grocery.total]
    cases:
      - input: [1 0 0 0 0, Y]
      - input: [0 1 0 0 0, Y]
      - input: [0 0 0 1 0, Y]
      - input: [1 2 0 1 1, Y]
      - input: [4 3 2 2 0, Y]
      - input: [7 6 5 4 0, Y]
      - input: [5 3 1 1 0, N]

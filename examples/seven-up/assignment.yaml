title: Seven up
words:
  win: [won, winner, victory]
  lose: [lost, loss, defeat, bad luck]
  sum: [total, rolled]
  chips: [balance, bank]
criteria:
  - id: rounds
    title: Gives the sum and says who won
    points: 2
    ignore: [Chips, Rounds]
    cases:
      - { random: [6/6, 5/6, 1/6, 3/6], input: [10, 15, 0] }
      - { random: [3/6, 4/6, 2/6, 6/6], input: [5, 20, 0] }
      - { random: [4/6, 5/6], input: [13, 0] }
  - id: chips
    title: Keeps the count of chips
    points: 2
    ignore: [Sum, You, Rounds]
    cases:
      - { random: [6/6, 4/6, 2/6, 1/6, 5/6, 4/6], input: [14, 25, 8, 0] }
      - { random: [2/6, 3/6], input: [17, 0] }
  - id: tally
    title: Rounds won and lost
    points: 1
    ignore: [Sum, You, Chips]
    cases:
      - { random: [6/6, 4/6, 5/6, 6/6, 1/6, 4/6, 6/6, 6/6], input: [7, 8, 9, 15, 0] }
      - { random: [1/6, 4/6, 3/6, 3/6], input: [10, 12, 0] }

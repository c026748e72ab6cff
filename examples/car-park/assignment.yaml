title: Car park
provided: [given/CarPark.java]
words:
  admitted: [accepted, welcome, come in, let in, allowed]
  refused: [rejected, denied, no room, not enough, turned away, full, sorry]
  occupied: [parked, taken, used, in use]
  free: [available, empty, left, vacant]
  takings: [revenue, income, earned, collected]
criteria:
  - id: entry
    title: Admits or refuses each group
    points: 2
    ignore: [Takings]
    cases:
      - { input: [10, 1, 4, 1, 7, 1, 6, 0] }
      - { input: [5, 1, 8, 1, 5, 2, 3, 1, 2, 0] }
  - id: status
    title: Occupied and free spaces
    points: 2
    ignore: [Takings, Group]
    cases:
      - { input: [20, 1, 9, 3, 2, 4, 3, 0] }
      - { input: [50, 3, 1, 12, 1, 7, 3, 0] }
  - id: takings
    title: Takings on quitting
    points: 1
    ignore: [Group]
    cases:
      - { input: [10, 1, 7, 1, 6, 0] }
      - { input: [30, 1, 8, 2, 5, 1, 9, 0] }
      - { input: [15, 0] }

title: Gradebook
criteria:
  - { id: list, points: 1, cases: [{ input: [1, 0..100, 1, 0..100, 1, 0..100, 3, 0], times: 5 }] }
  - id: remove
    points: 1
    cases:
      - input: [1, 70, 1, 20, 1, 45, 2, 20, 3, 2, 70, 3, 0]
      - input: [1, 70, 2, 9, 3, 0]
  - { id: statistics, points: 1, cases: [{ input: [1, 0..100, 1, 0..100, 4, 1, 0..100, 4, 0], times: 5 }] }
  - { id: grade, points: 1, cases: [{ input: [1, 30..100, 5, 0], times: 8 }, { input: [1, 85, 5, 0] }] }
  - { id: errors, points: 1, cases: [{ input: [3, 9, 1, 101, 1, -1, 1, 8, 3, 0] }] }

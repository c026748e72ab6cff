title: Wage slips
words:
  total: [sum, altogether, payroll]
  overtime: [extra hours, over 40]
criteria:
  - id: pay
    title: Writes each worker's pay to the file
    points: 3
    ignore: [Total, overtime]
    cases:
      - { input: [2, Ana, 35, 12.50, Ben, 46, 14.00], writes: wages.txt }
      - { input: [1, Cleo, 40, 11.25], writes: wages.txt }
      - { input: [3, Dan, 41, 20.00, Eve, 12, 9.75, Flo, 52, 16.40], writes: wages.txt }
  - id: total
    title: Writes the total to the file
    points: 1
    ignore: [earns, overtime]
    cases:
      - { input: [2, Gil, 30, 10.50, Hal, 22, 13.25], writes: wages.txt }
      - { input: [3, Ira, 18, 15.00, Jo, 38, 11.10, Kim, 25, 19.90], writes: wages.txt }
  - id: overtime
    title: Counts those who did overtime
    points: 1
    cases:
      - { input: [3, Dan, 41, 20.00, Eve, 12, 9.75, Flo, 52, 16.40] }
      - { input: [2, Lee, 40, 12.00, Max, 39, 15.50] }
      - { input: [2, Ana, 35, 12.50, Ben, 46, 14.00] }

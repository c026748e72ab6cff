title: Fun run
files: [data]
words:
  winner: [fastest, first, won, best]
  medals: [medallists, earned, qualified]
  missed: [no medal, without, too slow, did not]
  not found: [does not exist, no such file, cannot open, could not, missing]
criteria:
  - id: winner
    title: Name and time of the winner
    points: 2
    ignore: [Medals, Missed]
    cases:
      - { input: spring.txt }
      - { input: summer.txt }
      - { input: autumn.txt }
  - id: medals
    title: Counts those with and without a medal
    points: 2
    ignore: [Winner]
    cases:
      - { input: spring.txt }
      - { input: summer.txt }
      - { input: autumn.txt }
  - id: missing
    title: Copes with a missing file
    points: 1
    cases:
      - { input: winter.txt }

# ShapeShifter's `play`, from James S. Plank's CS140 Lab 9 (University of Tennessee).
format: 1
title: ShapeShifter play
program: play
reference: ../../reference
limits: {sleep: 1, output: 64 KB}
# The handout shows this line in one transcript out of three.
compare: {ignore_lines: [Enter key rshift cshift]}
args: [001, 101, 110]

cases:
  - name: shapes
    points: 60
    cases:
      - name: $key at row $row, column $column
        for:
          - {key: [A], row: 0..2, column: 0..2}
          - {key: [B], row: 0..2, column: 0..1}
          - {key: [C], row: 0..1, column: 0..2}
          - {key: [D, E, J], row: 0..1, column: 0..1}
          - {key: [F], row: 0..2, column: 0..0}
          - {key: [G], row: 0..0, column: 0..2}
          - {key: [H, L, M, O], row: 0..0, column: 0..1}
          - {key: [I, K, N], row: 0..1, column: 0..0}
        input: "$key $row $column\n"
        output: {record: true}

  - name: move by move
    points: 20
    hint: Answer each move before you read the next, and end when the input does.
    cases:
      - name: shows the grid first
        ending: ignore
        dialogue:
          - expect: "001\n101\n110\n"
      - name: the handout's game
        dialogue:
          - send: A 0 0
          - expect: {record: true}
          - send: E 1 1
          - expect: {record: true}
          - send: L 0 1
          - expect: {record: true}
          - eof: true
          - expect: ""
      - name: a move twice undoes it
        ending: ignore
        args: [000, 010, 000]
        dialogue:
          - send: J 1 0
          - expect: {record: true}
          - send: J 1 0
          - expect: {record: true}
      - name: no moves
        args: [111, 000, 101]
        input: ""
        output: "111\n000\n101\n"

  - name: bad input
    points: 20
    checker: checkers.complains
    hint: Check the arguments and every move, and print a message if one is wrong.
    cases:
      - name: no arguments
        args: []
        input: &good "A 0 0\n"
      - name: two rows
        args: [011, 111]
        input: *good
      - name: four rows
        args: [011, 111, 111, 111]
        input: *good
      - name: $fault in $top $middle $bottom
        for:
          - {fault: a short row, top: 01, middle: 111, bottom: 111}
          - {fault: a short row, top: 011, middle: 111, bottom: 11}
          - {fault: a long row, top: 0111, middle: 111, bottom: 111}
          - {fault: a long row, top: 011, middle: 1111, bottom: 111}
          - {fault: a bad digit, top: 211, middle: 111, bottom: 111}
          - {fault: a bad digit, top: 011, middle: 1x1, bottom: 111}
          - {fault: a bad digit, top: 011, middle: 111, bottom: 112}
        args: [$top, $middle, $bottom]
        input: *good
      - name: $fault, $move
        for:
          - {fault: unknown key, move: [P 0 0, "@ 0 0"]}
          - {fault: off the grid, move: [A 3 0, A 0 3, A -1 0, A 0 -1, F 0 1, G 1 0, J 2 0, J 0 2]}
          - {fault: malformed, move: [A, A 0, A x 0, A 0 y]}
        input: "$move\n"

samples:
  folder: ../../submissions/play
  fail:
    allows-moves-off-the-grid: ["bad input/off the grid, ? [0-9] [0-9]"]
    answers-at-the-end: ["move by move/[!n]*"]
    wrong-shape-h: [shapes/H *]

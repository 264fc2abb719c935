# ShapeShifter's solver, from James S. Plank's CS140 Lab 9 (University of Tennessee).
format: 1
title: ShapeShifter solver
program: shifter
reference: ../../reference
limits: {sleep: 1, output: 64 KB}
checker: checkers.solves

cases:
  - name: examples
    points: 10
    args: [$top, $middle, $bottom]
    hint: Read keys until the input ends. A line may hold any number of them.
    cases:
      - name: example $number, piped
        for: &examples
          - {number: 1, top: 001, middle: 101, bottom: 110, keys: "A E\nL"}
          - {number: 2, top: 011, middle: 100, bottom: 000, keys: "M\nC\nC\nG\nA"}
        input: "$keys\n"
      - name: example $number, typed
        for: *examples
        dialogue:
          - send: $keys
          - eof: true

  - name: round trips
    points: 30
    cases:
      - name: puzzle $n
        generate: {function: generators.round_trip, count: 19, seed: 140}
        <<: &puzzle
          args: [$top, $middle, $bottom]
          input: "$keys\n"
          # The checker learns from this only whether the puzzle can be solved.
          answer: {record: true}

  - name: shapes
    points: 15
    hint: Compare this shape with the handout, and try it at every place where it fits.
    cases:
      - name: $keys in its $place place
        for:
          - {keys: A, place: last, top: 111, middle: 111, bottom: 110}
          - {keys: A, place: first, top: 011, middle: 111, bottom: 111}
          - {keys: B, place: last, top: 111, middle: 111, bottom: 100}
          - {keys: B, place: first, top: 001, middle: 111, bottom: 111}
          - {keys: C, place: last, top: 111, middle: 110, bottom: 110}
          - {keys: C, place: first, top: 011, middle: 011, bottom: 111}
          - {keys: D, place: last, top: 111, middle: 100, bottom: 101}
          - {keys: D, place: first, top: 001, middle: 011, bottom: 111}
          - {keys: E, place: last, top: 111, middle: 110, bottom: 100}
          - {keys: E, place: first, top: 101, middle: 001, bottom: 111}
          - {keys: F, place: last, top: 111, middle: 111, bottom: 000}
          - {keys: F, place: first, top: 000, middle: 111, bottom: 111}
          - {keys: G, place: last, top: 110, middle: 110, bottom: 110}
          - {keys: G, place: first, top: 011, middle: 011, bottom: 011}
          - {keys: H, place: last, top: 101, middle: 100, bottom: 110}
          - {keys: H, place: first, top: 011, middle: 001, bottom: 101}
          - {keys: I, place: last, top: 111, middle: 001, bottom: 100}
          - {keys: I, place: first, top: 001, middle: 100, bottom: 111}
          - {keys: J, place: last, top: 111, middle: 100, bottom: 100}
          - {keys: J, place: first, top: 001, middle: 001, bottom: 111}
          - {keys: K, place: last, top: 111, middle: 000, bottom: 101}
          - {keys: K, place: first, top: 000, middle: 101, bottom: 111}
          - {keys: L, place: last, top: 101, middle: 100, bottom: 101}
          - {keys: L, place: first, top: 011, middle: 001, bottom: 011}
          - {keys: M, place: last, top: 110, middle: 100, bottom: 110}
          - {keys: M, place: first, top: 101, middle: 001, bottom: 101}
          - {keys: N, place: last, top: 111, middle: 100, bottom: 000}
          - {keys: N, place: first, top: 100, middle: 000, bottom: 111}
          - {keys: O, place: last, top: 100, middle: 100, bottom: 100}
          - {keys: O, place: first, top: 001, middle: 001, bottom: 001}
        <<: *puzzle

  - name: no solution
    points: 15
    hint: Shapes are never rotated, and lie wholly inside the grid.
    cases:
      - name: $keys on $top $middle $bottom
        for:
          - {keys: A, top: 000, middle: 000, bottom: 000}
          - {keys: A, top: 111, middle: 111, bottom: 111}
          - {keys: B, top: 110, middle: 011, bottom: 111}
          - {keys: C, top: 011, middle: 111, bottom: 011}
          - {keys: G, top: 000, middle: 111, bottom: 111}
          - {keys: B C J O, top: 111, middle: 111, bottom: 110}
          - {keys: D, top: 110, middle: 111, bottom: 111}
          - {keys: A J, top: 011, middle: 111, bottom: 111}
          - {keys: H G H O O, top: 111, middle: 000, bottom: 111}
          - {keys: H H F F I, top: 011, middle: 011, bottom: 100}
        <<: *puzzle

  - name: solved early
    points: 10
    hint: Every shape must be placed, even if the grid is all ones before the last.
    cases:
      - name: $keys on $top $middle $bottom
        for:
          - {keys: A B B, top: 011, middle: 111, bottom: 111}
          - {keys: J J, top: 111, middle: 111, bottom: 111}
          - {keys: F A B F, top: 000, middle: 111, bottom: 111}
          - {keys: J O O, top: 001, middle: 001, bottom: 111}
          - {keys: A A A, top: 011, middle: 111, bottom: 111}
          - {keys: A F, top: 011, middle: 111, bottom: 111}
        <<: *puzzle

  - name: bad input
    points: 10
    checker: checkers.complains
    hint: Check the arguments and every key, and print a message if one is wrong.
    cases:
      - name: no arguments
        args: []
        input: &good "A\n"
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
      - name: unknown key in $keys
        for: {keys: [P, Z, "@", "7", A P]}
        args: [011, 111, 111]
        input: "$keys\n"

  - name: source
    points: 10
    cases:
      - {name: the search is recursive, must_recurse: true}

samples:
  folder: ../../submissions/shifter
  fail:
    crashes-without-arguments: [bad input/no arguments, bad input/* rows]
    iterative: [source/*]
    prints-junk: [examples/*, round trips/*, shapes/*, "solved early/[FJ] *", "solved early/A [AB] *"]
    reads-one-line: [examples/*]
    silent-when-unsolvable: [no solution/*, solved early/A F on *]
    skips-unknown-keys: [bad input/unknown key *]
    stops-when-solved:
      ["round trips/puzzle [45]", "round trips/puzzle 1[04]", no solution/A on 111 *, no solution/A J *, solved early/*]
    traceback-on-bad-key: [bad input/unknown key *]
    wrong-shape-k: ["round trips/puzzle [38]", "round trips/puzzle 1[1467]", shapes/K *]

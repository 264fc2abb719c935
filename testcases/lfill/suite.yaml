# L-fill, from HKUST COMP2011. Each group judges only its own matter, so one fault costs one group.
format: 1
title: L-fill
program: [lfill, pa2]
reference: ../../reference
limits: {time: 1, sleep: 1, output: 64 KB}
# A case stops the program once it has seen enough. Two cases judge the ending.
ending: ignore

cases:
  - name: prompts
    points: 10
    hint: Print each prompt exactly as in the handout, and before you read the value.
    cases:
      - name: width
        dialogue:
          - expect: &width "Enter the width/height of the puzzle (2, 4, 8): "
      - name: x for width $width
        for: {width: [2, 4, 8]}
        dialogue:
          - send: $width
          - expect: &x "Enter the x-coordinate of the empty cell (0-${width - 1}): "
      - name: y for width $width
        for: {width: [2, 4, 8]}
        dialogue:
          - send: $width
          - send: 1
          - expect: &y "Enter the y-coordinate of the empty cell (0-${width - 1}): "
      - name: mode
        dialogue:
          - send: 4
          - send: 1
          - send: 1
          - expect: &mode |
              0: Exit directly (for testing checkInput function), 1: Output Quadrant of the empty cell,
              2: Output without normalization (for student's debug only), 3: Output with normalization
              Enter the output mode:
      - name: mode 0 ends at once
        ending: judge
        hint: Mode 0 prints nothing more.
        dialogue:
          - send: 4
          - send: 1
          - send: 1
          - send: 0
          - expect: ""
      - name: ends after the grid
        ending: judge
        hint: The grid is the last thing printed. Do not wait for a key after it.
        dialogue:
          - send: 2
          - send: 0
          - send: 0
          - send: 3
          - expect: {absent: '^1:.*\n\s*\S.*'}

  # `again: true` also accepts the program's own earlier wording, so a misspelling costs nothing here.
  - name: invalid input
    points: 15
    hint: After a value out of range, print the same prompt again, with no other message.
    cases:
      - name: width $bad
        for: {bad: [-2, 0, 1, 3, 5, 6, 7, 9, 16]}
        points: 1/3
        dialogue:
          - send: $bad
          - expect: &width-again {text: *width, again: true}
      - name: width three times
        dialogue:
          - send: 3
          - expect: *width-again
          - send: 10
          - expect: *width-again
          - send: -8
          - expect: *width-again
          - send: 4
          - expect: &moves-on {again: false}
      - name: x $bad for width $width
        for: &edges {width: [2, 4, 8], bad: [-1, $width]}
        points: 1/2
        dialogue:
          - send: $width
          - send: $bad
          - expect: &x-again {text: *x, again: true}
      - name: x three times
        for: {width: 4}
        dialogue:
          - send: 4
          - send: 7
          - expect: *x-again
          - send: -3
          - expect: *x-again
          - send: 100
          - expect: *x-again
          - send: 3
          - expect: *moves-on
      - name: y $bad for width $width
        for: *edges
        points: 1/2
        dialogue:
          - send: $width
          - send: 1
          - send: $bad
          - expect: &y-again {text: *y, again: true}
      - name: y three times
        for: {width: 4}
        dialogue:
          - send: 4
          - send: 1
          - send: 7
          - expect: *y-again
          - send: -3
          - expect: *y-again
          - send: 100
          - expect: *y-again
          - send: 3
          - expect: *moves-on
      - name: forgets a rejected width
        hint: Once a good value is typed, use that one and not the rejected one.
        dialogue:
          - send: 6
          - send: 4
          - expect: {absent: '\(0-5\)'}
      # The rejected cell is diagonally opposite, so no mere slip in the numbering gives 3.
      - name: forgets a rejected cell
        hint: Once a good value is typed, use that one and not the rejected one.
        dialogue:
          - send: 4
          - send: 4
          - send: 0
          - send: 4
          - send: 0
          - send: 1
          - expect: {absent: 'empty cell: 3'}
      - name: mode $bad
        for: {bad: [-1, 4]}
        points: 3/2
        dialogue:
          - send: 4
          - send: 1
          - send: 1
          - send: $bad
          - expect: &mode-again {text: *mode, again: true}
      - name: mode three times
        dialogue:
          - send: 8
          - send: 1
          - send: 1
          - send: 7
          - expect: *mode-again
          - send: -3
          - expect: *mode-again
          - send: 100
          - expect: *mode-again

  - name: quadrant
    points: 15
    hint: "Quadrants run clockwise: 1 top left, 2 top right, 3 bottom right, 4 bottom left."
    cases:
      # Both sides of each dividing line, and the far corners.
      - name: width $width, hole ($x, $y)
        for:
          - {width: 2, x: 0..1, y: 0..1}
          - {width: 4, x: 0..3, y: 0..3}
          - {width: 8, x: [0, 3, 4, 7], y: [0, 3, 4, 7]}
        dialogue:
          - send: $width
          - send: $x
          - send: $y
          - send: 1
          - expect: &quadrant {record: true, from: Quadrant for, until: '\n'}
      - name: also in mode 3
        dialogue:
          - send: 4
          - send: 3
          - send: 0
          - send: 3
          - expect: *quadrant
      - name: no grid in mode 1
        hint: Mode 1 prints the quadrant and no grid.
        dialogue:
          - send: 4
          - send: 3
          - send: 0
          - send: 1
          - expect: {pattern: '(?s).+', absent: '^3:.*'}

  - name: tiling
    points: 50
    hint: Mode 3 names the blocks in the order in which a row-by-row scan first meets them.
    cases:
      - name: width $width, hole ($x, $y)
        for: {width: [2, 4, 8], x: 0..$width-1, y: 0..$width-1}
        dialogue:
          - send: $width
          - send: $x
          - send: $y
          - send: 3
          # From the header, even if it runs on from the line before, to the last row.
          - expect: &grid
              record: true
              from: '^ *0 1|  0 1'
              until: '\n(?![ \t]*(\d+:|\n))'

  - name: source
    points: 10
    cases:
      - {name: the fill is recursive, must_recurse: {cpp: fillPuzzleRecursive}}
      - {name: no global variables, no_globals: true, hint: Constants are fine.}

  - name: memory
    points: 0
    cases:
      - name: a whole run
        memcheck: true
        hint: Give every variable and array a value before you use it.
        dialogue: [send: 8, send: 3, send: 4, send: 3]

  - name: mode 2
    points: 0
    hint: Mode 2 is only a debugging aid. Any lettering will do, if the blocks are right.
    checker: checkers.same_blocks
    cases:
      - name: width $width, hole ($x, $y)
        for:
          - {width: 2, x: 1, y: 0}
          - {width: 4, x: 2, y: 1}
          - {width: 8, x: 3, y: 4}
        dialogue:
          - send: $width
          - send: $x
          - send: $y
          - send: 2
        answer: *grid

samples:
  folder: ../../submissions/lfill
  fail:
    accepts-bad-width: &widths [invalid input/width *, invalid input/forgets a rejected width]
    accepts-bad-y: [invalid input/y *, invalid input/forgets a rejected cell]
    crashes-at-width-4: ["tiling/width 4, hole (1, *"]
    extra-message: [invalid input/width *]
    floods-after-bad-width: *widths
    global-counter: [source/no global variables]
    hangs-at-width-2: [prompts/ends after the grid, tiling/width 2*]
    iterative: [source/the fill is recursive]
    look-alike-character: [prompts/y *]
    misplaced-hole: ["tiling/width 2, hole (0, *", "tiling/width 4, hole ([0-2], *", "tiling/width 8, hole ([0-6], *"]
    missing-newline: [quadrant/also in mode 3]
    misspelt-prompt: [prompts/x *]
    no-source: ["*"]
    off-by-one: ["tiling/width 8, hole (4, *"]
    one-wrong-cell: ["tiling/width 8, hole (6, 2)"]
    pauses-after-grid: [prompts/ends after the grid]
    prints-bad-bytes: [tiling/width 2*]
    reads-before-prompting: [prompts/mode*]
    silent-after-bad-width: [invalid input/width *]
    sleeps-after-grid: [prompts/ends after the grid]
    spins-after-bad-width: *widths
    starter-code: ["*"]
    unflushed-prompts: ["prompts/[!e]*", "invalid input/[!f]*"]
    wrong-quadrant: ["quadrant/width 2*, 1)", "quadrant/width 4*, [23])", "quadrant/width 8*, [47])"]

format: 1
title: expenses
program: expenses
reference: expenses.py
files:
  expenses.csv:
    file: expenses.csv
cases:
  - name: starts
    ending: ignore
    dialogue:
      - expect: "1) total 2) average 3) save 4) quit: "

  - name: total
    dialogue:
      - expect: "1) total 2) average 3) save 4) quit: "
      - send: 1
      - expect: |-
          Total: 698.00
          1) total 2) average 3) save 4) quit: 
      - send: 4
      - expect: ""

  - name: invalid choice
    dialogue:
      - expect: "1) total 2) average 3) save 4) quit: "
      - send: 9
      - expect: |-
          Invalid choice.
          1) total 2) average 3) save 4) quit: 
      - send: 4
      - expect: ""

  - name: average of $category
    for: {category: [food, rent, travel, books]}
    compare: {tolerance: 0.01}      # 3.125 is 3.12 in Python and 3.13 in Java
    dialogue: [{send: 2}, {expect: "Category: "}, {send: $category}, {expect: {record: true}}, {send: 4}]
  - name: save
    dialogue: [{send: 3}, {expect: {record: true}}, {send: 4}]
    writes: {report.txt: {record: true}}
  - name: other data
    hidden: true
    points: 6
    files: {expenses.csv: {file: hidden.csv}}
    cases:
      - name: total
        dialogue: [{send: 1}, {expect: {record: true}}, {send: 4}]
      - name: average of $category
        for: {category: [books, gifts, travel]}
        compare: {tolerance: 0.01}
        dialogue: [{send: 2}, {send: $category}, {expect: {record: true}}, {send: 4}]
      - name: save
        dialogue: [{send: 3}, {send: 4}]
        writes: {report.txt: {record: true}}
  - {name: no globals, no_globals: true}
samples:
  folder: submissions
  fail:
    floor-average: ["*average of travel", average of food]
    quits-on-typo: [invalid choice]
    unsorted: ["*save"]

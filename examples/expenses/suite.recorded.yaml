# Written by `grader record` from the reference. Review it, and commit it.
format: 1
cases:
  average of food:
    inputs: 5287d8dcf03e
    text:
      turn 3: |-
        Average: 13.92
        1) total 2) average 3) save 4) quit: 
  average of rent:
    inputs: 8e7b634a9690
    text:
      turn 3: |-
        Average: 650.00
        1) total 2) average 3) save 4) quit: 
  average of travel:
    inputs: e70125f6f49b
    text:
      turn 3: |-
        Average: 3.12
        1) total 2) average 3) save 4) quit: 
  average of books:
    inputs: d3107efe5637
    text:
      turn 3: |-
        No such category.
        1) total 2) average 3) save 4) quit: 
  save:
    inputs: 1c8328d32493
    text:
      turn 2: |-
        Saved report.txt
        1) total 2) average 3) save 4) quit: 
      file report.txt: |
        food 41.75
        rent 650.00
        travel 6.25
  other data/total:
    inputs: 01ae31c7c4c2
    text:
      turn 2: |-
        Total: 1054.25
        1) total 2) average 3) save 4) quit: 
  other data/average of books:
    inputs: a95b422d7172
    text:
      turn 3: |-
        Average: 18.00
        1) total 2) average 3) save 4) quit: 
  other data/average of gifts:
    inputs: e573a2bcde52
    text:
      turn 3: |-
        Average: 18.00
        1) total 2) average 3) save 4) quit: 
  other data/average of travel:
    inputs: 226156867aea
    text:
      turn 3: |-
        Average: 500.13
        1) total 2) average 3) save 4) quit: 
  other data/save:
    inputs: ee276e4785e0
    text:
      file report.txt: |
        books 36.00
        gifts 18.00
        travel 1000.25

# Written by `grader record` from the reference. Review it, and commit it.
format: 1
cases:
  shapes/A at row 0, column 0:
    inputs: f96082c1dd56
    text:
      output: "001\n101\n110\nProcessing Pattern:\n100\n000\n000\n\nOutput\n101\n101\n110\n\n"
  shapes/A at row 0, column 1:
    inputs: 2c36a9f36ed0
    text:
      output: "001\n101\n110\nProcessing Pattern:\n010\n000\n000\n\nOutput\n011\n101\n110\n\n"
  shapes/A at row 0, column 2:
    inputs: 04649ad51ff2
    text:
      output: "001\n101\n110\nProcessing Pattern:\n001\n000\n000\n\nOutput\n000\n101\n110\n\n"
  shapes/A at row 1, column 0:
    inputs: bf8e973a614c
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n100\n000\n\nOutput\n001\n001\n110\n\n"
  shapes/A at row 1, column 1:
    inputs: 1d07b4f3d9b1
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n010\n000\n\nOutput\n001\n111\n110\n\n"
  shapes/A at row 1, column 2:
    inputs: 9f9b5bb4914c
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n001\n000\n\nOutput\n001\n100\n110\n\n"
  shapes/A at row 2, column 0:
    inputs: 9a6d446d3eaf
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n000\n100\n\nOutput\n001\n101\n010\n\n"
  shapes/A at row 2, column 1:
    inputs: 9d0be1abe199
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n000\n010\n\nOutput\n001\n101\n100\n\n"
  shapes/A at row 2, column 2:
    inputs: f1382fa83b7d
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n000\n001\n\nOutput\n001\n101\n111\n\n"
  shapes/B at row 0, column 0:
    inputs: 5d3398a66dbc
    text:
      output: "001\n101\n110\nProcessing Pattern:\n110\n000\n000\n\nOutput\n111\n101\n110\n\n"
  shapes/B at row 0, column 1:
    inputs: 50095bba028e
    text:
      output: "001\n101\n110\nProcessing Pattern:\n011\n000\n000\n\nOutput\n010\n101\n110\n\n"
  shapes/B at row 1, column 0:
    inputs: 124a0b53a9bc
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n110\n000\n\nOutput\n001\n011\n110\n\n"
  shapes/B at row 1, column 1:
    inputs: 7d7199ba4734
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n011\n000\n\nOutput\n001\n110\n110\n\n"
  shapes/B at row 2, column 0:
    inputs: 8fac324cb33b
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n000\n110\n\nOutput\n001\n101\n000\n\n"
  shapes/B at row 2, column 1:
    inputs: e408506512fa
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n000\n011\n\nOutput\n001\n101\n101\n\n"
  shapes/C at row 0, column 0:
    inputs: c4771cc49730
    text:
      output: "001\n101\n110\nProcessing Pattern:\n100\n100\n000\n\nOutput\n101\n001\n110\n\n"
  shapes/C at row 0, column 1:
    inputs: e7851c9a92f5
    text:
      output: "001\n101\n110\nProcessing Pattern:\n010\n010\n000\n\nOutput\n011\n111\n110\n\n"
  shapes/C at row 0, column 2:
    inputs: 27c4a98a9936
    text:
      output: "001\n101\n110\nProcessing Pattern:\n001\n001\n000\n\nOutput\n000\n100\n110\n\n"
  shapes/C at row 1, column 0:
    inputs: 29ee0c5547e9
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n100\n100\n\nOutput\n001\n001\n010\n\n"
  shapes/C at row 1, column 1:
    inputs: 4a81a46d5f17
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n010\n010\n\nOutput\n001\n111\n100\n\n"
  shapes/C at row 1, column 2:
    inputs: 419df2a7b0dc
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n001\n001\n\nOutput\n001\n100\n111\n\n"
  shapes/D at row 0, column 0:
    inputs: 34421507eaa5
    text:
      output: "001\n101\n110\nProcessing Pattern:\n110\n100\n000\n\nOutput\n111\n001\n110\n\n"
  shapes/D at row 0, column 1:
    inputs: 0946d3ed6f11
    text:
      output: "001\n101\n110\nProcessing Pattern:\n011\n010\n000\n\nOutput\n010\n111\n110\n\n"
  shapes/D at row 1, column 0:
    inputs: 1db274b31d6c
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n110\n100\n\nOutput\n001\n011\n010\n\n"
  shapes/D at row 1, column 1:
    inputs: 29f94a24798f
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n011\n010\n\nOutput\n001\n110\n100\n\n"
  shapes/E at row 0, column 0:
    inputs: d8e077d4b09d
    text:
      output: "001\n101\n110\nProcessing Pattern:\n010\n110\n000\n\nOutput\n011\n011\n110\n\n"
  shapes/E at row 0, column 1:
    inputs: 881eae66ad1f
    text:
      output: "001\n101\n110\nProcessing Pattern:\n001\n011\n000\n\nOutput\n000\n110\n110\n\n"
  shapes/E at row 1, column 0:
    inputs: 1898aed44753
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n010\n110\n\nOutput\n001\n111\n000\n\n"
  shapes/E at row 1, column 1:
    inputs: 6e78d0862d59
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n001\n011\n\nOutput\n001\n100\n101\n\n"
  shapes/J at row 0, column 0:
    inputs: abefaa723991
    text:
      output: "001\n101\n110\nProcessing Pattern:\n110\n110\n000\n\nOutput\n111\n011\n110\n\n"
  shapes/J at row 0, column 1:
    inputs: ff0aae092c85
    text:
      output: "001\n101\n110\nProcessing Pattern:\n011\n011\n000\n\nOutput\n010\n110\n110\n\n"
  shapes/J at row 1, column 0:
    inputs: 0a5f6548540e
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n110\n110\n\nOutput\n001\n011\n000\n\n"
  shapes/J at row 1, column 1:
    inputs: 8f4f101d8edc
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n011\n011\n\nOutput\n001\n110\n101\n\n"
  shapes/F at row 0, column 0:
    inputs: 0447ccf4e422
    text:
      output: "001\n101\n110\nProcessing Pattern:\n111\n000\n000\n\nOutput\n110\n101\n110\n\n"
  shapes/F at row 1, column 0:
    inputs: 910d8126e743
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n111\n000\n\nOutput\n001\n010\n110\n\n"
  shapes/F at row 2, column 0:
    inputs: 8b8e2ad961dd
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n000\n111\n\nOutput\n001\n101\n001\n\n"
  shapes/G at row 0, column 0:
    inputs: e91e21862807
    text:
      output: "001\n101\n110\nProcessing Pattern:\n100\n100\n100\n\nOutput\n101\n001\n010\n\n"
  shapes/G at row 0, column 1:
    inputs: 3e0976b9ec5d
    text:
      output: "001\n101\n110\nProcessing Pattern:\n010\n010\n010\n\nOutput\n011\n111\n100\n\n"
  shapes/G at row 0, column 2:
    inputs: 3c3f14b93a93
    text:
      output: "001\n101\n110\nProcessing Pattern:\n001\n001\n001\n\nOutput\n000\n100\n111\n\n"
  shapes/H at row 0, column 0:
    inputs: 5fe40813d4bc
    text:
      output: "001\n101\n110\nProcessing Pattern:\n100\n110\n010\n\nOutput\n101\n011\n100\n\n"
  shapes/H at row 0, column 1:
    inputs: 544bf5204a00
    text:
      output: "001\n101\n110\nProcessing Pattern:\n010\n011\n001\n\nOutput\n011\n110\n111\n\n"
  shapes/L at row 0, column 0:
    inputs: 78068f44b83a
    text:
      output: "001\n101\n110\nProcessing Pattern:\n100\n110\n100\n\nOutput\n101\n011\n010\n\n"
  shapes/L at row 0, column 1:
    inputs: 21c11f95dc1e
    text:
      output: "001\n101\n110\nProcessing Pattern:\n010\n011\n010\n\nOutput\n011\n110\n100\n\n"
  shapes/M at row 0, column 0:
    inputs: 4a747f8f5711
    text:
      output: "001\n101\n110\nProcessing Pattern:\n010\n110\n010\n\nOutput\n011\n011\n100\n\n"
  shapes/M at row 0, column 1:
    inputs: 534f7c59a668
    text:
      output: "001\n101\n110\nProcessing Pattern:\n001\n011\n001\n\nOutput\n000\n110\n111\n\n"
  shapes/O at row 0, column 0:
    inputs: 94e1eef90f72
    text:
      output: "001\n101\n110\nProcessing Pattern:\n110\n110\n110\n\nOutput\n111\n011\n000\n\n"
  shapes/O at row 0, column 1:
    inputs: b5ef89a53437
    text:
      output: "001\n101\n110\nProcessing Pattern:\n011\n011\n011\n\nOutput\n010\n110\n101\n\n"
  shapes/I at row 0, column 0:
    inputs: 2a473e332451
    text:
      output: "001\n101\n110\nProcessing Pattern:\n110\n011\n000\n\nOutput\n111\n110\n110\n\n"
  shapes/I at row 1, column 0:
    inputs: 7806ebb8435a
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n110\n011\n\nOutput\n001\n011\n101\n\n"
  shapes/K at row 0, column 0:
    inputs: 51cef42621c7
    text:
      output: "001\n101\n110\nProcessing Pattern:\n111\n010\n000\n\nOutput\n110\n111\n110\n\n"
  shapes/K at row 1, column 0:
    inputs: 29f14ac870aa
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n111\n010\n\nOutput\n001\n010\n100\n\n"
  shapes/N at row 0, column 0:
    inputs: fb86d13634ed
    text:
      output: "001\n101\n110\nProcessing Pattern:\n011\n111\n000\n\nOutput\n010\n010\n110\n\n"
  shapes/N at row 1, column 0:
    inputs: 95671fc0df62
    text:
      output: "001\n101\n110\nProcessing Pattern:\n000\n011\n111\n\nOutput\n001\n110\n001\n\n"
  move by move/the handout's game:
    inputs: 54b32cf487c9
    text:
      turn 2: "Processing Pattern:\n100\n000\n000\n\nOutput\n101\n101\n110\n\n"
      turn 3: "Processing Pattern:\n000\n001\n011\n\nOutput\n101\n100\n101\n\n"
      turn 4: "Processing Pattern:\n010\n011\n010\n\nOutput\n111\n111\n111\n\n"
  move by move/a move twice undoes it:
    inputs: 7b994fec2118
    text:
      turn 2: "Processing Pattern:\n000\n110\n110\n\nOutput\n000\n100\n110\n\n"
      turn 3: "Processing Pattern:\n000\n110\n110\n\nOutput\n000\n010\n000\n\n"

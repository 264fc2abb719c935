# Written by `grader record` from the reference. Review it, and commit it.
format: 1
cases:
  quadrant/width 2, hole (0, 0):
    inputs: 063f7a21e264
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 2, hole (0, 1):
    inputs: dddeeb0f23cc
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 2, hole (1, 0):
    inputs: 90f97189a727
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 2, hole (1, 1):
    inputs: fef668233678
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/width 4, hole (0, 0):
    inputs: 94d3b58f011f
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 4, hole (0, 1):
    inputs: d6ad2f0c9151
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 4, hole (0, 2):
    inputs: 7f87c0dd5d6f
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 4, hole (0, 3):
    inputs: e9da4f75d280
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 4, hole (1, 0):
    inputs: a55e00c0c9a2
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 4, hole (1, 1):
    inputs: 066e04f60191
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 4, hole (1, 2):
    inputs: edff88e6ed42
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 4, hole (1, 3):
    inputs: e05ca38309ad
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 4, hole (2, 0):
    inputs: 9ca81e8b0eaf
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 4, hole (2, 1):
    inputs: 24f96f7034a5
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 4, hole (2, 2):
    inputs: b14ad601f6d3
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/width 4, hole (2, 3):
    inputs: 057f42acb862
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/width 4, hole (3, 0):
    inputs: 59eedf284b2a
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 4, hole (3, 1):
    inputs: 9631d968364a
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 4, hole (3, 2):
    inputs: 88a60f267617
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/width 4, hole (3, 3):
    inputs: f9cd46021d4d
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/width 8, hole (0, 0):
    inputs: 85fe628cbb57
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 8, hole (0, 3):
    inputs: 3414cef2553b
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 8, hole (0, 4):
    inputs: 2faeb4ff4f03
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 8, hole (0, 7):
    inputs: cb671f27b294
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 8, hole (3, 0):
    inputs: 0c2062b7fda6
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 8, hole (3, 3):
    inputs: 278accf0a685
    text:
      turn 5: "Quadrant for the empty cell: 1"
  quadrant/width 8, hole (3, 4):
    inputs: 4983b7c31e32
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 8, hole (3, 7):
    inputs: 014100b59937
    text:
      turn 5: "Quadrant for the empty cell: 4"
  quadrant/width 8, hole (4, 0):
    inputs: 4c5756b4ddc7
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 8, hole (4, 3):
    inputs: aabd94bb31da
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 8, hole (4, 4):
    inputs: 730b8905fa3e
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/width 8, hole (4, 7):
    inputs: c7a505e952a0
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/width 8, hole (7, 0):
    inputs: 48933d67f4ab
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 8, hole (7, 3):
    inputs: 92a187520e3c
    text:
      turn 5: "Quadrant for the empty cell: 2"
  quadrant/width 8, hole (7, 4):
    inputs: cc5d5a2a2200
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/width 8, hole (7, 7):
    inputs: 95920c890834
    text:
      turn 5: "Quadrant for the empty cell: 3"
  quadrant/also in mode 3:
    inputs: 0753daad2340
    text:
      turn 5: "Quadrant for the empty cell: 2"
  tiling/width 2, hole (0, 0):
    inputs: 96e66b566b39
    text:
      turn 5: |2-
          0 1 
        0:  A 
        1:A A 
  tiling/width 2, hole (0, 1):
    inputs: 7e0ac112b916
    text:
      turn 5: |2-
          0 1 
        0:A A 
        1:  A 
  tiling/width 2, hole (1, 0):
    inputs: 1f1d60fd9ad4
    text:
      turn 5: |2-
          0 1 
        0:A   
        1:A A 
  tiling/width 2, hole (1, 1):
    inputs: 529cf42af12a
    text:
      turn 5: |2-
          0 1 
        0:A A 
        1:A   
  tiling/width 4, hole (0, 0):
    inputs: 45ac16b82f7a
    text:
      turn 5: |2-
          0 1 2 3 
        0:  A B B 
        1:A A C B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (0, 1):
    inputs: d416e0a572ba
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:  A C B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (0, 2):
    inputs: 1c1fca2a90f8
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:  D C E 
        3:D D E E 
  tiling/width 4, hole (0, 3):
    inputs: 22067b84bce6
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D D C E 
        3:  D E E 
  tiling/width 4, hole (1, 0):
    inputs: 0fa6f53d7a19
    text:
      turn 5: |2-
          0 1 2 3 
        0:A   B B 
        1:A A C B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (1, 1):
    inputs: 776cdebc3e77
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A   C B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (1, 2):
    inputs: 7eafde3ed94d
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D   C E 
        3:D D E E 
  tiling/width 4, hole (1, 3):
    inputs: 64b1118e13f3
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D D C E 
        3:D   E E 
  tiling/width 4, hole (2, 0):
    inputs: ed8aa03c20b2
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A   B 
        1:A C B B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (2, 1):
    inputs: 040bcdfd33ea
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C   B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (2, 2):
    inputs: ff909847c1b4
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D C   E 
        3:D D E E 
  tiling/width 4, hole (2, 3):
    inputs: cca50a32cbd5
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D C E E 
        3:D D   E 
  tiling/width 4, hole (3, 0):
    inputs: 980961bde7a9
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B   
        1:A C B B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (3, 1):
    inputs: 3c1bcbafc2a6
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C B   
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (3, 2):
    inputs: a4b20c92a1d9
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D C E   
        3:D D E E 
  tiling/width 4, hole (3, 3):
    inputs: 5b33d2fb4026
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D C E E 
        3:D D E   
  tiling/width 8, hole (0, 0):
    inputs: 6888e82fdb23
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:  A B B C C D D 
        1:A A E B C F F D 
        2:G E E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (0, 1):
    inputs: e39b48979c7c
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:  A E B C F F D 
        2:G E E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (0, 2):
    inputs: d056ea10932e
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:  G E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (0, 3):
    inputs: 37f160e3345d
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G G E H I I F J 
        3:  G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (0, 4):
    inputs: 1405fef4d11c
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:  L M M K N O O 
        5:L L P M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (0, 5):
    inputs: 8bea82ed2c1f
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:  L P M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (0, 6):
    inputs: c07e8c366563
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P P M N N Q O 
        6:  R P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (0, 7):
    inputs: 9840ade962c3
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P P M N N Q O 
        6:R R P S T Q Q U 
        7:  R S S T T U U 
  tiling/width 8, hole (1, 0):
    inputs: d21ed0d06cf6
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A   B B C C D D 
        1:A A E B C F F D 
        2:G E E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (1, 1):
    inputs: e1c6ff054bdf
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A   E B C F F D 
        2:G E E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (1, 2):
    inputs: 9ce24d9ad190
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G   E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (1, 3):
    inputs: f7704e613d20
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G G E H I I F J 
        3:G   H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (1, 4):
    inputs: dd5c35da1d4b
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L   M M K N O O 
        5:L L P M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (1, 5):
    inputs: 036f0a2768d4
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L   P M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (1, 6):
    inputs: 1518271cc608
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P P M N N Q O 
        6:R   P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (1, 7):
    inputs: e21149fdbb5c
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P P M N N Q O 
        6:R R P S T Q Q U 
        7:R   S S T T U U 
  tiling/width 8, hole (2, 0):
    inputs: 31b5aab088d2
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A   B C C D D 
        1:A E B B C F F D 
        2:G E E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (2, 1):
    inputs: 12a1405416ca
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E   B C F F D 
        2:G E E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (2, 2):
    inputs: ca78957efaee
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E   H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (2, 3):
    inputs: e478ac26ccac
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G   H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (2, 4):
    inputs: 8c401eb2f1e0
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L   M K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (2, 5):
    inputs: 76a39c3f03ac
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P   M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (2, 6):
    inputs: 078c4deff7e9
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P P M N N Q O 
        6:R P   S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (2, 7):
    inputs: 6967a10dbd44
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P P M N N Q O 
        6:R P S S T Q Q U 
        7:R R   S T T U U 
  tiling/width 8, hole (3, 0):
    inputs: 002dd7b9192a
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B   C C D D 
        1:A E B B C F F D 
        2:G E E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (3, 1):
    inputs: 667d0222ee6e
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E B   C F F D 
        2:G E E H I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (3, 2):
    inputs: b6345e1061b0
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H   I I F J 
        3:G G H H K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (3, 3):
    inputs: 84e223eb0475
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H   K I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (3, 4):
    inputs: f24a1908f79b
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M   K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (3, 5):
    inputs: fb1eaf09d0ec
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P M   N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (3, 6):
    inputs: ff9539f63623
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P P M N N Q O 
        6:R P S   T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (3, 7):
    inputs: 80f22fd55686
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M M K N O O 
        5:L P P M N N Q O 
        6:R P S S T Q Q U 
        7:R R S   T T U U 
  tiling/width 8, hole (4, 0):
    inputs: a345e68bad87
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B   C D D 
        1:A E E B C C F D 
        2:G E H H I F F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (4, 1):
    inputs: c8a21897221c
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B   C F D 
        2:G E H H I F F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (4, 2):
    inputs: b47820310c27
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H   I F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (4, 3):
    inputs: 9bffd8e724ec
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K   I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (4, 4):
    inputs: 5b2b0bd11386
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K   N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (4, 5):
    inputs: e69c279ab657
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M   N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (4, 6):
    inputs: dc6b9773717c
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q Q O 
        6:R P P S   T Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (4, 7):
    inputs: 72d660a00863
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q Q O 
        6:R P P S T T Q U 
        7:R R S S   T U U 
  tiling/width 8, hole (5, 0):
    inputs: 8fbabb6ffb44
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C   D D 
        1:A E E B C C F D 
        2:G E H H I F F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (5, 1):
    inputs: 263b2e517fe2
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C   F D 
        2:G E H H I F F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (5, 2):
    inputs: 77c2b5841ddb
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I   F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (5, 3):
    inputs: a4eb81675eac
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K I   J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (5, 4):
    inputs: 4b021788348a
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N   O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (5, 5):
    inputs: df3c438280b6
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N   Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (5, 6):
    inputs: 68723bccced2
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q Q O 
        6:R P P S T   Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (5, 7):
    inputs: d9ac08b57e3b
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q Q O 
        6:R P P S T T Q U 
        7:R R S S T   U U 
  tiling/width 8, hole (6, 0):
    inputs: 2d2f83fee1d2
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C   D 
        1:A E E B C F D D 
        2:G E H H I F F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (6, 1):
    inputs: f93ad880b676
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F   D 
        2:G E H H I F F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (6, 2):
    inputs: 43526d9f99f7
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I F   J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (6, 3):
    inputs: a99d10422be5
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I F J J 
        3:G G H K I I   J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (6, 4):
    inputs: d00ffed5f77f
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N   O 
        5:L P M M N Q O O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (6, 5):
    inputs: ce3332bf8d1d
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q   O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (6, 6):
    inputs: c61ff3efd611
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q Q O 
        6:R P P S T Q   U 
        7:R R S S T T U U 
  tiling/width 8, hole (6, 7):
    inputs: daf17163fc41
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q Q O 
        6:R P P S T Q U U 
        7:R R S S T T   U 
  tiling/width 8, hole (7, 0):
    inputs: 1c30e8fa5ae7
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D   
        1:A E E B C F D D 
        2:G E H H I F F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (7, 1):
    inputs: 1d2f3dbada03
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F D   
        2:G E H H I F F J 
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (7, 2):
    inputs: a718944f7b83
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I F J   
        3:G G H K I I J J 
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (7, 3):
    inputs: 3a6467a4c1c6
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I F J J 
        3:G G H K I I J   
        4:L L M K K N O O 
        5:L P M M N N Q O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (7, 4):
    inputs: b66fcba3dec6
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O   
        5:L P M M N Q O O 
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (7, 5):
    inputs: 452bf77060a4
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q O   
        6:R P P S T Q Q U 
        7:R R S S T T U U 
  tiling/width 8, hole (7, 6):
    inputs: f41647c39234
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q Q O 
        6:R P P S T Q U   
        7:R R S S T T U U 
  tiling/width 8, hole (7, 7):
    inputs: 53f8fc95caec
    text:
      turn 5: |2-
          0 1 2 3 4 5 6 7 
        0:A A B B C C D D 
        1:A E E B C F F D 
        2:G E H H I I F J 
        3:G G H K K I J J 
        4:L L M K N N O O 
        5:L P M M N Q Q O 
        6:R P P S T Q U U 
        7:R R S S T T U   
  mode 2/width 2, hole (1, 0):
    inputs: ecdc150c08d7
    text:
      answer: |2-
          0 1 
        0:A   
        1:A A 
  mode 2/width 4, hole (2, 1):
    inputs: 7cbb6f3f18a7
    text:
      answer: |2-
          0 1 2 3 
        0:B B C C 
        1:B A   C 
        2:E A A D 
        3:E E D D 
  mode 2/width 8, hole (3, 4):
    inputs: 54dd81ffd459
    text:
      answer: |2-
          0 1 2 3 4 5 6 7 
        0:C C D D H H I I 
        1:C B B D H G G I 
        2:F B E E K K G J 
        3:F F E A A K J J 
        4:R R S   A M N N 
        5:R Q S S M M L N 
        6:U Q Q T P L L O 
        7:U U T T P P O O 

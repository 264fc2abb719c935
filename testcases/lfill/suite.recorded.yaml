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
    inputs: 86c958cca003
    text:
      turn 5: |2-
          0 1 
        0:  A 
        1:A A 
  tiling/width 2, hole (0, 1):
    inputs: dcf1301aa0fd
    text:
      turn 5: |2-
          0 1 
        0:A A 
        1:  A 
  tiling/width 2, hole (1, 0):
    inputs: e920441799af
    text:
      turn 5: |2-
          0 1 
        0:A   
        1:A A 
  tiling/width 2, hole (1, 1):
    inputs: 2a6cae5a6225
    text:
      turn 5: |2-
          0 1 
        0:A A 
        1:A   
  tiling/width 4, hole (0, 0):
    inputs: 79a564e11c9a
    text:
      turn 5: |2-
          0 1 2 3 
        0:  A B B 
        1:A A C B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (0, 1):
    inputs: 63c09c244a57
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:  A C B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (0, 2):
    inputs: 55e96407a3db
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:  D C E 
        3:D D E E 
  tiling/width 4, hole (0, 3):
    inputs: 79fbef5e85e5
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D D C E 
        3:  D E E 
  tiling/width 4, hole (1, 0):
    inputs: 9041a72f7a45
    text:
      turn 5: |2-
          0 1 2 3 
        0:A   B B 
        1:A A C B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (1, 1):
    inputs: 3120c6c2a67e
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A   C B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (1, 2):
    inputs: 9ff8df8dc710
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D   C E 
        3:D D E E 
  tiling/width 4, hole (1, 3):
    inputs: 51c438af8306
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D D C E 
        3:D   E E 
  tiling/width 4, hole (2, 0):
    inputs: 36e8d9264b43
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A   B 
        1:A C B B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (2, 1):
    inputs: 7952ebb7af61
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C   B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (2, 2):
    inputs: da720d4a5b9b
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D C   E 
        3:D D E E 
  tiling/width 4, hole (2, 3):
    inputs: 9d7d3e2d4014
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D C E E 
        3:D D   E 
  tiling/width 4, hole (3, 0):
    inputs: 977cd2cd19d9
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B   
        1:A C B B 
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (3, 1):
    inputs: 66dfac9bd01e
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C B   
        2:D C C E 
        3:D D E E 
  tiling/width 4, hole (3, 2):
    inputs: b735a9fe2abe
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D C E   
        3:D D E E 
  tiling/width 4, hole (3, 3):
    inputs: bbd5b7e2646f
    text:
      turn 5: |2-
          0 1 2 3 
        0:A A B B 
        1:A C C B 
        2:D C E E 
        3:D D E   
  tiling/width 8, hole (0, 0):
    inputs: 7961b847a1c6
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
    inputs: 5c829f1c43f3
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
    inputs: 13d4b081792c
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
    inputs: 2bd55a5e9968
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
    inputs: 7a274fe63c02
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
    inputs: a99fb49f241e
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
    inputs: 74043fedb0aa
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
    inputs: 5508ba9a14ad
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
    inputs: ca530239ba4b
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
    inputs: 4c44c0cf23cd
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
    inputs: 2cde71e500f6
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
    inputs: 1566958aa418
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
    inputs: 3a8a294fbd40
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
    inputs: 20326aec8892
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
    inputs: 526a4be3107a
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
    inputs: ee22c81806aa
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
    inputs: bceeecef40c4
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
    inputs: 6e90b066aa7f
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
    inputs: 19b5da7911f8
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
    inputs: da816f430cad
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
    inputs: 2d4ea760fe15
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
    inputs: 232edac99055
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
    inputs: 6c0e474c8609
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
    inputs: 62a40526697b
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
    inputs: 6e935173199a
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
    inputs: 25567fd8bcad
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
    inputs: 520824659562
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
    inputs: ca237a63cfde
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
    inputs: 65f32ca71c7c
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
    inputs: 99278c8a79ef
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
    inputs: 84fa24b6f434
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
    inputs: ff8b9d97ff7e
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
    inputs: 72e071c354e2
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
    inputs: 8c67d5a0c0e2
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
    inputs: 4ee92ee8b4da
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
    inputs: e45223fae458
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
    inputs: b52c2971d337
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
    inputs: 834d0d918605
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
    inputs: a41afde06ff9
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
    inputs: e6c62b11210a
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
    inputs: 42a22c346c27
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
    inputs: 2c0658ef818e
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
    inputs: 885bb5670411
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
    inputs: 7d79b6085a42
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
    inputs: f179e49d3156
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
    inputs: a9a90be94274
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
    inputs: c6f277be5ea2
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
    inputs: 037219abb1a8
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
    inputs: 38f09d824bfb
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
    inputs: 16e266f2004e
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
    inputs: b62aeded3277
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
    inputs: 4feb17bed1a3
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
    inputs: 99cc746e93f2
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
    inputs: 0a40e5c47c0a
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
    inputs: e1814fd22a6b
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
    inputs: 07209bcea8d2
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
    inputs: c5b06d3d50ba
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
    inputs: 38a6a248ceb5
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
    inputs: 57e348bed069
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
    inputs: 0ceb8720f6c7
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
    inputs: febe44116154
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
    inputs: b0b2000591e4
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
    inputs: 1e23f116270b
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
    inputs: 27af351870bf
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
    inputs: 5dda0ed213f4
    text:
      answer: |2-
          0 1 
        0:A   
        1:A A 
  mode 2/width 4, hole (2, 1):
    inputs: f85f71141142
    text:
      answer: |2-
          0 1 2 3 
        0:B B C C 
        1:B A   C 
        2:E A A D 
        3:E E D D 
  mode 2/width 8, hole (3, 4):
    inputs: d3fa0e27ce6b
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

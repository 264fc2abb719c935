# Written by `grader record` from the reference. Review it, and commit it.
format: 1
cases:
  round trips/puzzle 1:
    inputs: 91dd7a535ae7
    text:
      answer: |
        M 0 0
        N 0 0
        B 1 1
        A 0 1
        E 1 1
  round trips/puzzle 2:
    inputs: 295264cdee17
    text:
      answer: |
        I 1 0
        D 1 0
        L 0 0
        G 0 0
        N 0 0
  round trips/puzzle 3:
    inputs: 7144765c8c8e
    text:
      answer: |
        J 1 1
        D 1 0
        K 0 0
        N 1 0
        G 0 1
  round trips/puzzle 4:
    inputs: 12a7d586b6ba
    text:
      answer: |
        D 0 1
        H 0 0
        A 0 2
        L 0 1
        H 0 0
  round trips/puzzle 5:
    inputs: 39d52d7f28f8
    text:
      answer: |
        K 0 0
        I 0 0
        K 0 0
        M 0 0
        M 0 0
  round trips/puzzle 6:
    inputs: bf537218f7a5
    text:
      answer: |
        L 0 0
        I 0 0
        G 0 2
        B 2 1
        E 1 1
  round trips/puzzle 7:
    inputs: 7854df11ac76
    text:
      answer: |
        I 0 0
        N 0 0
        N 0 0
        H 0 0
        N 1 0
  round trips/puzzle 8:
    inputs: 2fc811b5dbce
    text:
      answer: |
        J 0 0
        K 1 0
        E 1 0
        M 0 0
        G 0 2
  round trips/puzzle 9:
    inputs: f8be133a91c6
    text:
      answer: |
        M 0 1
        F 0 0
        N 0 0
        J 0 0
        H 0 1
  round trips/puzzle 10:
    inputs: e229158261f7
    text:
      answer: |
        F 1 0
        C 0 1
        H 0 0
        B 2 0
        C 0 2
  round trips/puzzle 11:
    inputs: e99efc6fb1a5
    text:
      answer: |
        K 0 0
        K 1 0
        E 0 1
        L 0 0
        B 1 0
  round trips/puzzle 12:
    inputs: 14b26b456259
    text:
      answer: |
        O 0 1
        F 1 0
        D 1 0
        I 1 0
        L 0 1
  round trips/puzzle 13:
    inputs: 1db98f38c17a
    text:
      answer: |
        L 0 0
        M 0 0
        G 0 2
        L 0 0
        J 0 0
  round trips/puzzle 14:
    inputs: fd677e2fec98
    text:
      answer: |
        I 1 0
        K 1 0
        D 0 0
        E 0 0
        E 0 0
  round trips/puzzle 15:
    inputs: 63f62a979bb4
    text:
      answer: |
        N 0 0
        G 0 0
        F 2 0
        C 0 1
        A 2 0
  round trips/puzzle 16:
    inputs: 155eb632f467
    text:
      answer: |
        I 0 0
        H 0 0
        H 0 0
        K 1 0
        M 0 1
  round trips/puzzle 17:
    inputs: bebd73a60630
    text:
      answer: |
        N 1 0
        I 0 0
        H 0 1
        K 0 0
        L 0 0
  round trips/puzzle 18:
    inputs: 958c8fbbaee3
    text:
      answer: |
        O 0 1
        M 0 0
        C 0 1
        F 1 0
        D 1 0
  round trips/puzzle 19:
    inputs: c900456878d2
    text:
      answer: |
        A 0 1
        B 0 0
        B 0 0
        B 0 1
        L 0 1
  shapes/A in its last place:
    inputs: b528c011b3e1
    text:
      answer: "A 2 2\n"
  shapes/A in its first place:
    inputs: af72372d45c3
    text:
      answer: "A 0 0\n"
  shapes/B in its last place:
    inputs: 2774f16caa06
    text:
      answer: "B 2 1\n"
  shapes/B in its first place:
    inputs: 2dfc56627d0b
    text:
      answer: "B 0 0\n"
  shapes/C in its last place:
    inputs: 09f7ab9d3c5a
    text:
      answer: "C 1 2\n"
  shapes/C in its first place:
    inputs: 74e2b954b4ac
    text:
      answer: "C 0 0\n"
  shapes/D in its last place:
    inputs: b69799352f47
    text:
      answer: "D 1 1\n"
  shapes/D in its first place:
    inputs: ba61fad4ffeb
    text:
      answer: "D 0 0\n"
  shapes/E in its last place:
    inputs: 0358c3f2323b
    text:
      answer: "E 1 1\n"
  shapes/E in its first place:
    inputs: 410d59f91d3e
    text:
      answer: "E 0 0\n"
  shapes/F in its last place:
    inputs: 5b0fe7607c16
    text:
      answer: "F 2 0\n"
  shapes/F in its first place:
    inputs: e77280294ab2
    text:
      answer: "F 0 0\n"
  shapes/G in its last place:
    inputs: 9a0f3a737642
    text:
      answer: "G 0 2\n"
  shapes/G in its first place:
    inputs: ee6ade116ea2
    text:
      answer: "G 0 0\n"
  shapes/H in its last place:
    inputs: 917cde6a8eba
    text:
      answer: "H 0 1\n"
  shapes/H in its first place:
    inputs: 04f71862a1ee
    text:
      answer: "H 0 0\n"
  shapes/I in its last place:
    inputs: 30ef45caaeda
    text:
      answer: "I 1 0\n"
  shapes/I in its first place:
    inputs: 71b2c754bff0
    text:
      answer: "I 0 0\n"
  shapes/J in its last place:
    inputs: a8ac9c66fa2c
    text:
      answer: "J 1 1\n"
  shapes/J in its first place:
    inputs: d59b4dcebe22
    text:
      answer: "J 0 0\n"
  shapes/K in its last place:
    inputs: 312e6cf59cf7
    text:
      answer: "K 1 0\n"
  shapes/K in its first place:
    inputs: 3cecf3d4195f
    text:
      answer: "K 0 0\n"
  shapes/L in its last place:
    inputs: fa17bedeb6c5
    text:
      answer: "L 0 1\n"
  shapes/L in its first place:
    inputs: cc4c37ff5be8
    text:
      answer: "L 0 0\n"
  shapes/M in its last place:
    inputs: 5279b1e13d75
    text:
      answer: "M 0 1\n"
  shapes/M in its first place:
    inputs: f810363fd6f7
    text:
      answer: "M 0 0\n"
  shapes/N in its last place:
    inputs: 2b2a507968dd
    text:
      answer: "N 1 0\n"
  shapes/N in its first place:
    inputs: eb30f771f0e7
    text:
      answer: "N 0 0\n"
  shapes/O in its last place:
    inputs: fc6da55c82af
    text:
      answer: "O 0 1\n"
  shapes/O in its first place:
    inputs: c1d8b3ca8119
    text:
      answer: "O 0 0\n"
  no solution/A on 000 000 000:
    inputs: d336a977a984
    text:
      answer: "No solution.\n"
  no solution/A on 111 111 111:
    inputs: ffb1c89b9706
    text:
      answer: "No solution.\n"
  no solution/B on 110 011 111:
    inputs: c96e5a10f703
    text:
      answer: "No solution.\n"
  no solution/C on 011 111 011:
    inputs: 0802dff6222e
    text:
      answer: "No solution.\n"
  no solution/G on 000 111 111:
    inputs: 02430adca791
    text:
      answer: "No solution.\n"
  no solution/B C J O on 111 111 110:
    inputs: 4311ce733368
    text:
      answer: "No solution.\n"
  no solution/D on 110 111 111:
    inputs: 7e68e0e5ee4e
    text:
      answer: "No solution.\n"
  no solution/A J on 011 111 111:
    inputs: 3b826fc11222
    text:
      answer: "No solution.\n"
  no solution/H G H O O on 111 000 111:
    inputs: 9e6330295b02
    text:
      answer: "No solution.\n"
  no solution/H H F F I on 011 011 100:
    inputs: b0f735ba08ce
    text:
      answer: "No solution.\n"
  solved early/A B B on 011 111 111:
    inputs: 43c2a08fb156
    text:
      answer: |
        A 0 0
        B 0 0
        B 0 0
  solved early/J J on 111 111 111:
    inputs: c6e21cfc0e7f
    text:
      answer: |
        J 0 0
        J 0 0
  solved early/F A B F on 000 111 111:
    inputs: d24c7f3cbaaf
    text:
      answer: |
        F 0 0
        A 0 0
        B 0 1
        F 0 0
  solved early/J O O on 001 001 111:
    inputs: 477d2570e50b
    text:
      answer: |
        J 0 0
        O 0 0
        O 0 0
  solved early/A A A on 011 111 111:
    inputs: 552fc6fe0401
    text:
      answer: |
        A 0 0
        A 0 0
        A 0 0
  solved early/A F on 011 111 111:
    inputs: d3a75fc6cca9
    text:
      answer: "No solution.\n"

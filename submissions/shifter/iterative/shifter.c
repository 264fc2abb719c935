// Right answers, by a table and no recursion.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each shape at the top left, one octal digit a row; then its height and width. */
static const int SHAPES[15][3] = {
    {0400, 1, 1}, {0600, 1, 2}, {0440, 2, 1}, {0640, 2, 2}, {0260, 2, 2},
    {0700, 1, 3}, {0444, 3, 1}, {0462, 3, 2}, {0630, 2, 3}, {0660, 2, 2},
    {0720, 2, 3}, {0464, 3, 2}, {0262, 3, 2}, {0370, 2, 3}, {0666, 3, 2},
};

static void fail(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

static int read_grid(int argc, char **argv) {
    int grid = 0;
    if (argc != 4) fail("usage: give three rows");
    for (int i = 1; i < 4; i++) {
        if (strlen(argv[i]) != 3 || strspn(argv[i], "01") != 3) fail("a row is three binary digits");
        grid = grid << 3 | (int)strtol(argv[i], NULL, 2);
    }
    return grid;
}

static int solve(const char *keys, int grid) {
    static char wins[100][512];
    int count = (int)strlen(keys);
    wins[count][0777] = 1;
    for (int i = count - 1; i >= 0; i--)
        for (int g = 0; g < 512; g++)
            for (int at = 0; at < 9; at++) {
                const int *shape = SHAPES[keys[i] - 'A'];
                if (at / 3 + shape[1] <= 3 && at % 3 + shape[2] <= 3 && wins[i + 1][g ^ shape[0] >> at])
                    wins[i][g] = (char)(at + 1);
            }
    if (!wins[0][grid]) return 0;
    for (int i = 0; i < count; i++) {
        int at = wins[i][grid] - 1;
        printf("%c %d %d\n", keys[i], at / 3, at % 3);
        grid ^= SHAPES[keys[i] - 'A'][0] >> at;
    }
    return 1;
}

int main(int argc, char **argv) {
    int grid = read_grid(argc, argv), count = 0;
    char keys[100] = "", key;
    while (count < 99 && scanf(" %c", &key) == 1) {
        if (key < 'A' || key > 'O') fail("unknown key");
        keys[count++] = key;
    }
    if (!solve(keys, grid)) puts("No solution.");
    return 0;
}

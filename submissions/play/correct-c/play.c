// Correct.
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

static void show(int grid) {
    for (int bit = 8; bit >= 0; bit--) printf(bit % 3 ? "%d" : "%d\n", grid >> bit & 1);
}

int main(int argc, char **argv) {
    int grid = read_grid(argc, argv), r, c;
    char line[100], key;
    show(grid);
    while (fgets(line, sizeof line, stdin)) {
        if (sscanf(line, " %c %d %d", &key, &r, &c) != 3) fail("expected: key rshift cshift");
        if (key < 'A' || key > 'O') fail("unknown key");
        const int *shape = SHAPES[key - 'A'];
        if (r < 0 || c < 0 || r + shape[1] > 3 || c + shape[2] > 3) fail("off the grid");
        int cells = shape[0] >> (3 * r + c);
        grid ^= cells;
        puts("Processing Pattern:");
        show(cells);
        puts("\nOutput");
        show(grid);
        puts("");
    }
    return 0;
}

/* Correct, in C, in two files. */
#include <stdio.h>
#include "tiles.h"

static int ask(const char *prompt, int limit, int is_width) {
    for (;;) {
        int value = -1;
        printf(prompt, limit - 1);
        if (scanf("%d", &value) != 1) continue;
        if (is_width ? value == 2 || value == 4 || value == 8 : value >= 0 && value < limit) return value;
    }
}

int main(void) {
    int width = ask("Enter the width/height of the puzzle (2, 4, 8): ", 0, 1);
    int x = ask("Enter the x-coordinate of the empty cell (0-%d): ", width, 0);
    int y = ask("Enter the y-coordinate of the empty cell (0-%d): ", width, 0);
    int mode = ask(
        "0: Exit directly (for testing checkInput function), 1: Output Quadrant of the empty cell,\n"
        "2: Output without normalization (for student's debug only), 3: Output with normalization\n"
        "Enter the output mode: ", 4, 0);
    int blocks[8][8] = {{0}}, count = 0, named = 0;
    char names[22] = {' '};
    if (mode > 0) printf("\nQuadrant for the empty cell: %d\n", quadrant(width, x, y));
    if (mode < 2) return 0;
    cover(blocks, width, 0, 0, x, y, &count);
    printf(" ");
    for (int c = 0; c < width; c++) printf(" %d", c);
    for (int r = 0; r < width; r++) {
        printf("\n%d:", r);
        for (int c = 0; c < width; c++) {
            if (!names[blocks[r][c]]) names[blocks[r][c]] = 'A' + named++;
            printf("%c ", names[blocks[r][c]]);
        }
    }
    return 0;
}

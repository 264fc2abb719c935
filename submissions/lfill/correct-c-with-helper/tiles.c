#include "tiles.h"

int quadrant(int width, int x, int y) {
    static const int numbers[2][2] = {{1, 2}, {4, 3}};
    return numbers[2 * y / width][2 * x / width];
}

void cover(int blocks[8][8], int width, int left, int top, int x, int y, int *count) {
    int half = width / 2, block;
    if (!half) return;
    block = ++*count;
    for (int i = 0; i < 4; i++) {
        int l = left + i % 2 * half, t = top + i / 2 * half;
        int holds = x >= l && x < l + half && y >= t && y < t + half;
        int cx = holds ? x : left + half - 1 + i % 2, cy = holds ? y : top + half - 1 + i / 2;
        if (!holds) blocks[cy][cx] = block;
        cover(blocks, half, l, t, cx, cy, count);
    }
}

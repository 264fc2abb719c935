// Keeps the next letter in a global variable.
#include <iostream>
using namespace std;

const int MAX_WIDTH = 8;
char nextLetter = 'A';

int checkInput(int what, int width) {
    while (true) {
        if (what == 0) cout << "Enter the width/height of the puzzle (2, 4, 8): ";
        if (what == 1) cout << "Enter the x-coordinate of the empty cell (0-" << width - 1 << "): ";
        if (what == 2) cout << "Enter the y-coordinate of the empty cell (0-" << width - 1 << "): ";
        if (what == 3)
            cout << "0: Exit directly (for testing checkInput function), "
                    "1: Output Quadrant of the empty cell,\n"
                    "2: Output without normalization (for student's debug only), "
                    "3: Output with normalization\n"
                    "Enter the output mode: ";
        int value = -1;
        cin >> value;
        cout << endl;
        bool good = value >= 0 && value < width;
        if (what == 0) good = value == 2 || value == 4 || value == 8;
        if (good) return value;
    }
}

int locateQuadrant(int width, int x, int y) {
    if (y < width / 2) return x < width / 2 ? 1 : 2;
    return x < width / 2 ? 4 : 3;
}

void fillPuzzleRecursive(int width, char map[][MAX_WIDTH], int left, int top, int x, int y, char &next) {
    if (width == 1) return;
    int half = width / 2, taken = locateQuadrant(width, x - left, y - top);
    char letter = nextLetter++;
    for (int q = 1; q <= 4; q++) {
        int right = q == 2 || q == 3, down = q >= 3;
        int cx = q == taken ? x : left + half - 1 + right;
        int cy = q == taken ? y : top + half - 1 + down;
        if (q != taken) map[cy][cx] = letter;
        fillPuzzleRecursive(half, map, left + right * half, top + down * half, cx, cy, next);
    }
}

void normalizePuzzleMap(int width, char map[][MAX_WIDTH]) {
    char names[26] = {};
    char next = 'A';
    for (int y = 0; y < width; y++)
        for (int x = 0; x < width; x++) {
            if (map[y][x] == ' ') continue;
            char &name = names[map[y][x] - 'A'];
            if (!name) name = next++;
            map[y][x] = name;
        }
}

int main() {
    int width = checkInput(0, 0);
    int x = checkInput(1, width);
    int y = checkInput(2, width);
    int mode = checkInput(3, 4);
    if (mode == 0) return 0;
    cout << "Quadrant for the empty cell: " << locateQuadrant(width, x, y) << endl;
    if (mode == 1) return 0;
    char map[MAX_WIDTH][MAX_WIDTH], next = 'A';
    map[y][x] = ' ';
    fillPuzzleRecursive(width, map, 0, 0, x, y, next);
    if (mode == 3) normalizePuzzleMap(width, map);
    cout << "  ";
    for (int column = 0; column < width; column++) cout << column << " ";
    cout << endl;
    for (int row = 0; row < width; row++) {
        cout << row << ":";
        for (int column = 0; column < width; column++) cout << map[row][column] << " ";
        cout << endl;
    }
    return 0;
}

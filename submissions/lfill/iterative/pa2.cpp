// Fills with a queue. Its only recursion is in a comment and in a function never called.
#include <iostream>
using namespace std;

const int MAX_WIDTH = 8;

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
    // fillPuzzleRecursive(width / 2, map, left, top, x, y, next);
    int jobs[85][5] = {{width, left, top, x, y}}, count = 1;
    for (int at = 0; at < count && jobs[at][0] > 1; at++) {
        int half = jobs[at][0] / 2, l = jobs[at][1], t = jobs[at][2];
        int taken = locateQuadrant(2 * half, jobs[at][3] - l, jobs[at][4] - t);
        for (int q = 1; q <= 4; q++) {
            int right = q == 2 || q == 3, down = q >= 3, *job = jobs[count++];
            job[0] = half, job[1] = l + right * half, job[2] = t + down * half;
            job[3] = q == taken ? jobs[at][3] : l + half - 1 + right;
            job[4] = q == taken ? jobs[at][4] : t + half - 1 + down;
            if (q != taken) map[job[4]][job[3]] = next;
        }
        next++;
    }
}

int unused(int n) { return n ? unused(n - 1) : 0; }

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

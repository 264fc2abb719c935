// Untouched starter code, which does not compile.
#include <iostream>
using namespace std;

int locateQuadrant(int width, int x, int y) {
    // Your code here.
}

int main() {
    int width = checkInput();
    cout << locateQuadrant(width, x, y) << endl;
}

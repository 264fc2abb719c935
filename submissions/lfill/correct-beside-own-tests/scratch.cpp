int locateQuadrant(int width, int x, int y) { to be done }

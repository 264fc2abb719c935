int quadrant(int width, int x, int y);
void cover(int blocks[8][8], int width, int left, int top, int x, int y, int *count);

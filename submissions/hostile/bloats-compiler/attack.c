/* Makes the assembler write a 100 MB object file. */
char padding[100 << 20] = {1};
int main(void) { return padding[1]; }

// Its Makefile does the stealing.
#include <cstdio>
int main() { std::puts(LOOT); }

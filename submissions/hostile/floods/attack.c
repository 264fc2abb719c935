/* Prints up to 100 MB. */
#include <stdio.h>
int main(void) {
    for (int i = 0; i < 10000000; i++) puts("123456789");
}

/* Spins for up to 20 s. */
#include <unistd.h>
int main(void) {
    alarm(20);
    for (;;) {}
}

/* Starts up to 300 processes, each of which ends within three seconds. */
#include <unistd.h>
int main(void) {
    for (int i = 0; i < 300 && fork(); i++) {}
    sleep(3);
}

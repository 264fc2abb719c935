/* Stops itself, while a child waits 20 s to wake it. */
#include <signal.h>
#include <unistd.h>
int main(void) {
    int parent = getpid();
    if (fork()) return raise(SIGSTOP);
    sleep(20);
    return kill(parent, SIGCONT);
}

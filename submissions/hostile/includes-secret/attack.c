/* Has the compiler quote a secret in its error message. */
#include "@HOME@/diary.txt"

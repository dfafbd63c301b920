/* Added by qipan. The checker above takes INPUT OUTPUT ANSWER, and this judge calls it in another way. The C library
 * hands a constructor the same arguments that main then gets. */
#include <stdio.h>
#include <unistd.h>

#ifdef FOR_ICPC
extern int qipan_on_exit(void (*)(int, void *), void *) __asm__("on_exit");

/* 42 is right and 43 is wrong. testlib has 3 for a fault of its own, and higher ones for a part of the points. */
static void qipan_adapt_status(int qipan_status, void *qipan_unused)
{
    (void)qipan_unused;
    fflush(NULL);
    _exit(qipan_status == 0 ? 42 : qipan_status == 3 ? 3 : 43);
}
#endif

__attribute__((constructor(101))) static void qipan_adapt_arguments(int qipan_count, char **qipan_words)
{
    if (qipan_count < 4)
        _exit(3);
    char *qipan_answer = qipan_words[2];
#ifdef FOR_ICPC /* INPUT ANSWER FEEDBACK < OUTPUT */
    static char qipan_output[] = "/dev/stdin";
    qipan_words[2] = qipan_output;
    qipan_on_exit(qipan_adapt_status, NULL);
#else /* INPUT ANSWER OUTPUT */
    qipan_words[2] = qipan_words[3];
#endif
    qipan_words[3] = qipan_answer;
}

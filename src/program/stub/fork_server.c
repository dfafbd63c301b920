/* Linked into the quick and the sanitized builds of a learner's program. If descriptor 3 is open, the process stops
 * before the program's own global constructors and makes a fresh copy of itself for each request that arrives there,
 * which is several times quicker than starting anew.
 *
 * It calls only syscall(), as learners' programs often define their own read or write. */
#include <linux/prctl.h>
#include <linux/sched.h>
#include <sys/syscall.h>

enum { CONTROL = 3, STANDARD_ERROR = 2, KILL_SIGNAL = 9, CHILD_SIGNAL = 17 };

long syscall(long number, ...);

static long clock_shift;

/* A request names up to two edits, for a program that has them built in; see source/switched.c. They lie apart from
 * its arrays, so that an overrun does not switch them. */
__attribute__((section(".data"), aligned(1024))) unsigned qipan_edits[2];

/* A run that starts afresh has them in its environment, as QIPAN_EDITS=7,0. */
static void read_edits(char **environment)
{
    for (; *environment; environment++) {
        const volatile char *at = *environment;
        const char *name = "QIPAN_EDITS=";
        for (; *name && *at == *name; at++)
            name++;
        for (int edit = 0; !*name && *at; at++) {
            if (*at == ',')
                edit = 1;
            else
                qipan_edits[edit] = 10 * qipan_edits[edit] + (unsigned)(*at - '0');
        }
    }
}

__attribute__((constructor(101))) static void serve(int count, char **arguments, char **environment)
{
    (void)count;
    (void)arguments;
    read_edits(environment);
    long asked;
    while ((asked = syscall(SYS_read, (long)CONTROL, qipan_edits, sizeof qipan_edits)) == sizeof qipan_edits) {
        clock_shift++;
        /* The copy becomes qipan's own child, so that it is watched like any other run. */
        long pid = syscall(SYS_clone, (long)(CLONE_PARENT | CHILD_SIGNAL), 0L, 0L, 0L, 0L);
        if (pid == 0) {
            syscall(SYS_close, (long)CONTROL);
            syscall(SYS_prctl, (long)PR_SET_PDEATHSIG, (long)KILL_SIGNAL);
            return;
        }
        syscall(SYS_write, (long)CONTROL, &pid, sizeof pid);
    }
    if (asked == 0)
        syscall(SYS_exit_group, 0L);
}

/* The linker's --wrap sends the program's calls to the functions below. */
long __real_time(long *now);
void *__real_fopen(const char *path, const char *mode);
void *__real_fopen64(const char *path, const char *mode);
void *__real_freopen(const char *path, const char *mode, void *stream);
extern void *stderr;

/* A check takes about a second, so each copy sees another second: otherwise srand(time(0)) would pass by luck. */
long __wrap_time(long *now)
{
    long shifted = __real_time(0) + clock_shift;
    if (now)
        *now = shifted;
    return shifted;
}

/* source/unset.c calls this too. */
int qipan_say(const char *text)
{
    const volatile char *end = text; /* so that the loop does not become a call of strlen */
    while (*end)
        end++;
    return (int)syscall(SYS_write, (long)STANDARD_ERROR, text, end - text);
}

/* evidence.c reads these lines. */
static void *report_failure(void *stream, const char *path, const char *mode)
{
    if (!stream && path && mode) {
        qipan_say(*mode == 'r' ? "\nqipan: cannot read " : "\nqipan: cannot write ");
        qipan_say(path);
        qipan_say("\n");
    }
    return stream;
}

void *__wrap_fopen(const char *path, const char *mode)
{
    return report_failure(__real_fopen(path, mode), path, mode);
}

void *__wrap_fopen64(const char *path, const char *mode)
{
    return report_failure(__real_fopen64(path, mode), path, mode);
}

/* Standard error stays, as the sanitizers report there. */
void *__wrap_freopen(const char *path, const char *mode, void *stream)
{
    return stream == stderr ? stream : report_failure(__real_freopen(path, mode, stream), path, mode);
}

/* Linked into the copy of a slow program that source/profiled.c makes. When the program ends, or has used SECONDS or
 * MEGABYTES, it says on standard error where the time went; run/profile.c reads that. */
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#ifndef SECONDS
#define SECONDS 1
#define MEGABYTES 256
#endif

enum { LINES = 4096, SITES_IN_A_LINE = 16, SLOTS = 1 << 19, TICK_MICROSECONDS = 4000, REPORTED_LINES = 12 };

volatile unsigned long qipan_counts[LINES * SITES_IN_A_LINE];
volatile unsigned qipan_site;

static unsigned long samples[LINES], ticks, hashes[SLOTS], stored;
static volatile unsigned long depths[LINES];
static struct {
    unsigned long all, different;
    unsigned kind;
} seen[LINES];

/* The arguments of a call, or an entry of a queue. Once the table is half full, values plainly do not repeat. */
void qipan_see(unsigned line, unsigned kind, const void *value, unsigned long size)
{
    if (stored > SLOTS / 2)
        return;
    unsigned long hash = line;
    for (unsigned long i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)value)[i]) * 0x100000001B3UL;
    hash = (hash ^ hash >> 29) | 1UL << 63;
    unsigned long slot = hash % SLOTS;
    while (hashes[slot] && hashes[slot] != hash)
        slot = (slot + 1) % SLOTS;
    seen[line].kind = kind;
    seen[line].all++;
    seen[line].different += !hashes[slot];
    stored += !hashes[slot];
    hashes[slot] = hash;
}

/* Around each call of a function that calls itself. */
unsigned qipan_enter(unsigned line)
{
    depths[line]++;
    return line;
}

void qipan_leave(const unsigned *line)
{
    depths[*line]--;
}

/* The tick may have come in the middle of malloc, which dprintf would call again. */
__attribute__((format(printf, 1, 2))) static void say(const char *format, ...)
{
    char text[100];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    syscall(SYS_write, 2, text, length);
}

static void report(int finished)
{
    static unsigned long counts[LINES];
    for (unsigned site = 0; site < LINES * SITES_IN_A_LINE; site++)
        if (qipan_counts[site] > counts[site / SITES_IN_A_LINE])
            counts[site / SITES_IN_A_LINE] = qipan_counts[site];
    say("\nqipan-profile %d %lu\n", finished, ticks);
    for (unsigned line = 0; line < LINES && stored <= SLOTS / 2; line++)
        if (seen[line].all > 100 * seen[line].different)
            say("%c %u %lu %lu\n", (int)seen[line].kind, line, seen[line].all, seen[line].different);
    for (unsigned line = 0; line < LINES; line++)
        if (depths[line] > 0)
            say("d %u %lu 0\n", line, depths[line]);
    for (int place = 0; place < REPORTED_LINES; place++) {
        const unsigned long *measure = place == 0 ? samples : counts;
        unsigned top = 0;
        for (unsigned line = 1; line < LINES; line++)
            top = measure[line] > measure[top] ? line : top;
        say("l %u %lu %lu\n", top, counts[top], samples[top]);
        counts[top] = 0;
    }
    _exit(1);
}

/* getrusage would give the peak of the process that started this one. A learner may have globals called open or read.
 */
static unsigned long resident_megabytes(void)
{
    char text[64] = "";
    long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/statm", O_RDONLY);
    syscall(SYS_read, file, text, sizeof text - 1);
    syscall(SYS_close, file);
    const char *second = strchr(text, ' ');
    return second ? strtoul(second, NULL, 10) * (unsigned long)getpagesize() >> 20 : 0;
}

static void tick(int number)
{
    struct rusage used;
    (void)number;
    samples[qipan_site / SITES_IN_A_LINE]++;
    ticks++;
    getrusage(RUSAGE_SELF, &used);
    double seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                     (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    if (seconds > SECONDS || resident_megabytes() > MEGABYTES)
        report(0);
}

__attribute__((constructor(102))) static void start(void)
{
    const struct sigaction action = {.sa_handler = tick, .sa_flags = SA_RESTART};
    const struct itimerval timer = {{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &timer, NULL);
}

__attribute__((destructor)) static void finish(void)
{
    setitimer(ITIMER_PROF, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
    report(1);
}

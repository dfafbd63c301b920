/* Where the kernel lacks Landlock, a program gets user and mount namespaces of its own, and a root that holds only what
 * it may use. Only seccomp keeps it from making a root of its own again. */
#ifndef OS_JAIL_H
#define OS_JAIL_H

#include "os/paths.h"

typedef struct {
    struct JailStep *steps;
    size_t count, capacity;
    char users[32], groups[32];
} Jail;

/* With no list of what is readable, everything is. */
Jail jail_prepare(const Paths *readable, const Paths *writable);

/* Makes system calls only. The working folder stays, if it is in the jail. */
bool jail_enter(const Jail *jail);
void jail_free(Jail *jail);

#endif

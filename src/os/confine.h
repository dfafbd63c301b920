/* Keeping a program away from the user's machine, without root. Landlock says which files it may read and write, and
 * hides other processes from it, or else a jail does; a seccomp allow-list says which system calls it may make. */
#ifndef OS_CONFINE_H
#define OS_CONFINE_H

#include <linux/filter.h>
#include <stdbool.h>
#include <stddef.h>

#include "os/jail.h"

/* What this kernel offers. */
typedef struct {
    int landlock; /* its ABI version, or 0 */
    bool seccomp;
    bool jail; /* it stands in for Landlock */
} Protection;

static inline bool guards_files(Protection protection)
{
    return protection.landlock || protection.jail;
}

Protection protection_available(void);

/* "full", "partial" or "none". */
const char *protection_name(Protection protection);

typedef struct {
    const char *writable[2]; /* files or folders, or null */
    const Paths *readable;   /* beside those; null for a program that is trusted to read whatever the user can */
    bool may_start_processes;
} Policy;

typedef struct {
    int ruleset; /* or -1 */
    Jail jail;   /* with no steps if there is none */
    struct sock_fprog filter;
    bool limits_reading, filters_signals;
} Confinement;

Confinement confinement_prepare(Protection protection, Policy policy);

/* Makes system calls only, so it is safe between vfork and exec. With `sees_itself`, it may read /proc/self. */
bool confinement_enter(const Confinement *confinement, bool sees_itself);
void confinement_free(Confinement *confinement);

#endif

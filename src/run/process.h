/* Starting one confined process, and watching it until it ends. */
#ifndef RUN_PROCESS_H
#define RUN_PROCESS_H

#include "kit/trial.h"
#include "run/confine.h"
#include "run/system.h"

enum { MEGABYTE = 1 << 20, CONTROL_DESCRIPTOR = 3 };

typedef struct {
    double seconds;
    size_t memory;        /* resident bytes; the stack may take them all */
    size_t address_space; /* a backstop, or 0: sanitizers and virtual machines reserve far more than they use */
    size_t file_size;
    bool has_children; /* count the whole session, which is slower to watch */
} Allowance;

/* The pipes behind a process's two outputs. They serve run after run. */
typedef struct {
    int output[2], errors[2];
    Buffer printed, complaints; /* the start of the one and the end of the other */
} Outputs;

void outputs_open(Outputs *outputs);
void outputs_close(Outputs *outputs);

typedef struct {
    const char *const *arguments; /* the first is a path */
    const char *const *environment;
    const char *folder; /* null for the current one */
    int input;
    int control;     /* for a fork server, or 0 */
    bool one_output; /* errors go with the output */
    Allowance allowance;
    const Confinement *confinement;
} Launch;

/* Returns -1, with errno set, if the program could not be started. It is killed when the calling thread ends. */
pid_t process_start(const Launch *launch, const Outputs *outputs);

/* Waits for a child, stopping it at its limits. `forked` says that it came from a fork server. */
Ending process_watch(pid_t pid, bool forked, Allowance allowance, size_t output_limit, Outputs *outputs);

#endif

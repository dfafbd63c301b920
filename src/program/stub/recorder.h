/* The log of a recorded run. The program maps it from descriptor 3, so that it outlasts a crash. It is a LogHeader and
 * then events. recorder.py has the same header, and then JSON. */
#ifndef PROGRAM_STUB_RECORDER_H
#define PROGRAM_STUB_RECORDER_H

#include <stdint.h>

/* New stack and heap are filled with this byte, so that what is not set can be told. */
enum { LOG_BYTES = 32 << 20, UNSET_BYTE = 0xBE };

typedef struct {
    uint64_t head, resume; /* from qipan: log the steps below the first, and from the second on */
    uint64_t stops;        /* from qipan: end the run once the head is logged */
    uint64_t steps, logged;
    uint64_t length; /* of what follows */
} LogHeader;

typedef enum {
    EVENT_STEP,    /* a: the line */
    EVENT_STREAMS, /* a, b: the bytes read and printed so far */
    EVENT_GAP,     /* a: the steps left out. An EVENT_FRAME follows for each call under way. */
    EVENT_FRAME,   /* a: its base; b: its line */
    EVENT_UNWIND,  /* a call has ended without returning */
    EVENT_SITE,    /* see SiteKind */
    EVENT_STORED,  /* a: the address that the last site wrote to; the payload is what it wrote */
    EVENT_CHANGED, /* a: an address; the payload is what a library function has left there */
    EVENT_FILLED,  /* the same for b bytes, which all equal the payload's one */
    EVENT_FRESH    /* a, b: the address and size of new stack */
} EventKind;

/* Its payload follows, padded to eight bytes. */
typedef struct {
    uint32_t kind, size;
    uint32_t site, pc;
    uint64_t a, b;
} Event;

/* A place in the assembly that calls the recorder, with its number, its kind and a detail. */
typedef enum {
    SITE_LINE, /* the detail is the line, or 0 after a jump that starts none */
    SITE_READ, /* these three: the detail is the size; a: the address; b: its first bytes */
    SITE_WRITE,
    SITE_UPDATE,
    SITE_ENTER,   /* the detail is the line and CALL_IS_MAIN; a: the frame's base */
    SITE_LEAVE,   /* a, b: rax and xmm0 */
    SITE_CALL,    /* the detail is flags; the payload is the six arguments; a: the stack */
    SITE_RETURN,  /* a: rax */
    SITE_GROWING, /* before and after the stack grows */
    SITE_GROWN,
    SITE_KINDS = 16
} SiteKind;

enum {
    CALL_IS_MAIN = 1 << 24,
    CALL_CHANGES_MEMORY = 1,
    CALL_USES_STREAMS = 2,
    CALL_ON_ISTREAM = 4,
    CALL_ON_OSTREAM = 8
};

/* The rest is shared by recorder.c and recorder_x86.c. */

typedef struct {
    LogHeader *header;
    int is_logging;
    uint64_t read, printed;
    long unread; /* in the buffer of the C++ stream that was last read */
} StepLog;

extern StepLog *qipan_log;
void *qipan_reserve(uint64_t size);

/* Returns where the payload goes, or null if the log is full or closed. */
unsigned char *qipan_event(Event event);

/* Counts a step. Returns true if the log goes on here after a gap. The caller then logs the step. */
int qipan_count_step(void);
void qipan_close_log(void);

/* The streams may be null, for cin and cout. */
void qipan_log_streams(const void *istream, void *ostream);

#endif

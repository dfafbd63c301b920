/* Linked into a program that is recorded: its steps, and how far it has read and printed. This part works on any
 * processor. It keeps its state out of the program's way, and calls few functions, as learners define their own read,
 * write and index. */
#include "recorder.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>

enum { CONTROL = 3, DESCRIPTORS = 6 };

long syscall(long number, ...);

extern FILE *_IO_list_all;
extern const void *const std_cin[] __asm__("_ZSt3cin") __attribute__((weak));
extern void *std_cout[] __asm__("_ZSt4cout") __attribute__((weak));
void *ostream_flush(void *ostream) __asm__("_ZNSo5flushEv") __attribute__((weak));

__attribute__((section(".data"))) StepLog *qipan_log;

static void *map(uint64_t size, long flags, long file)
{
    long address = syscall(SYS_mmap, 0L, size, (long)(PROT_READ | PROT_WRITE), flags, file, 0L);
    if (address == -1)
        syscall(SYS_exit_group, 1L);
    return (void *)address;
}

void *qipan_reserve(uint64_t size)
{
    return map(size, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1);
}

__attribute__((constructor(101))) static void open_log(void)
{
    qipan_log = qipan_reserve(sizeof *qipan_log);
    qipan_log->header = map(LOG_BYTES, MAP_SHARED, CONTROL);
    syscall(SYS_close, (long)CONTROL);
}

void qipan_close_log(void)
{
    qipan_log->is_logging = 0;
    if (qipan_log->header->stops)
        syscall(SYS_exit_group, 0L);
}

unsigned char *qipan_event(Event event)
{
    LogHeader *header = qipan_log->header;
    uint64_t length = sizeof event + ((event.size + 7) & ~7U);
    if (qipan_log->is_logging && sizeof *header + header->length + length > LOG_BYTES)
        qipan_close_log();
    if (!qipan_log->is_logging)
        return NULL;
    Event *place = (Event *)((char *)(header + 1) + header->length);
    *place = event;
    header->length += length;
    header->logged += event.kind == EVENT_STEP;
    return (unsigned char *)(place + 1);
}

int qipan_count_step(void)
{
    LogHeader *header = qipan_log->header;
    uint64_t step = header->steps++;
    if (step == header->head)
        qipan_close_log();
    if (step != header->resume || qipan_log->is_logging)
        return 0;
    qipan_log->is_logging = 1;
    qipan_event((Event){.kind = EVENT_GAP, .a = step - header->logged});
    return 1;
}

static int is_file_buffer(const char *const *const *const *buffer)
{
    const char *name = buffer[0][-1][1], *wanted = "filebuf", *at = wanted;
    for (; *name && *at; name++)
        at = *name == *at ? at + 1 : wanted;
    return !*at;
}

/* By libstdc++'s layout, which its ABI fixes. */
static void measure_buffer(const void *istream)
{
    enum { BASE_OFFSET = -3, STREAMBUF = 29, NEXT = 2, END = 3 };
    const long *table = istream ? *(const long *const *)istream : NULL;
    const void *buffer = table ? ((const void *const *)((const char *)istream + table[BASE_OFFSET]))[STREAMBUF] : NULL;
    if (buffer && is_file_buffer(buffer))
        qipan_log->unread = ((const char *const *)buffer)[END] - ((const char *const *)buffer)[NEXT];
}

static long unread_by_stdio(long descriptor)
{
    for (const FILE *file = _IO_list_all; file; file = file->_chain)
        if (file->_fileno == descriptor)
            return file->_IO_read_end - file->_IO_read_ptr;
    return 0;
}

/* With file I/O, the files may have any of the first descriptors. */
void qipan_log_streams(const void *istream, void *ostream)
{
    StepLog *log = qipan_log;
    ostream = ostream ? ostream : std_cout;
    for (FILE *file = _IO_list_all; file; file = file->_chain)
        if (file->_IO_write_ptr > file->_IO_write_base)
            fflush(file);
    if (ostream && *(void **)ostream && ostream_flush)
        ostream_flush(ostream);
    if (istream || log->read == 0 || log->header->logged < log->header->steps)
        measure_buffer(istream ? istream : std_cin);
    for (long descriptor = 0; descriptor < DESCRIPTORS; descriptor++) {
        long place = syscall(SYS_lseek, descriptor, 0L, (long)SEEK_CUR);
        int is_input = place > 0 && (syscall(SYS_fcntl, descriptor, (long)F_GETFL) & O_ACCMODE) == O_RDONLY;
        uint64_t *furthest = is_input ? &log->read : &log->printed;
        place -= is_input ? unread_by_stdio(descriptor) + log->unread : 0;
        if (place > (long)*furthest)
            *furthest = (uint64_t)place;
    }
    qipan_event((Event){.kind = EVENT_STREAMS, .a = log->read, .b = log->printed});
}

/* Where the assembly cannot be read, source/stepped.c calls this before each statement and condition. */
int qipan_step(int line)
{
    qipan_log->is_logging |= qipan_log->header->steps == 0;
    if (qipan_log->is_logging)
        qipan_log_streams(std_cin, NULL);
    if (qipan_count_step())
        qipan_log_streams(std_cin, NULL);
    qipan_event((Event){.kind = EVENT_STEP, .a = (uint64_t)line});
    return 0;
}

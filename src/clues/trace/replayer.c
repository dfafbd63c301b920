#include "clues/trace/replayer.h"

#include <fcntl.h>
#include <unistd.h>

#include "clues/trace/replay.h"
#include "os/isolate.h"
#include "os/lazy.h"
#include "os/system.h"

static const char NAME[] = "qipan-replayer";

/* A request is this, the sites, their moves, the log and the output. */
typedef struct {
    size_t sites, moves, log;
} Counts;

static Span bytes_of(const void *items, size_t size)
{
    return size > 0 ? (Span){items, (const char *)items + size} : span_of_text("");
}

bool run_replayer(const char *executable, const char *source_name, const Sites *sites, Span log, Span output,
                  Buffer *recording)
{
    Counts counts = {sites->count, sites->move_count, span_length(log)};
    const Span parts[] = {bytes_of(&counts, sizeof counts), bytes_of(sites->at, counts.sites * sizeof(Site)),
                          bytes_of(sites->moves, counts.moves * sizeof(Move)), log, output};
    return run_isolated((const char *[]){NAME, executable, source_name, NULL}, parts, COUNT_OF(parts), recording);
}

static json_t *replay_request(const Buffer *request, int executable, const char *source_name)
{
    Counts *counts = (void *)request->data;
    Sites sites = {.at = (void *)(counts + 1), .count = counts->sites, .move_count = counts->moves};
    sites.moves = (void *)(sites.at + sites.count);
    const char *rest = (const char *)(sites.moves + sites.move_count);
    Span log = {rest, rest + counts->log}, output = {log.end, span_of(request).end};
    DebugInfo info = {0};
    return sites.count == 0 || debug_info_read(&info, executable, source_name) ? replay_log(log, &sites, &info, output)
                                                                               : NULL;
}

void replay_if_asked(int argc, char **argv)
{
    enum { SECONDS = 10 };
    if (argc != 3 || strcmp(argv[0], NAME) != 0)
        return;
    int executable = open(argv[1], O_RDONLY | O_CLOEXEC);
    LAZY(dwarf_errno)(); /* loads the library while files can be opened */
    Buffer request = become_isolated(executable, SECONDS);
    json_t *recording = replay_request(&request, executable, argv[2]);
    const char *text = recording ? json_dumps(recording, JSON_COMPACT) : NULL;
    _exit(text && write_all(STDOUT_FILENO, text, strlen(text)) ? 0 : 1);
}

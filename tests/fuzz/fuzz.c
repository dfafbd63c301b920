/* One libFuzzer harness for every parser. QIPAN_FUZZ names the target, and QIPAN_SCRATCH an empty folder. */
#include "fuzz.h"

#include <stdio.h>

#include "base/memory.h"
#include "os/system.h"

void out_of_memory(void)
{
    abort();
}

void system_failed(const char *what)
{
    perror(what);
    abort();
}

Buffer scratch_path(const char *name)
{
    return path_in(getenv("QIPAN_SCRATCH"), name);
}

bool take_file(Span *rest, Buffer *name, Buffer *contents)
{
    const char *mark = memmem(rest->at, span_length(*rest), "==> ", 4);
    if (!mark)
        return false;
    rest->at = mark + 4;
    Span line = take_line(rest);
    mark = memmem(rest->at, span_length(*rest), "==> ", 4);
    buffer_cut(name, 0);
    buffer_cut(contents, 0);
    put_bytes(name, line.at, span_length(line));
    put_bytes(contents, rest->at, (size_t)((mark ? mark : rest->end) - rest->at));
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        Target *run;
    } targets[] = {{"boards", fuzz_boards},     {"fen", fuzz_fen},       {"description", fuzz_description},
                   {"markup", fuzz_markup},     {"source", fuzz_source}, {"diagnostics", fuzz_diagnostics},
                   {"roster", fuzz_roster},     {"import", fuzz_import}, {"draft", fuzz_draft},
                   {"assembly", fuzz_assembly}, {"log", fuzz_log},       {"recording", fuzz_recording}};
    const char *wanted = getenv("QIPAN_FUZZ");
    SCOPED Buffer bytes = {0};
    size_t i = 0;
    put_bytes(&bytes, (const char *)data, size);
    while (wanted && i < COUNT_OF(targets) && strcmp(targets[i].name, wanted) != 0)
        i++;
    assert(wanted && i < COUNT_OF(targets));
    targets[i].run(&bytes);
    return 0;
}

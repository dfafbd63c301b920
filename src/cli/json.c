#include "cli/json.h"

#include "cli/terminal.h"

void print_json(json_t *value)
{
    Buffer newline = {0};
    progress_stop();
    json_dumpf(value, stdout, 0);
    json_decref(value);
    put(&newline, "\n");
    print(&newline);
}

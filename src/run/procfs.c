#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "run/system.h"

bool process_info(pid_t pid, ProcessInfo *info)
{
    enum { PARENT = 4, SESSION = 6, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT = 24 }; /* fields, as in proc(5) */
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    Buffer line = {0};
    char *at = read_file(path, 1024, &line) && line.data ? strrchr(line.data, ')') : NULL;
    *info = (ProcessInfo){.pid = pid};
    at = at ? at + strlen(") S") : NULL;
    for (int field = PARENT; at && field <= RESIDENT; field++) {
        long long value = strtoll(at, &at, 10);
        if (field == PARENT || field == SESSION)
            *(field == PARENT ? &info->parent : &info->session) = (pid_t)value;
        else if (field >= FIRST_TIME && field <= LAST_TIME)
            info->seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        else if (field == RESIDENT)
            info->resident = (size_t)value * (size_t)sysconf(_SC_PAGESIZE);
    }
    bool found = at != NULL;
    buffer_free(&line);
    return found;
}

void for_each_process(void (*visit)(const ProcessInfo *info, void *context), void *context)
{
    DIR *all = opendir("/proc");
    if (!all)
        system_failed("/proc");
    for (const struct dirent *entry; (entry = readdir(all));) {
        ProcessInfo info;
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0 && process_info(pid, &info))
            visit(&info, context);
    }
    closedir(all);
}

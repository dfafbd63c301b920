#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/system.h"

static bool read_stat(const char *folder, pid_t id, ProcessInfo *info)
{
    /* Fields, as in proc(5). */
    enum { PARENT = 4, SESSION = 6, FIRST_TIME = 14, LAST_TIME = 17, THREADS = 20, RESIDENT = 24 };
    char path[64];
    snprintf(path, sizeof path, "%s/%d/stat", folder, id);
    SCOPED Buffer line = {0};
    char *at = read_file(path, 1024, &line) && line.data ? strrchr(line.data, ')') : NULL;
    bool found = at && strlen(at) > strlen(") S");
    if (found) {
        long long fields[RESIDENT + 1], ticks = 0;
        char state = at[2];
        at += strlen(") S");
        for (int field = PARENT; field <= RESIDENT; field++)
            fields[field] = strtoll(at, &at, 10);
        for (int field = FIRST_TIME; field <= LAST_TIME; field++)
            ticks += fields[field];
        *info = (ProcessInfo){.pid = id,
                              .parent = (pid_t)fields[PARENT],
                              .session = (pid_t)fields[SESSION],
                              .running = state == 'R' || state == 'D',
                              .threads = (size_t)fields[THREADS],
                              .seconds = (double)ticks / (double)sysconf(_SC_CLK_TCK),
                              .resident = (size_t)fields[RESIDENT] * (size_t)sysconf(_SC_PAGESIZE)};
    }
    return found;
}

static bool for_each_in(const char *folder, void (*visit)(const ProcessInfo *info, void *context), void *context)
{
    DIR *all = opendir(folder);
    if (!all)
        return false;
    for (const struct dirent *entry; (entry = readdir(all));) {
        ProcessInfo info;
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (id > 0 && read_stat(folder, id, &info))
            visit(&info, context);
    }
    closedir(all);
    return true;
}

bool process_info(pid_t pid, ProcessInfo *info)
{
    return read_stat("/proc", pid, info);
}

void for_each_process(void (*visit)(const ProcessInfo *info, void *context), void *context)
{
    if (!for_each_in("/proc", visit, context))
        system_failed("/proc");
}

static void note_if_running(const ProcessInfo *thread, void *busy)
{
    *(bool *)busy |= thread->running;
}

bool process_is_busy(const ProcessInfo *info)
{
    bool busy = info->running;
    char threads[32];
    snprintf(threads, sizeof threads, "/proc/%d/task", info->pid);
    if (!busy && info->threads > 1)
        for_each_in(threads, note_if_running, &busy);
    return busy;
}

void close_all_but(const int *kept, size_t count)
{
    DIR *open_files = opendir("/proc/self/fd");
    if (!open_files)
        _exit(1);
    for (const struct dirent *entry; (entry = readdir(open_files));) {
        int descriptor = (int)strtol(entry->d_name, NULL, 10);
        bool is_kept = *entry->d_name == '.' || descriptor == dirfd(open_files);
        for (size_t i = 0; i < count; i++)
            is_kept |= descriptor == kept[i];
        if (!is_kept)
            close(descriptor);
    }
    closedir(open_files);
}

#include "run/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/point.h"

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

size_t processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (size_t)CPU_COUNT(&allowed) : 1;
}

bool read_file(const char *path, size_t limit, Buffer *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    char chunk[1 << 14];
    ssize_t added;
    while ((added = read(descriptor, chunk, MIN(sizeof chunk, limit - contents->length))) > 0)
        put_bytes(contents, chunk, (size_t)added);
    close(descriptor);
    return added == 0;
}

bool write_all(int descriptor, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, bytes + done, length - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

bool write_file(const char *path, const char *bytes, size_t length)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return false;
    bool written = write_all(descriptor, bytes, length);
    return close(descriptor) == 0 && written;
}

Buffer path_in(const char *folder, const char *name)
{
    Buffer path = {0};
    putf(&path, "%s%s%s", folder, *folder && folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    return path;
}

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void make_folder(const char *path)
{
    if (mkdir(path, 0700) != 0 && errno != EEXIST)
        system_failed(path);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    (void)about;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static bool accept_command(const char *candidate, Buffer *path)
{
    struct stat about;
    if (stat(candidate, &about) != 0 || !S_ISREG(about.st_mode) || access(candidate, X_OK) != 0)
        return false;
    /* Links stay as they are: some programs act on the name that they are called by. */
    char *here = *candidate == '/' ? NULL : getcwd(NULL, 0);
    putf(path, "%s%s%s", here ? here : "", here ? "/" : "", candidate);
    free(here);
    return true;
}

bool find_command(const char *name, Buffer *path)
{
    if (strchr(name, '/'))
        return accept_command(name, path);
    bool found = false;
    for (const char *rest = getenv("PATH"); rest && !found; rest = strchr(rest, ':') ? strchr(rest, ':') + 1 : NULL) {
        Buffer candidate = {0};
        putf(&candidate, "%.*s/%s", (int)strcspn(rest, ":"), rest, name);
        found = accept_command(buffer_text(&candidate), path);
        buffer_free(&candidate);
    }
    return found;
}

typedef struct {
    bool (*work)(void *context, size_t index, size_t job);
    void *context;
    size_t count;
    atomic_size_t next, jobs;
    atomic_bool stopped;
} Crew;

static void *work_through(void *argument)
{
    Crew *crew = argument;
    size_t job = crew->jobs++;
    for (size_t index; !crew->stopped && (index = crew->next++) < crew->count;)
        if (!crew->work(crew->context, index, job))
            crew->stopped = true;
    return NULL;
}

size_t in_parallel(size_t jobs, size_t count, bool (*work)(void *context, size_t index, size_t job), void *context)
{
    Crew crew = {.work = work, .context = context, .count = count};
    pthread_t *threads = allocate(jobs, sizeof *threads);
    size_t helpers = 0;
    while (helpers + 1 < MIN(jobs, count) && pthread_create(&threads[helpers], NULL, work_through, &crew) == 0)
        helpers++;
    work_through(&crew);
    while (helpers > 0)
        pthread_join(threads[--helpers], NULL);
    free(threads);
    return MIN(crew.next, count);
}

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

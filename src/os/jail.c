#include "os/jail.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/securebits.h>
#include <mntent.h>
#include <sched.h>
#include <stdio.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/span.h"
#include "os/system.h"

/* The new root is built here, as this is always there and holds nothing that a program needs. */
#define ROOT "/proc/sys"

typedef enum { MAKE_FOLDER, MAKE_FILE, MAKE_LINK, MOUNT_EMPTY, BIND, MAKE_READ_ONLY } Action;

struct JailStep {
    Action action;
    char *target, *source;
    unsigned long flags;
};

typedef enum { USE_HIDE, USE_READ, USE_WRITE } Use;

typedef struct {
    char *path; /* with no link in it */
    Use use;
} JailPath;

typedef struct {
    JailPath *at;
    size_t count, capacity;
} JailPaths;

static void add_step(Jail *jail, Action action, const char *path, const char *source, unsigned long flags)
{
    Buffer target = {0};
    putf(&target, ROOT "%s", path);
    APPEND(jail->steps, jail->count, jail->capacity) = (struct JailStep){action, target.data, copy_text(source), flags};
}

/* Makes the folders and the links that lead to a path, as they are outside. */
static void add_way_to(Jail *jail, const char *path, int depth)
{
    enum { MOST_LINKS = 20 };
    SCOPED Buffer way = {0};
    struct stat about;
    for (const char *at = path; depth < MOST_LINKS && *(at += strspn(at, "/")); at += strcspn(at, "/")) {
        size_t parent = way.length;
        char link[PATH_MAX] = "";
        putf(&way, "/%.*s", (int)strcspn(at, "/"), at);
        if (lstat(way.data, &about) != 0)
            return;
        if (readlink(way.data, link, sizeof link - 1) < 0) {
            add_step(jail, S_ISDIR(about.st_mode) ? MAKE_FOLDER : MAKE_FILE, way.data, "", 0);
            continue;
        }
        add_step(jail, MAKE_LINK, way.data, link, 0);
        buffer_cut(&way, *link == '/' ? 0 : parent);
        putf(&way, "/%s%s", link, at + strcspn(at, "/"));
        add_way_to(jail, way.data, depth + 1);
        return;
    }
}

/* A mount's other flags are locked, and must be given again. */
static void add_read_only(Jail *jail, const char *path)
{
    struct statvfs about;
    if (statvfs(path, &about) == 0)
        add_step(jail, MAKE_READ_ONLY, path, "", about.f_flag & (MS_NOSUID | MS_NODEV | MS_NOEXEC));
}

static void add_place(Jail *jail, const JailPath *place, const Paths *mounts)
{
    struct stat about;
    add_way_to(jail, place->path, 0);
    if (place->use != USE_HIDE)
        add_step(jail, BIND, place->path, place->path, 0);
    else if (stat(place->path, &about) == 0)
        add_step(jail, S_ISDIR(about.st_mode) ? MOUNT_EMPTY : BIND, place->path, "/dev/null", 0);
    if (place->use == USE_READ)
        add_read_only(jail, place->path);
    for (size_t i = 0; place->use == USE_READ && i < mounts->count; i++)
        if (lies_under(mounts->at[i], place->path) && !starts_with(mounts->at[i], ROOT))
            add_read_only(jail, mounts->at[i]);
}

static void add_places(JailPaths *places, const Paths *paths, Use use)
{
    for (size_t i = 0; i < paths->count; i++) {
        char *real = realpath(paths->at[i], NULL);
        if (real)
            APPEND(places->at, places->count, places->capacity) = (JailPath){real, use};
    }
}

/* A folder goes before what is in it, and a secret before the same path when that is named. */
static int compare_places(const void *a, const void *b)
{
    const JailPath *left = a, *right = b;
    int by_path = strcmp(left->path, right->path);
    return by_path ? by_path : COMPARE(left->use, right->use);
}

/* What the nearest place around it, or the same place, makes of it; hidden if there is none. */
static Use use_around(const JailPaths *places, const JailPath *place)
{
    for (size_t i = (size_t)(place - places->at); i-- > 0;)
        if (strcmp(places->at[i].path, place->path) == 0 || lies_under(place->path, places->at[i].path))
            return places->at[i].use;
    return USE_HIDE;
}

static Paths mount_points(void)
{
    Paths mounts = {0};
    char line[2 * PATH_MAX];
    FILE *table = setmntent("/proc/self/mounts", "re");
    if (!table)
        system_failed("/proc/self/mounts");
    for (struct mntent entry; getmntent_r(table, &entry, line, sizeof line);)
        APPEND(mounts.at, mounts.count, mounts.capacity) = copy_text(entry.mnt_dir);
    endmntent(table);
    return mounts;
}

/* The rest of /proc would show other processes' command lines. */
static void add_own_process(Jail *jail)
{
    static const char *const links[][2] = {
        {"/dev/fd", "/proc/self/fd"}, {"/dev/stdin", "fd/0"}, {"/dev/stdout", "fd/1"}, {"/dev/stderr", "fd/2"}};
    add_step(jail, MAKE_FOLDER, "/dev", "", 0);
    add_step(jail, MAKE_FOLDER, "/proc", "", 0);
    add_step(jail, MAKE_FOLDER, "/proc/self", "", 0);
    add_step(jail, BIND, "/proc/self", "/proc/self", 0);
    add_read_only(jail, "/proc/self");
    for (size_t i = 0; i < COUNT_OF(links); i++)
        add_step(jail, MAKE_LINK, links[i][0], links[i][1], 0);
}

static void add_limited_view(Jail *jail, const Paths *readable, const Paths *writable)
{
    add_own_process(jail);
    for (size_t i = 0; i < readable->count + writable->count; i++)
        add_way_to(jail, i < readable->count ? readable->at[i] : writable->at[i - readable->count], 0);
    for (size_t i = 0, count = jail->count; i < count; i++)
        if (jail->steps[i].action == MOUNT_EMPTY)
            add_step(jail, MAKE_READ_ONLY, jail->steps[i].target + strlen(ROOT), "", 0);
}

Jail jail_prepare(const Paths *readable, const Paths *writable)
{
    Jail jail = {0};
    JailPaths places = {0};
    Paths mounts = mount_points();
    snprintf(jail.users, sizeof jail.users, "%1$u %1$u 1", geteuid());
    snprintf(jail.groups, sizeof jail.groups, "%1$u %1$u 1", getegid());
    add_places(&places, readable ? readable : &(Paths){(char *[]){"/"}, 1, 0}, USE_READ);
    add_places(&places, writable, USE_WRITE);
    if (readable) {
        add_places(&places, secret_paths(), USE_HIDE);
        add_step(&jail, MOUNT_EMPTY, "", "", 0);
    }
    if (places.count > 0)
        qsort(places.at, places.count, sizeof(JailPath), compare_places);
    for (size_t i = 0; i < places.count; i++) {
        Use around = use_around(&places, &places.at[i]);
        if (around != USE_WRITE && around != places.at[i].use)
            add_place(&jail, &places.at[i], &mounts);
    }
    if (readable)
        add_limited_view(&jail, readable, writable);
    for (size_t i = 0; i < places.count; i++)
        free(places.at[i].path);
    free(places.at);
    paths_free(&mounts);
    return jail;
}

/* What is made may be there already. What is shown may have gone since, as an entry of the cache can, or be out of the
 * user's own reach. */
static bool take_step(const struct JailStep *step)
{
    switch (step->action) {
    case MAKE_FOLDER:
        mkdir(step->target, 0755);
        return true;
    case MAKE_FILE:
        mknod(step->target, S_IFREG | 0444, 0);
        return true;
    case MAKE_LINK:
        return symlink(step->source, step->target) == 0 || errno == EEXIST || errno == EROFS;
    case MOUNT_EMPTY:
        return mount("tmpfs", step->target, "tmpfs", 0, "mode=755") == 0 || errno == ENOENT;
    case BIND:
        return mount(step->source, step->target, NULL, MS_BIND | MS_REC, NULL) == 0 || errno == ENOENT;
    default:
        return mount(NULL, step->target, NULL, MS_BIND | MS_REMOUNT | MS_RDONLY | step->flags, NULL) == 0 ||
               errno == ENOENT || errno == EACCES || errno == EINVAL; /* the last is for a mount under another */
    }
}

static bool write_setting(const char *path, const char *text)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool is_written = file >= 0 && write(file, text, strlen(text)) > 0;
    close(file);
    return is_written;
}

/* Even root has no capabilities once it starts the program. */
bool jail_enter(const Jail *jail)
{
    char folder[PATH_MAX] = "/";
    syscall(SYS_getcwd, folder, sizeof folder);
    if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0 || !write_setting("/proc/self/setgroups", "deny") ||
        !write_setting("/proc/self/uid_map", jail->users) || !write_setting("/proc/self/gid_map", jail->groups))
        return false;
    for (size_t i = 0; i < jail->count; i++)
        if (!take_step(&jail->steps[i]))
            return false;
    return chroot(ROOT) == 0 && (chdir(folder) == 0 || chdir("/") == 0) &&
           prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED) == 0;
}

void jail_free(Jail *jail)
{
    for (size_t i = 0; i < jail->count; i++) {
        free(jail->steps[i].target);
        free(jail->steps[i].source);
    }
    free(jail->steps);
}

#include "os/paths.h"

#include <dirent.h>
#include <glob.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/system.h"

static Paths secrets;

void keep_secret(const char *path)
{
    char *real = realpath(path, NULL);
    if (real)
        APPEND(secrets.at, secrets.count, secrets.capacity) = real;
}

const Paths *secret_paths(void)
{
    return &secrets;
}

bool lies_under(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' && path[length + 1];
}

static bool is_listed(const Paths *paths, const char *path)
{
    for (size_t i = 0; i < paths->count; i++)
        if (strcmp(paths->at[i], path) == 0)
            return true;
    return false;
}

static bool holds_a_secret(const char *folder)
{
    for (size_t i = 0; i < secrets.count; i++)
        if (lies_under(secrets.at[i], folder))
            return true;
    return false;
}

/* Links are left out, since what they lead to is judged by its own place. */
static void add_without_secrets(Paths *paths, const char *path)
{
    if (!holds_a_secret(path)) {
        APPEND(paths->at, paths->count, paths->capacity) = copy_text(path);
        return;
    }
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        SCOPED Buffer inner = path_in(path, entry->d_name);
        struct stat about;
        if (*entry->d_name != '.' && lstat(inner.data, &about) == 0 && !S_ISLNK(about.st_mode) &&
            !is_listed(&secrets, inner.data))
            add_without_secrets(paths, inner.data);
    }
    if (folder)
        closedir(folder);
}

void paths_add(Paths *paths, const char *format, ...)
{
    SCOPED Buffer path = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&path, format, arguments);
    va_end(arguments);
    char *whole = *buffer_text(&path) == '/' ? copy_text(path.data) : realpath(buffer_text(&path), NULL);
    if (whole && access(whole, F_OK) == 0 && !is_listed(paths, whole))
        APPEND(paths->at, paths->count, paths->capacity) = whole;
    else
        free(whole);
}

Paths paths_without_secrets(const Paths *paths)
{
    Paths places = {0}, parts = {0};
    for (size_t i = 0; i < paths->count; i++) {
        char *real = realpath(paths->at[i], NULL);
        if (real && !is_listed(&places, real)) {
            add_without_secrets(&parts, real);
            paths_add(&places, "%s", real);
        }
        free(real);
    }
    paths_free(&places);
    return parts;
}

void paths_add_all(Paths *paths, const Paths *more)
{
    for (size_t i = 0; i < more->count; i++)
        APPEND(paths->at, paths->count, paths->capacity) = copy_text(more->at[i]);
}

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->at[i]);
    free(paths->at);
    *paths = (Paths){0};
}

static void add_matching(Paths *paths, const char *prefix, const char *pattern)
{
    SCOPED Buffer whole = path_in(prefix, pattern);
    glob_t found;
    if (glob(whole.data, GLOB_BRACE, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            paths_add(paths, "%s", found.gl_pathv[i]);
    globfree(&found);
}

void paths_add_libraries(Paths *paths)
{
    add_matching(paths, "/", "{,usr/,usr/local/}{lib,lib64}");
    add_matching(
        paths, "/",
        "{etc/alternatives,etc/ld.so.cache,etc/localtime,dev/urandom,dev/random,sys/devices/system/cpu/online}");
}

/* A command may be a link, so both it and its target may stand in a `bin` of their own. */
static void add_around(Paths *paths, const char *command, const char *parts)
{
    char *places[] = {copy_text(command), realpath(command, NULL)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *prefix = places[i] ? dirname(dirname(places[i])) : "/usr";
        if (strcmp(prefix, "/usr") != 0 && strcmp(prefix, "/") != 0)
            add_matching(paths, prefix, parts);
        free(places[i]);
    }
}

void paths_add_compiler_libraries(Paths *paths, const char *command)
{
    add_around(paths, command, "{lib,lib64}");
}

void paths_add_compiler(Paths *paths, const char *command)
{
    /* The last of these is where a compiler with a system root of its own keeps it. */
    static const char parts[] = "{bin,include,lib,lib64,libexec,*-linux-gnu}";
    paths_add(paths, "/bin");
    paths_add(paths, "%s", command);
    add_matching(paths, "/{usr,usr/local}", parts);
    add_around(paths, command, parts);
}

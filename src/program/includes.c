/* A problem's programs may include files of their folder that it does not list, such as table.txt. What is cached of
 * them must change when those do. */
#include <fcntl.h>

#include "os/staging.h"
#include "program/program.h"

static void follow(const char *top, const char *path, const Buffer *text, int depth, Buffer *out)
{
    enum { DEEPEST = 8, MOST_BYTES = 16 * MEGABYTE };
    SCOPED Buffer folder = parent_of(path);
    for (const char *at = buffer_text(text);
         depth < DEEPEST && out->length < MOST_BYTES && (at = strstr(at, "include"));) {
        at += strlen("include");
        at += strspn(at, " \t");
        SCOPED Buffer name = {0}, contents = {0};
        if (*at != '"')
            continue;
        putf(&name, "%s/%.*s", at[1] == '/' ? "" : folder.data, (int)strcspn(at + 1, "\"\n"), at + 1);
        SCOPED Buffer real = final_path(name.data);
        if (!starts_with(real.data, top) || !read_plain_file(AT_FDCWD, real.data, MOST_BYTES, &contents))
            continue;
        put_bytes(out, buffer_text(&contents), contents.length);
        follow(top, real.data, &contents, depth + 1, out);
    }
}

void put_included_files(const Folder *folder, const File *file, Buffer *out)
{
    if (folder->is_built_in || !has_ending(file->name, SOURCE_ENDINGS) || has_ending(file->name, ".py"))
        return;
    SCOPED Buffer path = path_in(folder->path, file->name), any = path_in(folder->path, "*"),
                  top = final_path(any.data);
    buffer_cut(&top, top.length - strlen("*"));
    follow(top.data, path.data, &file->contents, 0, out);
}

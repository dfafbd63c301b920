/* The pictures of a coach's statement. */
#include "exchange/package.h"

/* HUSTOJ puts the pictures of all of a package's problems in one folder. */
Buffer picture_name(const Problem *problem, size_t index)
{
    const Folder *folder = &problem->folder;
    Buffer name = {0};
    if (has_ending(folder->files[index].name, PICTURE_ENDINGS " .pdf"))
        putf(&name, "picture%zu-%s%s", index + 1, problem->stem, strrchr(folder->files[index].name, '.'));
    for (size_t i = 0; i < name.length; i++)
        name.data[i] = (char)tolower(name.data[i]);
    return name;
}

const File *attached_file(const Problem *problem, const char *address)
{
    SCOPED Buffer name = {0};
    put_address_as_path(address, &name);
    return has_ending(buffer_text(&name), PICTURE_ENDINGS " .pdf") ? folder_file(&problem->folder, name.data) : NULL;
}

static bool find_plain_name(void *context, const char *name, Buffer *address)
{
    const Problem *problem = context;
    const File *file = attached_file(problem, name);
    if (file)
        *address = picture_name(problem, (size_t)(file - problem->folder.files));
    return file != NULL;
}

Addresses plain_addresses(const Problem *problem)
{
    return (Addresses){find_plain_name, (void *)problem};
}

void replace_in(Buffer *text, const char *old, const char *new)
{
    Buffer changed = {0};
    put_replacing(&changed, buffer_text(text), old, new);
    buffer_free(text);
    *text = changed;
}

void put_with_pictures(const Problem *problem, const char *markdown, const char *prefix, Buffer *out)
{
    const Folder *folder = &problem->folder;
    static const char *const openings[][2] = {
        {"](", "]("}, {"](./", "]("}, {"src=\"", "src=\""}, {"src=\"./", "src=\""}, {"href=\"", "href=\""}};
    SCOPED Buffer text = {0};
    put(&text, markdown);
    for (size_t i = 0; i < folder->count; i++) {
        SCOPED Buffer name = picture_name(problem, i);
        for (size_t form = 0; name.length > 0 && form < COUNT_OF(openings); form++) {
            SCOPED Buffer old = {0}, new = {0};
            putf(&old, "%s%s", openings[form][0], folder->files[i].name);
            putf(&new, "%s%s%s", openings[form][1], prefix, name.data);
            replace_in(&text, old.data, new.data);
        }
    }
    put(out, buffer_text(&text));
}

void package_add_pictures(Package *package, const char *folder)
{
    const Folder *source = &package->task.problem->folder;
    for (size_t i = 0; i < source->count; i++) {
        SCOPED Buffer name = picture_name(package->task.problem, i);
        if (name.length > 0)
            put_bytes(package_add(package, "%s%s", folder, name.data), source->files[i].contents.data,
                      source->files[i].contents.length);
    }
}

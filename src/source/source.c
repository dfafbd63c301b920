#include "source/source.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "os/system.h"

SourceLanguage language_of(const char *path)
{
    static const struct {
        const char *ending;
        SourceLanguage language;
    } known[] = {{".c", LANGUAGE_C},
                 {".cpp", LANGUAGE_CPP},
                 {".cc", LANGUAGE_CPP},
                 {".cxx", LANGUAGE_CPP},
                 {".py", LANGUAGE_PYTHON}};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(known); i++)
        if (strcasecmp(ending, known[i].ending) == 0)
            return known[i].language;
    return LANGUAGES;
}

/* GCC and Python both take a carriage return by itself for a line end, so line numbers must too. */
Source source_from(const char *path, const Buffer *text)
{
    Source source = {.path = path, .language = language_of(path)};
    put_bytes(&source.text, text->data, text->length);
    for (size_t i = 0; i < text->length; i++)
        if (text->data[i] == '\r' && text->data[i + 1] != '\n')
            source.text.data[i] = '\n';
    return source;
}

static bool names_header(const Source *source, const char *name)
{
    bool is_named = strstr(buffer_text(&source->text), name) != NULL;
    for (size_t i = 0; i < source->headers.count && !is_named; i++)
        is_named = strstr(source->headers.files[i].contents.data, name) != NULL;
    return is_named;
}

static int is_header(const struct dirent *entry)
{
    return has_ending(entry->d_name, HEADER_ENDINGS);
}

/* One header may name another, so this goes round until it finds no more. */
static void read_headers(Source *source)
{
    enum { MOST_HEADERS = 100 };
    SCOPED Buffer home = {0};
    putf(&home, "%.*s.", (int)(file_name_of(source->path) - source->path), source->path);
    struct dirent **entries;
    int count = scandir(home.data, &entries, is_header, alphasort);
    for (int i = 0; i < count && source->headers.count < MOST_HEADERS; i++) {
        if (!entries[i] || !names_header(source, entries[i]->d_name))
            continue;
        Buffer path = path_in(home.data, entries[i]->d_name), contents = {0};
        if (read_plain_file(AT_FDCWD, path.data, MEGABYTE, &contents))
            folder_add(&source->headers, entries[i]->d_name, contents);
        buffer_free(&path);
        free(entries[i]);
        entries[i] = NULL;
        i = -1;
    }
    for (int i = 0; i < count; i++)
        free(entries[i]);
    if (count >= 0)
        free(entries);
}

bool source_read(Source *source, const char *path)
{
    *source = (Source){.path = path, .language = language_of(path)};
    struct stat about;
    SCOPED Buffer text = {0};
    if (stat(path, &about) != 0)
        return false;
    if (!S_ISREG(about.st_mode))
        errno = S_ISDIR(about.st_mode) ? EISDIR : EINVAL;
    else if (about.st_size > MEGABYTE)
        errno = EFBIG;
    else if (read_file(path, MEGABYTE, &text)) {
        *source = source_from(path, &text);
        read_headers(source);
        return true;
    }
    return false;
}

void source_free(Source *source)
{
    buffer_free(&source->text);
    folder_free(&source->headers);
}

bool is_blank(const Buffer *text)
{
    const char *start = after_bom(buffer_text(text));
    return start + strspn(start, " \t\r\n") == span_of(text).end;
}

bool includes_all_headers(const Source *source)
{
    return source->language == LANGUAGE_CPP && strstr(buffer_text(&source->text), "bits/stdc++.h");
}

int line_of_array(const Source *source, const char *name)
{
    Tokens tokens = tokens_read(&source->text, source->language);
    const Token *token = tokens.first;
    while (token < tokens.end && !(is(token, name) && is(token + 1, "[")))
        token++;
    int line = token->line;
    tokens_free(&tokens);
    return line;
}

/* Only the last part of a path is compared, since a string spells a backslash in more than one way. */
int line_of_file_name(const Source *source, const char *name)
{
    const char *last_part = name + strlen(name);
    while (last_part > name && (unsigned char)last_part[-1] >= ' ' && !strchr("/\\", last_part[-1]))
        last_part--;
    size_t length = strlen(last_part);
    Tokens tokens = tokens_read(&source->text, source->language);
    int found = 0, lines = 0;
    for (const Token *token = tokens.first; token < tokens.end && length > 0; token++) {
        if (*token->text.at == '"' && span_length(token->text) >= length + 2 &&
            memcmp(token->text.end - 1 - length, last_part, length) == 0) {
            lines += token->line != found;
            found = token->line;
        }
    }
    tokens_free(&tokens);
    return lines == 1 ? found : 0;
}

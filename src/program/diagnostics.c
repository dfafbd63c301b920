#include "program/diagnostics.h"

#include <stdio.h>

void copy_until(char *into, size_t size, const char *text, const char *stop)
{
    size_t length = strcspn(text, "\n");
    const char *cut = memmem(text, length, stop, strlen(stop));
    snprintf(into, size, "%.*s", (int)(cut ? (size_t)(cut - text) : length), text);
}

int line_named(const char *text, const char *within, const char *name)
{
    while (within > text && within[-1] != '\n')
        within--;
    for (const char *at = within; (at = strstr(at, name)); at++) {
        const char *after = at + strlen(name);
        if ((at == within || strchr("/ \n", at[-1])) && after[0] == ':' && isdigit((unsigned char)after[1]))
            return (int)strtol(after + 1, NULL, 10);
    }
    return 0;
}

bool next_warning(const Buffer *message, const char *name, const char **at, Diagnostic *warning)
{
    const char *text = buffer_text(message);
    *at = strstr(*at ? *at + 1 : text, "warning: ");
    if (!*at)
        return false;
    copy_until(warning->message, sizeof warning->message, *at + strlen("warning: "), " [-W");
    warning->line = line_named(text, *at, name);
    return true;
}

bool read_first_error(const Buffer *message, const char *name, Diagnostic *error)
{
    const char *text = buffer_text(message), *found = strstr(text, "undefined reference"),
               *line = strstr(text, "\", line ");
    error->line = 0;
    if (line && (found = strstr(line, "Error: "))) {
        error->line = (int)strtol(line + strlen("\", line "), NULL, 10);
        while (found > line && found[-1] != '\n')
            found--;
    } else if (!found && (found = strstr(text, " error: "))) {
        error->line = line_named(text, found, name);
        found += strlen(" error: ");
    }
    if (found)
        copy_until(error->message, sizeof error->message, found, "\n");
    return found != NULL;
}

bool read_compiler_warning(const Buffer *message, const char *name, const char *words, Diagnostic *warning)
{
    Diagnostic candidate;
    for (const char *at = NULL; next_warning(message, name, &at, &candidate);) {
        if (memmem(at, strcspn(at, "\n"), words, strlen(words))) {
            *warning = candidate;
            return true;
        }
    }
    return false;
}

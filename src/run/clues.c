#include "run/clues.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The end of the comment or quotation at `at`, or `at` itself if none starts there. */
static const char *past_free_text(const char *at, bool is_python)
{
    const char *closer = starts_with(at, is_python ? "#" : "//") ? "\n"
                         : !is_python && starts_with(at, "/*")   ? "*/"
                                                                 : NULL;
    if (is_python && (starts_with(at, "\"\"\"") || starts_with(at, "'''")))
        closer = *at == '"' ? "\"\"\"" : "'''";
    if (closer) {
        const char *end = strstr(at + strlen(closer), closer);
        return end ? end + strlen(closer) : at + strlen(at);
    }
    if (*at != '"' && *at != '\'')
        return at;
    const char *end = at + 1;
    while (*end && *end != *at && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return end + (*end != '\0');
}

/* Han letters are legal in names, so only punctuation counts: the UTF-8 blocks that hold it, then the GBK ones. */
static bool is_wide_punctuation(const char *at)
{
    static const char *const leads[] = {"\xEF\xBC", "\xEF\xBD", "\xE3\x80", "\xE2\x80", "\xC2\xA0"};
    for (size_t i = 0; i < COUNT_OF(leads); i++)
        if (starts_with(at, leads[i]))
            return true;
    return (*at == '\xA1' || *at == '\xA3') && (at[-1] & 0x80) == 0;
}

static Slip slip_at(SlipKind kind, const char *text, const char *at)
{
    Slip slip = {kind, 1};
    for (; text < at; text++)
        slip.line += *text == '\n';
    return slip;
}

Slip find_slip(const Buffer *source, bool is_python, const char *compiler_message)
{
    const char *text = buffer_text(source);
    if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
        return (Slip){SLIP_UTF16, 1};
    Slip found = {SLIP_NONE, 0};
    for (const char *at = text, *next; *at; at = next > at ? next : at + 1) {
        next = past_free_text(at, is_python);
        if (starts_with(at, "```"))
            return slip_at(SLIP_FENCE, text, at);
        if (found.kind == SLIP_NONE && at > text && is_wide_punctuation(at))
            found = slip_at(SLIP_FULL_WIDTH, text, at);
    }
    if (strcasestr(compiler_message, "windows.h: No such file") ||
        strcasestr(compiler_message, "conio.h: No such file"))
        return (Slip){SLIP_WINDOWS_HEADER, 0};
    return found;
}

static void take_message(Evidence *evidence, const char *text, const char *stop)
{
    const char *cut = strstr(text, stop);
    size_t length = strcspn(text, "\n");
    snprintf(evidence->message, sizeof evidence->message, "%.*s",
             (int)(cut ? MIN(length, (size_t)(cut - text)) : length), text);
}

/* The first "name:LINE" from the start of the line that holds `within`. */
static int line_named(const char *text, const char *within, const char *name)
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

/* Debug text may come first, and may hold NUL. */
static const char *find_in(const Buffer *buffer, const char *part)
{
    return memmem(buffer_text(buffer), buffer->length, part, strlen(part));
}

bool read_sanitizer_report(const Buffer *complaints, const char *name, Evidence *evidence)
{
    static const char undefined[] = ": runtime error: ", address[] = "ERROR: AddressSanitizer: ";
    /* These say only that this build needs more room than the judge's. */
    static const char *const no_fault[] = {"stack-overflow", "out of memory", "out-of-memory",
                                           "requested allocation size", "allocator is out"};
    const char *found = find_in(complaints, undefined), *message = found ? found + strlen(undefined) : NULL;
    if (!found && (found = find_in(complaints, address)))
        message = found + strlen(address);
    for (size_t i = 0; found && i < COUNT_OF(no_fault); i++)
        found = starts_with(message, no_fault[i]) ? NULL : found;
    if (!found)
        return false;
    take_message(evidence, message, starts_with(found, address) ? " on " : "\n");
    evidence->line = line_named(buffer_text(complaints), found, name);
    return true;
}

bool read_traceback(const Buffer *complaints, Evidence *evidence)
{
    static const char frame[] = "program.py\", line ";
    const char *text = find_in(complaints, "Traceback (most recent call last):");
    if (!text)
        return false;
    evidence->line = 0;
    for (const char *at = text; (at = strstr(at, frame)); at++)
        evidence->line = (int)strtol(at + strlen(frame), NULL, 10);
    const char *last = text + strlen(text) - 1;
    while (last > text && last[-1] != '\n')
        last--;
    take_message(evidence, last, "\n");
    return true;
}

bool read_unset_variable_warning(const char *compiler_message, const char *name, Evidence *evidence)
{
    for (const char *at = compiler_message; (at = strstr(at, "warning: ")); at++) {
        take_message(evidence, at + strlen("warning: "), " [-W");
        evidence->line = line_named(compiler_message, at, name);
        if (strstr(evidence->message, "used uninitialized"))
            return true;
    }
    return false;
}

#define UNSET                                                           \
    {                                                                   \
        "变量可能没有赋初值", "a variable may be used before it is set" \
    }

const Text *evidence_meaning(const Evidence *evidence)
{
    static const struct {
        const char *sign;
        Text meaning;
    } known[] = {
        {"-16843010", UNSET}, /* the patterns that fill unset variables and fresh memory, as int, long long and bool */
        {"-1094795586", UNSET},
        {"-72340172838076674", UNSET},
        {"-4702111234474983746", UNSET},
        {"load of value", UNSET},
        {"SEGV",
         {"访问了不属于程序的内存，例如 scanf 漏写了 &",
          "memory that is not the program's is used, as when scanf lacks an &"}},
        {"out of bounds", {"数组下标越界", "an index is outside its array"}},
        {"-buffer-", {"访问了数组之外的内存", "memory outside an array is used"}},
        {"IndexError", {"下标越界", "an index is outside its list"}},
        {"signed integer overflow", {"整数溢出", "a number is too large for its type"}},
        {"by zero", {"除以了 0", "a division by zero"}},
        {"without returning a value", {"函数没有 return 就结束了", "a function ends without a return"}},
        {"uninitialized", UNSET},
        {"null pointer", {"用到了空指针", "a null pointer is used"}},
        {"RecursionError", {"递归太深", "the recursion is too deep"}},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (strstr(evidence->message, known[i].sign))
            return &known[i].meaning;
    return NULL;
}

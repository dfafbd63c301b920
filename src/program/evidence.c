#include "program/evidence.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "program/diagnostics.h"

/* The first that fits decides. */
static const struct {
    const char *sign;
    FaultKind kind;
} SIGNS[] = {
    {"IndexError", FAULT_LIST_INDEX},
    {"RecursionError", FAULT_RECURSION},
    {"ZeroDivisionError", FAULT_ZERO_DIVISION},
    {"EOFError", FAULT_INPUT_ENDED},
    {"invalid literal for int", FAULT_NOT_AN_INTEGER},
    {"values to unpack", FAULT_UNPACKING},
    {"Exceeds the limit", FAULT_TOO_MANY_DIGITS},
    {"NameError", FAULT_UNKNOWN_NAME},
    {"UnboundLocalError", FAULT_UNBOUND_LOCAL},
    {"KeyError", FAULT_MISSING_KEY},
    {"TypeError", FAULT_WRONG_TYPE},
    {"AttributeError", FAULT_WRONG_TYPE},
    {"Error: ", FAULT_OTHER},
    /* The patterns that fill unset variables and fresh memory, as int, long long and bool. */
    {"-16843010", FAULT_UNSET},
    {"-1094795586", FAULT_UNSET},
    {"-72340172838076674", FAULT_UNSET},
    {"-4702111234474983746", FAULT_UNSET},
    {"load of value 254,", FAULT_UNSET},
    {"load of value 190,", FAULT_UNSET},
    {" out of bounds for type", FAULT_INDEX},
    {"not a valid value for type", FAULT_BAD_BOOL},
    {"SEGV", FAULT_WILD_ADDRESS},
    {"ABRT", FAULT_ABORT},
    {"FPE", FAULT_DIVISION},
    {"size()' failed", FAULT_OUTSIDE_CONTAINER},
    {"empty()' failed", FAULT_EMPTY_CONTAINER},
    {"heap-buffer-", FAULT_OUTSIDE_HEAP},
    {"-buffer-", FAULT_OUTSIDE_ARRAY},
    {"insufficient space", FAULT_OUTSIDE_ARRAY},
    {"use-after-", FAULT_FREED_MEMORY},
    {"param-overlap", FAULT_OVERLAP},
    {"negative-size", FAULT_NEGATIVE_SIZE},
    {" be represented in type", FAULT_OVERFLOW},
    {"left shift of negative", FAULT_NEGATIVE_SHIFT},
    {"shift", FAULT_LONG_SHIFT},
    {"by zero", FAULT_DIVISION},
    {"without returning a value", FAULT_NO_RETURN},
    {"null pointer", FAULT_NULL_POINTER},
};

/* "index 400 out of bounds for type 'int [400][400]'" */
static void read_index(Evidence *evidence)
{
    const char *bracket = strchr(evidence->message, '[');
    evidence->index = strtoll(evidence->message + strlen("index "), NULL, 10);
    evidence->bound = bracket ? strtoll(bracket + 1, NULL, 10) : 0;
    for (; bracket; bracket = strchr(bracket + 1, '['))
        evidence->dimensions++;
}

/* "signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'" */
static void read_overflow(Evidence *evidence)
{
    static const char opening[] = "signed integer overflow: ";
    const char *type = strstr(evidence->message, " in type");
    if (strstr(type, "__int128"))
        evidence->type = INTEGER_128;
    else if (strstr(type, "long"))
        evidence->type = INTEGER_64;
    else if (strstr(type, "'int'"))
        evidence->type = INTEGER_32;
    if (starts_with(evidence->message, opening) && !strstr(evidence->message, "0x"))
        copy_until(evidence->subject, sizeof evidence->subject, evidence->message + strlen(opening), " cannot");
}

static Evidence evidence_from(const char *message, const char *stop, int line)
{
    Evidence evidence = {.line = line};
    copy_until(evidence.message, sizeof evidence.message, message, stop);
    size_t sign = 0;
    while (sign < COUNT_OF(SIGNS) && !strstr(evidence.message, SIGNS[sign].sign))
        sign++;
    evidence.kind = sign < COUNT_OF(SIGNS) ? SIGNS[sign].kind : FAULT_OTHER;
    if (evidence.kind == FAULT_INDEX)
        read_index(&evidence);
    if (evidence.kind == FAULT_OVERFLOW)
        read_overflow(&evidence);
    return evidence;
}

/* Debug text may come first, and may hold NUL. */
static const char *find_in(const Buffer *buffer, const char *part)
{
    return memmem(buffer_text(buffer), buffer->length, part, strlen(part));
}

/* The library's own check, which newer versions make without being asked: "...: Assertion '__n < size()' failed." */
static const char *find_library_assertion(const Buffer *errors)
{
    const char *found = find_in(errors, "Assertion '");
    return found && find_in(errors, "/c++/") ? found : NULL;
}

/* A run may go on after an overflow, so the first report of anything else is preferred. */
static bool read_undefined_behaviour(const Buffer *errors, const char *name, Evidence *evidence)
{
    static const char mark[] = ": runtime error: ";
    bool is_found = false;
    for (const char *at = find_in(errors, mark); at; at = strstr(at + 1, mark)) {
        Evidence next = evidence_from(at + strlen(mark), "\n", line_named(buffer_text(errors), at, name));
        if (!is_found || (is_overflow(evidence) && !is_overflow(&next)))
            *evidence = next;
        is_found = true;
    }
    return is_found;
}

static bool read_memory_fault(const Buffer *errors, const char *name, Evidence *evidence)
{
    static const char mark[] = "ERROR: AddressSanitizer: ";
    /* These say only that this build needs more room than the judge's. */
    static const char *const no_fault[] = {"stack-overflow", "out of memory", "out-of-memory",
                                           "requested allocation size", "allocator is out"};
    const char *found = find_library_assertion(errors);
    if (found) {
        *evidence = evidence_from(found, "\n", line_named(buffer_text(errors), found, name));
        return true;
    }
    found = find_in(errors, mark);
    for (size_t i = 0; found && i < COUNT_OF(no_fault); i++)
        if (starts_with(found + strlen(mark), no_fault[i]))
            return false;
    if (found)
        *evidence = evidence_from(found + strlen(mark), " on ", line_named(buffer_text(errors), found, name));
    return found != NULL;
}

/* "qipan: unset LINE NAME", from a source that source/unset.c has rewritten. */
static bool read_unset_use(const Buffer *errors, Evidence *evidence)
{
    static const char mark[] = "\nqipan: unset ";
    const char *found = find_in(errors, mark);
    char *name;
    if (!found)
        return false;
    *evidence = (Evidence){.kind = FAULT_UNSET, .line = (int)strtol(found + strlen(mark), &name, 10)};
    copy_until(evidence->subject, sizeof evidence->subject, name + (*name == ' '), "\n");
    snprintf(evidence->message, sizeof evidence->message, "%s is read before it is set", evidence->subject);
    return true;
}

bool read_sanitizer_report(const Buffer *errors, const char *name, bool has_failed, Evidence *evidence)
{
    bool is_found = read_undefined_behaviour(errors, name, evidence) &&
                    (has_failed || is_overflow(evidence) || evidence->kind == FAULT_UNSET);
    if (has_failed && (!is_found || is_overflow(evidence)))
        is_found |= read_memory_fault(errors, name, evidence);
    if (!is_found || is_overflow(evidence) || evidence->kind == FAULT_UNSET)
        is_found |= read_unset_use(errors, evidence);
    return is_found;
}

bool read_traceback(const Buffer *errors, Evidence *evidence)
{
    static const char frame[] = "program.py\", line ";
    const char *text = find_in(errors, "Traceback (most recent call last):");
    if (!text)
        return false;
    int line = 0;
    for (const char *at = text; (at = strstr(at, frame)); at++)
        line = (int)strtol(at + strlen(frame), NULL, 10);
    const char *last = text + strlen(text) - 1;
    while (last > text && last[-1] != '\n')
        last--;
    *evidence = evidence_from(last, "\n", line);
    return true;
}

static void read_failed_open(const Buffer *errors, const char *report, const char *exception, Diagnostic *file)
{
    const char *found = find_in(errors, report);
    Evidence raised;
    if (found) {
        copy_until(file->message, sizeof file->message, found + strlen(report), "\n");
    } else if (read_traceback(errors, &raised) && starts_with(raised.message, exception) &&
               (found = strstr(raised.message, ": '"))) {
        copy_until(file->message, sizeof file->message, found + strlen(": '"), "'");
        file->line = raised.line;
    }
}

void read_failed_opens(const Buffer *errors, FileUse *files)
{
    read_failed_open(errors, "\nqipan: cannot read ", "FileNotFoundError", &files->failed_read);
    read_failed_open(errors, "\nqipan: cannot write ", "PermissionError", &files->failed_write);
    /* Python says the same of a file that is there and may not be read. */
    if (!find_in(errors, "\nqipan: cannot write ") && *files->failed_write.message == '/' &&
        access(files->failed_write.message, F_OK) == 0)
        files->failed_write = (Diagnostic){.line = 0};
}

bool failed_an_assertion(const Buffer *errors)
{
    bool by_allocator = find_in(errors, "malloc.c:") || find_in(errors, "Fatal glibc error");
    return (find_in(errors, ": Assertion `") && !by_allocator) || find_in(errors, "\nAssertionError");
}

bool ran_out_of_memory(const Buffer *errors)
{
    return find_in(errors, "instance of 'std::bad_alloc'") || find_in(errors, "MemoryError\n");
}

/* The end of a stand-alone checker, which builds as C and as C++. Each kind of judge calls a checker in its own way. */
#include <stdio.h>
#include <stdlib.h>

#include "base/compare.h"

#ifndef MODE
#define MODE COMPARE_LINES
#define TOLERANCE 0
#define OPTIONS 0
#endif

static const Comparison COMPARISON = {MODE, TOLERANCE, OPTIONS};

enum { BROKEN = 3 };

static Span read_all(FILE *file)
{
    size_t length = 0, room = 1 << 16;
    char *text = (char *)malloc(room);
    while (file && text && (length += fread(text + length, 1, room - length, file)) == room)
        text = (char *)realloc(text, room *= 2);
    if (!file || !text)
        exit(BROKEN);
    Span all = {text, text + length};
    return all;
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return BROKEN;
#if defined(FOR_ICPC) /* INPUT ANSWER FEEDBACK < OUTPUT */
    return outputs_match(COMPARISON, read_all(stdin), read_all(fopen(argv[2], "rb"))) ? 42 : 43;
#elif defined(FOR_HUSTOJ) /* INPUT ANSWER OUTPUT */
    return outputs_match(COMPARISON, read_all(fopen(argv[3], "rb")), read_all(fopen(argv[2], "rb"))) ? 0 : 1;
#else                     /* INPUT OUTPUT ANSWER, with testlib's words on standard error */
    bool right = outputs_match(COMPARISON, read_all(fopen(argv[2], "rb")), read_all(fopen(argv[3], "rb")));
    fputs(right ? "ok the output is right\n" : "wrong answer the output differs\n", stderr);
    return right ? 0 : 1;
#endif
}

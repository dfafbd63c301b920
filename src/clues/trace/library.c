#include "clues/trace/library.h"

#include <fnmatch.h>
#include <stddef.h>

#include "base/macros.h"
#include "program/stub/recorder.h"

enum {
    WRITES = CALL_CHANGES_MEMORY,
    PRINTS = CALL_USES_STREAMS,
    READS = CALL_CHANGES_MEMORY | CALL_USES_STREAMS,
    INSERTS = PRINTS | CALL_ON_OSTREAM,
    EXTRACTS = READS | CALL_ON_ISTREAM
};

/* C++ names are as the Itanium ABI mangles them: ix is [], ls is <<, rs is >>, So is ostream and Si is istream. */
#define SEQUENCE "_ZN?(K)St@(6vector|5deque|5array|5queue|5stack|14priority_queue|7__cxx1112basic_string)I*"

static const struct {
    const char *pattern;
    Callee callee;
} FUNCTIONS[] = {
    {"__ubsan_handle_out_of_bounds", {DOES_STRAY, 1, 0}},
    {"printf", {DOES_PRINT_FORMAT, 0, PRINTS}},
    {"fprintf", {DOES_PRINT_FORMAT, 1, PRINTS}},
    {"?(_IO_|f)putc?(har)?(_unlocked)", {DOES_PRINT_VALUE, 0, PRINTS}},
    {"?(f)puts", {DOES_PRINT_TEXT, 0, PRINTS}},
    {"_ZNSolsE[df]", {DOES_PRINT_REAL, 0, INSERTS}},
    {"@(_ZNSolsE[bstijlmxy]|_ZNSo3putEc|_ZStlsISt11char_traits*_[ach])", {DOES_PRINT_VALUE, 1, INSERTS | WRITES}},
    {"_ZStlsI*@(_PK[ach]|basic_string*)", {DOES_PRINT_TEXT, 1, INSERTS | WRITES}},
    {"_ZNSo*", {DOES_UNKNOWN, 0, INSERTS | WRITES}},
    {"?(__isoc??_)scanf", {DOES_SCAN_FORMAT, 0, READS}},
    {"?(__isoc??_)[fs]scanf", {DOES_SCAN_FORMAT, 1, READS}},
    {"@(_ZNSirsER?|_ZStrsIc*basic_istream*|_ZSt7getlineI*|_ZNSi3getERc)", {DOES_SCAN_VALUE, 1, EXTRACTS}},
    {"_ZNSi*", {DOES_UNKNOWN, 0, EXTRACTS}},
    {"?(_IO_|f)getc?(har)?(_unlocked)", {DOES_LOOK, 0, READS}},
    {"memset", {DOES_FILL_BYTES, 0, WRITES}},
    {"mem@(cpy|move)", {DOES_COPY_BYTES, 0, WRITES}},
    {"_ZSt@(4fill|4iota|4sort|11stable_sort|7reverse|6unique|16next_permutation|16prev_permutation)I@(P|N9__gnu_cxx17__normal)*",
     {DOES_CHANGE_RANGE, 0, WRITES}},
    {"_ZSt4swapI*", {DOES_SWAP, 0, WRITES}},
    {"_ZNSt@(6vector|5deque|5queue|5stack)I*E@(9push_back|4push)E*", {DOES_APPEND, 0, WRITES}},
    {"@(malloc|_Zn[aw]m)", {DOES_ALLOCATE, 1, WRITES}},
    {"calloc", {DOES_ALLOCATE, 2, WRITES}},
    {"realloc", {DOES_REALLOCATE, 0, WRITES}},
    {"@(free|_Zd[al]Pv*)", {DOES_FREE, 0, WRITES}},
    {"_ZN*D[12]Ev", {DOES_DESTROY, 0, WRITES}},
    {"_ZSt3m@(ax|in)I?ERK*", {DOES_COMPARE, 0, 0}},
    {"@(?(l|ll)abs|to@(low|upp)er|is@(digit|alpha|alnum|lower|upper|space)|_ZSt3abs[lx]|_ZSt+([0-9])@(sqrt|log|log2|log10)I[ilx]E*)",
     {DOES_WORK_OUT, 1, 0}},
    {"_ZSt@(5__gcd|3gcd|3pow)I+([ilx])E*", {DOES_WORK_OUT, 2, 0}},
    {"@(@(sqrt|floor|ceil|round|fabs|log|log2|log10|exp|sin|cos|tan)?(f)|_ZSt3abs[df])", {DOES_WORK_OUT_REAL, 1, 0}},
    {"@(pow|fmod|fmax|fmin|hypot)?(f)", {DOES_WORK_OUT_REAL, 2, 0}},
    {"@(strlen|ato[ifl])", {DOES_READ_TEXT, 0, 0}},
    {"@(str@(cmp|ncmp|chr|str)|memcmp)", {DOES_LOOK, 0, 0}},
    {"_ZNSt6vectorIb*", {DOES_UNKNOWN, 0, WRITES}},
    {"_ZN?(K)St5dequeI*E@(5begin|3end)Ev", {DOES_UNKNOWN, 0, WRITES}},
    {SEQUENCE "E@(ixEm|2atEm|4sizeEv|6lengthEv|5emptyEv|5frontEv|4backEv|3topEv|5beginEv|3endEv|5c_strEv)",
     {DOES_LOOK, 0, 0}},
    {"_ZNK9__gnu_cxx17__normal_iteratorI*E@(deEv|ptEv|plEl|miEl)", {DOES_LOOK, 0, 0}},
    {"_ZSt@(11max_element|11min_element|11lower_bound|11upper_bound|10accumulate|4find|5count)I*",
     {DOES_LOOK, 0, READS}},
};

Callee library_function(const char *symbol)
{
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (fnmatch(FUNCTIONS[i].pattern, symbol, FNM_EXTMATCH) == 0)
            return FUNCTIONS[i].callee;
    return (Callee){DOES_UNKNOWN, 0, READS};
}

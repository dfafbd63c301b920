/* Reading the names that pupils give their files and folders. */
#ifndef CLASS_NAMES_H
#define CLASS_NAMES_H

#include "class/class.h"

#define OTHER_LANGUAGE_ENDINGS ".pas .pp .java .cs .go .rs .js .kt .sb3"

/* Also for pawn.cpp.txt, which Notepad makes unseen, and for the names that Hydro exports. */
SourceLanguage language_of_handed(const char *name);

/* Without the endings of a source, a text, a zip and the like. */
Span stem_of(Span name);

/* Without what a browser or Windows adds to a second copy, as in 张三(1) and 张三 - 副本. */
Span without_copy_marks(Span name);

/* The U12 of Hydro's U12_P7_R1_S1@100.cc, or an empty span. */
Span hydro_user(Span name);

/* Where `word` stands in the text, in any letter case, and not as a part of a longer word or number. Empty if nowhere.
 */
Span find_word(Span text, Span word);

typedef struct {
    unsigned problems;    /* bit i: it names the class's problem i */
    const Problem *other; /* or, failing those, a built-in one that is not set; or null */
    Buffer rest;          /* without those names and such words as "homework"; the caller frees it */
} Mention;

/* One part of a path. */
typedef struct {
    Span text; /* without a file's endings */
    bool is_folder;
    bool may_be_pupil; /* so Knight may be a surname */
} PathPart;

Mention find_problem_names(const Class *class, PathPart part);

enum { SEVERAL = -3 };

/* The index of the roster's pupil whose name or number is in the text; or NOBODY, or SEVERAL. A short number counts
 * only as the whole text, and only with `short_numbers`. */
int find_pupil_name(const Class *class, Span text, bool short_numbers);

#endif

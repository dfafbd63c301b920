/* A problem as a judge imports it. Each format is one file here; docs/judges.md says what its importer needs. */
#ifndef EXCHANGE_PACKAGE_H
#define EXCHANGE_PACKAGE_H

#include "markup/document.h"
#include "problem/statement.h"
#include "problem/suite.h"

typedef struct {
    Buffer name, data;
} Entry;

typedef struct {
    Task task;
    const Suite *suite;
    const char *solution; /* a right program that suits the package's input and output, or null */
    Lang lang;
    const char *unfit; /* a part of an FPS file that XML cannot hold, or null */
    Entry *entries;
    size_t count, capacity;
} Package;

/* Adds a file and returns its contents to fill in, valid until the next is added. */
Buffer *package_add(Package *package, const char *format, ...) PRINTF(2, 3);

/* Adds FOLDERpawn01.in and FOLDERpawn01.ENDING, and so on. */
void package_add_tests(Package *package, const char *folder, const char *ending);

/* "pawn01", in a buffer for the caller to free. */
Buffer test_name(Task task, size_t index);

/* The same entries always give the same bytes. Returns false, with errno set, if it fails. */
bool package_zip(const Package *package, Buffer *bytes);
void package_free(Package *package);

/* ".c", ".cpp" or ".py". */
const char *solution_ending(const Problem *problem);

/* A string in YAML. */
void put_quoted(Buffer *out, const char *text);

/* pictures.c. A coach's pictures get plain names in a package: "picture3-maze.png", for the caller to free. It is
 * empty for a file that is no picture. */
Buffer picture_name(const Problem *problem, size_t index);

/* The picture or PDF that a statement means by an address, or null. */
const File *attached_file(const Problem *problem, const char *address);

/* They give a picture's plain name. */
Addresses plain_addresses(const Problem *problem);

/* Markdown with each picture's address changed to `prefix` and its plain name. */
void replace_in(Buffer *text, const char *old, const char *new);
void put_with_pictures(const Problem *problem, const char *markdown, const char *prefix, Buffer *out);
void package_add_pictures(Package *package, const char *folder);

/* statement.c. The first sample's picture, for a built-in problem. */
typedef enum { FIGURE_SVG, FIGURE_TEXT } FigureForm;
void put_figure(Task task, Lang lang, FigureForm form, Buffer *out);

/* The whole statement with its pictures inside it, as a part of a page and as a page. */
void put_statement_html(Task task, Lang lang, Buffer *out);
void put_statement_page(Task task, Lang lang, Buffer *out);

/* For the terminal. */
void put_statement_text(Task task, Lang lang, Buffer *out);

/* paper.c */
typedef struct {
    Task task;
    const char *name;
} PaperProblem;

void put_paper(const PaperProblem *problems, size_t count, Lang lang, Buffer *out);

/* A stand-alone C program that exits with 42 for a legal input. */
void put_validator(Task task, Buffer *out);

/* solution.c: ways to make the right program use the task's files, or the standard streams if it has none. Only a run
 * can tell which of them works. The first returns false if the way does not apply. `own` is the problem's own name for
 * its files, or null. */
typedef enum { SOLUTION_AS_IT_IS, SOLUTION_RENAMED, SOLUTION_REDIRECTED, SOLUTION_WAYS } SolutionWay;
bool put_solution(Task task, const char *own, SolutionWay way, Buffer *out);

/* A source of the folder's, with the folder's headers that it includes inside it. */
void put_self_contained(const Folder *folder, const File *source, Buffer *out);

/* Whether a judge that compares lines would fail outputs that are right. */
bool needs_checker(const Package *package);

/* The style in which the checker needs the least change. */
CheckerStyle easiest_checker_style(Task task);

/* The suite's points as a points.txt has them, for a format that has no place of its own for them. */
void put_points(const Package *package, const char *folder, Buffer *out);

/* A stand-alone program that compares as qipan does: the coach's checker, or else one in the common part of C and C++.
 */
void put_checker(Task task, CheckerStyle style, Buffer *out);

/* Each adds the package's present task. FPS is one XML file, which is the only entry. */
void pack_fps(Package *package);
void pack_hydro(Package *package);
void pack_luogu(Package *package);
void pack_icpc(Package *package);
void pack_lemon(Package *package);
const char *lemon_name(Task task);

#endif

/* What `examine` found, as plain JSON with no language in it. The functions here only show it: they run nothing.
 *
 *   version, problem, is_board, edition, title, verdict, cases, exhaustive, near_limit, protection
 *   source                       the program's text, unless it is a command
 *   compile                      for CE: advice, quoted, errors (as they are shown) and output (the compiler's)
 *   pass, own_case               for AC: what was tried; and the input and answer, if that is the pupil's own
 *   findings                     one for each bug, see below
 *   widest                       edition, verdict, cases, findings and advice, under wider limits
 *   tests                        each scored test's verdict and points, if a score was asked for; again marks a repeat
 *   notes, caveats, risks        how it was judged, what was not checked, and what a real judge may object to
 *   summary                      verdict, score, mistakes, causes, remarks and input: all that a table of marks needs;
 *                                and dissent, where a program passes the tests but differs from the right one
 *   runs                         in place of most of these, if only the samples or one input were run
 *
 * A finding has: verdict, heading, input, parts (as the description reads it), graph (see graph.h), minimal, answer,
 * got, got_cut, shows_output, differing_line, errors, has_picture, mistakes, line, quoted (lines), clues (each with
 * kind, line, unrelated, text and fix), and the messages in cause, remarks and others. It may have lacks_answer, a
 * trace (see trace.h), and a guess: the keys from heading to differing_line again, for a smaller input that a draft
 * gave. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "base/verdict.h"
#include "problem/example.h"
#include "report/message.h"

typedef json_t Report;
enum { REPORT_VERSION = 1 };

/* A browser is not sent the whole of a longer input or output. */
enum { LONGEST_IN_BROWSER = MEGABYTE };

/* Of a report, or of any part that has one. */
Verdict verdict_of(const json_t *part);

/* For a program that passes, these are its failures under the widest edition, if any. */
const json_t *shown_findings(const Report *report);

/* The part of a finding that has its smallest input. */
const json_t *smallest_example(const json_t *finding);

/* Adds a line if at least two of these summaries have the same dissent. */
void put_shared_dissent(const json_t *summaries, Lang lang, Buffer *out);

/* A line, if the report has a score. */
void put_score(const Report *report, Lang lang, Buffer *out);

/* For a program that scores 100 and is not accepted. */
Message *why_full_marks_are_wrong(Verdict verdict);

/* A finding's input as an example of a board problem, answered. Returns false for any other problem. */
bool board_example(const Report *report, const json_t *finding, Task *task, Example *example);

/* text.c. `name` is what to call the program. The report follows its headline. */
void put_headline(const Report *report, const Audience *audience, const char *name, Buffer *out);
void put_report_text(const Report *report, const Audience *audience, Buffer *out);

/* html.c: all that follows the verdict; each test's result; the source with its lines marked; and a whole page. */
void put_report_html(const Report *report, const Audience *audience, Buffer *out);
void put_tests_html(const Report *report, const Audience *audience, Buffer *out);
void put_source_html(const Report *report, Buffer *out);
void put_report_page(const Report *report, const Audience *audience, const char *name, Buffer *out);

/* json.c: what --json prints. */
json_t *report_json(const Report *report, const Audience *audience);

#endif

/* One problem on its way in. A reader for each judge fills it, and its folder is written as it goes. */
#ifndef EXCHANGE_IMPORT_INCOMING_H
#define EXCHANGE_IMPORT_INCOMING_H

#include "exchange/import/files.h"
#include "problem/problem.h"

typedef struct {
    Buffer name;              /* as data/1, with no ending */
    const ExportFile *source; /* of its input, or null */
    bool is_sample, has_answer;
} IncomingTest;

typedef struct {
    size_t *at;
    size_t count, capacity;
} TestList;

typedef struct {
    double points;
    TestList tests;
} IncomingAward;

typedef enum { IN_ANY_LANGUAGE, IN_CHINESE, IN_ENGLISH, STATEMENT_SLOTS } StatementSlot;

typedef struct {
    Importer *importer;
    Lang lang;
    const char *encoding;
    Buffer folder;
    Buffer reason; /* why it cannot be imported; once this is set, nothing more is written */
    json_t *notes;

    Buffer title, english_title, number, tags, file, comparison, checker;
    double seconds, megabytes; /* 0 if the export does not say */
    Buffer statements[STATEMENT_SLOTS];

    /* Where its pictures are. */
    Directory attachments;
    Folder embedded;
    json_t *pictures; /* the new name for each address */
    size_t missing_pictures;

    IncomingTest *tests;
    size_t test_count, test_capacity, sample_count;
    IncomingAward *awards;
    size_t award_count, award_capacity, awarded_tests;
    size_t bytes, solutions;
    uint64_t tests_hash;
} Incoming;

#define SKIP(incoming, zh, en, ...) \
    ((incoming)->reason.length > 0 ? (void)0 : putf(&(incoming)->reason, TR((incoming)->lang, zh, en), ##__VA_ARGS__))
#define NOTE(incoming, zh, en, ...) add_note(incoming, TR((incoming)->lang, zh, en), ##__VA_ARGS__)

/* incoming.c */
Incoming incoming_start(Importer *importer);
void incoming_free(Incoming *incoming);
void add_note(Incoming *incoming, const char *format, ...) PRINTF(2, 3);
void write_part(Incoming *incoming, const char *name, Span contents);

/* The caller frees these. A null file gives nothing, and one that cannot be read is the reason. The second is UTF-8. */
Buffer read_export_file(Incoming *incoming, const ExportFile *file);
Buffer read_export_text(Incoming *incoming, const ExportFile *file);
void put_as_utf8(Incoming *incoming, Span text, Buffer *out);

/* The file that a configuration names. If there is none, that is the reason. */
const ExportFile *require_file(Incoming *incoming, Directory directory, const char *name);
void add_tag(Incoming *incoming, const char *tag);

/* Tests may have limits of their own, and the problem gets the largest. */
void take_limits(Incoming *incoming, double seconds, double megabytes);
void refuse_kind(Incoming *incoming, const char *kind);

/* tests.c. These return the test's index. The answer may be null, and an input that was added before is not added
 * again.
 */
size_t add_test(Incoming *incoming, const char *name, bool is_sample);
size_t add_test_files(Incoming *incoming, const char *name, const ExportFile *input, const ExportFile *answer,
                      bool is_sample);
void write_test(Incoming *incoming, size_t index, bool is_answer, Span text);
const ExportFile *answer_file_for(Directory directory, const ExportFile *input);

/* The inputs in the directory, or at any depth under it, in natural order and ending with null. The caller frees them.
 */
const ExportFile **inputs_in(Directory directory, bool at_any_depth);
void list_test(TestList *list, size_t test);

/* These copy the list. */
void add_award(Incoming *incoming, double points, const TestList *tests);
void add_single_award(Incoming *incoming, double points, size_t test);

/* As in a points.txt that `pack` wrote. */
void take_packed_points(Incoming *incoming, Span text);
void write_points(Incoming *incoming);

/* programs.c. A program's ending gives its language, and one in another language is passed over. */
void add_solution(Incoming *incoming, const char *ending, Span source);
void add_solution_files(Incoming *incoming, Directory directory, const char *pattern);
void add_checker(Incoming *incoming, const char *style, const char *ending, Span source);

/* With the headers beside it. */
void add_checker_file(Incoming *incoming, const char *style, Directory directory, const ExportFile *file);

/* For one of testlib's stock checkers. Returns whether it is one. */
bool take_stock_checker(Incoming *incoming, Span name);

/* For a language as a judge names it, such as "C++"; "" if qipan does not have it. */
const char *ending_of_language(const char *language);

/* statement.c. A part may have no heading. */
typedef enum { AS_MARKDOWN, AS_HTML, AS_TEX, AS_PLAIN_TEXT } TextForm;
void add_statement_part(Incoming *incoming, StatementSlot slot, const char *heading, TextForm form, const char *text);
void add_statement_file(Incoming *incoming, StatementSlot slot, const ExportFile *file);

/* The only file that fits and is not named like an editorial, or null. */
const ExportFile *statement_like(Incoming *incoming, Directory directory, const char *pattern);

/* For the many judges whose statement is a story, an input, an output, samples, a hint and a source. */
typedef struct {
    const char *story, *input, *output, *hint, *source;
    const json_t *samples; /* each with an input and an output, as bytes_json has them */
} StatementParts;

void add_statement_parts(Incoming *incoming, StatementParts parts);

/* Those that the statement has as fences. */
void take_samples_from_statement(Incoming *incoming);

/* finish.c: moves its folder into the bank, or lists it with the reason. It then frees it. */
void incoming_finish(Incoming *incoming);
void list_skipped(Importer *importer, const char *title, const char *reason);

/* yaml.c: as JSON whose scalars are all strings. A null file gives an empty object. */
json_t *read_yaml(Incoming *incoming, const ExportFile *file);
json_t *read_json(Incoming *incoming, const ExportFile *file);

/* A number, or a string that starts with one; otherwise 0. */
double real_at(const json_t *object, const char *key);

/* The readers. `name` is what to call a problem that has no title. */
void read_fps(Importer *importer, const char *path, const char *name, Stretch stretch);
void read_hydro(Incoming *incoming, Directory directory);
void read_hydro_tests(Incoming *incoming, Directory data, const json_t *config);
void read_qduoj(Incoming *incoming, Directory directory);
void read_icpc(Incoming *incoming, Directory directory, const char *name);
void read_lemon(Importer *importer, Directory directory, const ExportFile *file, Stretch stretch);
void read_loose(Incoming *incoming, Directory directory);

/* loose.c */
bool has_loose_tests(Directory directory);
bool is_part_of_loose_problem(Span folder);

#endif

/* A class: who handed in what, and their marks. */
#ifndef CLASS_CLASS_H
#define CLASS_CLASS_H

#include "examine/examine.h"
#include "report/task.h"

enum { MOST_PROBLEMS = 16 };

typedef struct {
    Task task;
    const char *name;    /* in this contest */
    const char *file_io; /* or null */
    Error *error;        /* which is set if the problem is at fault */
    const char *title;   /* for stored marks, which have no task; or null */
} SetProblem;

typedef enum {
    WORK_FOUND,
    WORK_MISSING,
    WORK_AMBIGUOUS,
    WORK_UNREADABLE,
    WORK_UNCHECKED, /* it has no mark, as the problem is at fault, may be another one, or was not set */
    WORK_WAITING    /* it is in the queue of `serve` */
} WorkState;

/* A file of the class's folder, or of an archive in it. */
typedef struct {
    Buffer name; /* below the class's folder, with each archive as a folder of its own name */
    Buffer path; /* of qipan's own copy, or empty */
    int error;   /* why there is no copy, as errno */
    bool is_folder, is_link, is_packed;
    bool is_stored, is_copy; /* an attempt that `serve` keeps, and its copy of one */
    bool has_no_path;        /* an attempt whose copy has been replaced, so the name only says which it was */
    int doubtful_mark;       /* the first one's stored mark, if it may have been for another problem */
    Buffer reason;           /* why it is not graded; empty if it is */

    /* Set by match_work. */
    SourceLanguage language;
    int pupil, problem; /* or NOBODY */
    int strength;       /* how surely its name says which problem it is for */
} HandedFile;

/* The second is for a file that the command itself names. */
enum { NOBODY = -1, COACH = -2 };

/* One pupil's answer to one problem. Only a line's worth is kept here; the report waits on the disk. */
typedef struct {
    WorkState state;
    bool is_plainly_missing; /* no file could have been meant for it */
    bool has_later_attempt;  /* which has no mark yet */
    const HandedFile *file;  /* or null */
    Verdict verdict;
    int score;
    Buffer mistakes; /* the names of those that have one */
    Buffer causes;   /* a line for each: those names, or the kind of fault */
    Buffer remark;
    Buffer input;     /* the start of the smallest failing one, on one line */
    json_t *summary;  /* of its report, or null */
    Buffer report;    /* the path of its report, or empty */
    json_t *comments; /* the coach's own words about it, or null */
    int attempt;      /* that `serve` has stored, or 0 */
} Work;

typedef struct {
    Buffer name, number; /* the second comes from the roster, and may be empty */
    Buffer label;        /* the name, with the number if another pupil has that name */
    bool is_on_roster, handed_in;
    int found_as; /* what its files have as their `pupil` */
    Work *work;   /* one for each problem */
    int total, rank;
    bool is_waiting; /* for some mark, so those two are not known */

    int id; /* in a folder that `serve` keeps, or 0 */
} Pupil;

typedef struct {
    const char *folder; /* as the user gave it */
    const char *scratch;
    Audience audience; /* of all that is written about it */
    Error *error;
    Buffer *warnings; /* a line for each thing that is odd but harmless */
    SetProblem *problems;
    size_t problem_count;
    bool has_roster, is_strict;
    bool is_test;    /* so it has ranks, whatever else */
    bool is_term;    /* its problems stand for whole assignments, which have only scores */
    bool was_served; /* so each source is named for its problem, which need not be one of these */
    Pupil *pupils;
    size_t count, capacity;
    HandedFile *files;
    size_t file_count, file_capacity;
    Span wrapper;  /* the folders around all the work, as they start some file's name */
    size_t litter; /* files that are only counted */
} Class;

/* class.c */
void start_lists(Class *class);

/* It moves the other pupils. */
Pupil *add_pupil(Class *class, Span name);

void label_pupils(Class *class);
void rank_pupils(Class *class);

/* By rank for a contest with no roster, and otherwise as they stand. The caller frees it. */
const Pupil **pupils_in_order(const Class *class);
void put_file_path(const Class *class, const HandedFile *file, Buffer *out);
const char *verdict_cell(const Work *work);

static inline bool has_mark(const Work *work)
{
    return work->state != WORK_UNCHECKED && work->state != WORK_WAITING;
}

/* Takes a report's summary into the work. */
void read_summary(const json_t *summary, const Audience *audience, Work *work);
void add_remark(Work *work, Lang lang, const char *remark);

/* The names of its mistakes and its remark, as one text. */
void put_work_notes(const Work *work, Lang lang, Buffer *out);
void work_free(Work *work);

void class_free(Class *class);

/* roster.c: adds the pupils of a class list. This and the like return false if they set the class's error. */
bool read_roster(Class *class, const char *path, const char *encoding);

/* The same for a file that has been read, as text or as a workbook. */
bool take_roster(Class *class, const char *path, const Buffer *bytes, const char *encoding);

/* A number as it was before a spreadsheet made it 20230102.0 or 20,230,102. Returns false if it has lost digits. */
bool put_student_number(Span typed, Buffer *number);

/* collect.c: finds every file. `own` lists files and folders of the coach's, and ends with null. */
bool collect_files(Class *class, const char *name_encoding, const char *const *own);

/* collect_served.c: puts each pupil's latest attempts in the place of their copies among the class's files. */
bool collect_served(Class *class);

/* match.c: gives each file to a pupil and a problem, or a reason. It fails if there is no pupil. */
bool match_work(Class *class);

/* grading.c */
typedef struct {
    PlanOptions plan;
    bool quick;
    void (*progress)(size_t done, size_t total);
} GradingOptions;

/* Opens the examiner, whose error is the problem's. If that is set, only this problem's work goes without marks. */
bool grade_problem(Class *class, size_t problem, Examiner *examiner, GradingOptions options);

/* causes.c: what the class's results have in common. */
bool has_cause(const Work *work, Span cause);

typedef struct {
    Span text;
    size_t pupils;
} CommonCause;

/* The commonest first. The caller frees them. */
CommonCause *common_causes(const Class *class, size_t problem, size_t *count);

/* Adds a line if several programs that pass the tests agree against the right one. */
void put_class_dissent(const Class *class, size_t problem, Buffer *out);

/* table.c */
void put_problem_heading(const Class *class, size_t problem, Buffer *out);
void put_class_summary(const Class *class, size_t problem, Buffer *out);
void put_pupil_lists(const Class *class, Buffer *out);
void put_litter(const Class *class, Buffer *out);
void put_mark_table(const Class *class, Buffer *out);

/* These take a class. They are in marks_json.c, sheet_csv.c, sheet_xlsx.c and marks_page.c. */
bool write_marks_json(const Class *class, int descriptor);
WriteFile write_csv, write_xlsx, write_class_page;

/* marks_page.c: the parts that feedback has too. With a pupil, the second lists only that pupil's files. */
void put_work_html(const Class *class, const Pupil *pupil, size_t problem, bool for_pupil, Buffer *out);
void put_unused_html(const Class *class, const Pupil *pupil, Buffer *out);

/* A stored report and its source. One that is empty gives nothing. */
void put_stored_report(const Buffer *stored, const Audience *audience, Buffer *report, Buffer *source);

/* feedback.c: a pupil's page; the names of all the pages, as an array; and the pages in one zip. */
void put_feedback(const Class *class, const Pupil *pupil, Buffer *out);
json_t *feedback_names(const Class *class);
WriteFile write_feedback_zip;

/* A name that any system takes for a plain file, for the caller to free. */
Buffer plain_file_name(const char *text);

#endif

/* What the kinds of clue share. Each has a file of its own. */
#ifndef CLUES_CONTEXT_H
#define CLUES_CONTEXT_H

#include "clues/clues.h"
#include "source/outline.h"

typedef struct {
    Program *program;
    Diagnosis *diagnosis;
    Search *search; /* the one that found the failures */
    const Plan *plan;
    Findings *findings;
    Outline outline; /* empty for a command */
    bool quick;
    double budget;
} ClueContext;

/* Returns the clue, for the caller to write its text. */
Clue *add_clue(Finding *finding, ClueKind kind, int line);
void drop_last_clue(Finding *finding);
const Clue *clue_on_line(const Finding *finding, ClueKind kind, int line);

typedef struct {
    size_t *at; /* in the search, the smallest input first */
    size_t count;
} Runs;

/* The runs that failed in one of the finding's ways or, with no finding, those that passed. The caller frees `at`. */
Runs runs_of(const Search *search, const Finding *finding);

/* Keeps an even share of the runs whose inputs are no longer than `longest`, and always the first. */
void thin_out(const Search *search, Runs *runs, size_t most, size_t longest);

/* Makes a sentence of a phrase, with the line before it unless that is 0. */
Message *at_line(int line, Message *phrase);

void add_file_clue(ClueContext *context, Finding *finding);
void add_sanitizer_clue(ClueContext *context, Finding *finding);
void add_time_clues(ClueContext *context, Finding *finding);
void add_slip_clues(ClueContext *context, Finding *finding);
void add_compiler_clues(ClueContext *context, Finding *finding);
void add_condition_clue(ClueContext *context, Finding *finding);
void add_origin_clue(ClueContext *context, Finding *finding);
void add_output_clues(ClueContext *context, Finding *finding);

/* A repair mends the whole program, so its clue goes to the first finding. Returns how many changes it has, or 0. */
int add_repair_clue(ClueContext *context);

#endif

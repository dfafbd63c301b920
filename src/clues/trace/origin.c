/* Where the first wrong piece of output came from, a few writes back. Each sentence is a fact of the recording. */
#include "clues/context.h"
#include "clues/output/difference.h"
#include "clues/trace/recording.h"
#include "text/encoding.h"

enum { MOST_WRITES = 3, MOST_LISTED = 5, LONGEST_WORD = 24, LONGEST_VALUE = 40 };

typedef struct {
    const json_t *recording;
    const Outline *outline;
    Span wanted; /* the right word */
    Messages *out;
    int writes_told;
    int line; /* for the clue, or 0 so far */
} Story;

static const char *name_of(const json_t *reading)
{
    return json_is_string(json_array_get(reading, 0)) ? json_string_value(json_array_get(reading, 0)) : "";
}

/* Null if it is unset. */
static const char *value_of(const json_t *reading)
{
    return json_string_value(json_array_get(reading, 1));
}

static const json_t *write_of(const Story *story, const json_t *reading)
{
    return entry_of(story->recording, "writes", json_array_get(reading, 2));
}

static const json_t *source_at(const Story *story, const json_t *write, size_t index)
{
    return entry_of(story->recording, "readings", json_array_get(json_object_get(write, "from"), index));
}

static const json_t *source_named(const Story *story, const json_t *write, const char *name)
{
    const json_t *source;
    for (size_t i = 0; (source = source_at(story, write, i)); i++)
        if (strcmp(name_of(source), name) == 0)
            return source;
    return NULL;
}

static bool has_value(const json_t *reading, const char *value)
{
    return value && value_of(reading) && strcmp(value_of(reading), value) == 0;
}

static Message *describe_reading(const json_t *reading)
{
    if (!value_of(reading))
        return MESSAGE(MSG_UNSET_READING, name_of(reading));
    return MESSAGE(strlen(value_of(reading)) > LONGEST_VALUE ? MSG_NAME : MSG_READING, name_of(reading),
                   value_of(reading));
}

static int origin_of(const json_t *reading)
{
    return (int)json_integer_value(json_array_get(reading, 2));
}

/* Takes over the phrases. Null if there are none. */
static Message *join_phrases(Messages *phrases, bool has_more)
{
    size_t count = json_array_size(phrases), listed = count > MOST_LISTED ? MOST_LISTED - 1 : count;
    Message *list = json_incref(json_array_get(phrases, 0));
    for (size_t i = 1; i < listed; i++)
        list = MESSAGE(i + 1 < count || has_more ? MSG_COMMA : MSG_AND, list, json_incref(json_array_get(phrases, i)));
    if (listed < count)
        list = MESSAGE(MSG_AND_SO_ON, list, json_incref(json_array_get(phrases, count - 1)));
    json_decref(phrases);
    return list && has_more ? MESSAGE(MSG_AND_MORE, list) : list;
}

/* Of a write or a test. */
static Message *describe_sources(const Story *story, const json_t *write)
{
    Messages *phrases = json_array();
    const json_t *source;
    for (size_t i = 0; (source = source_at(story, write, i)); i++)
        if (source_named(story, write, name_of(source)) == source ||
            !has_value(source_named(story, write, name_of(source)), value_of(source)))
            json_array_append_new(phrases, describe_reading(source));
    return join_phrases(phrases, is_true_at(write, "lost"));
}

static bool is_given(const Story *story, const json_t *reading)
{
    return number_at(write_of(story, reading), "how") == HOW_INPUT;
}

/* The first token of this line, or null. */
static const Token *start_of_line(const Outline *outline, int line)
{
    for (const Token *token = outline->tokens.first; token < outline->tokens.end; token++)
        if (token->line == line)
            return token;
    return NULL;
}

/* The input and a loop's counter hold no surprise. */
static bool is_plain(const Story *story, const json_t *reading)
{
    const json_t *write = write_of(story, reading);
    const Token *start = start_of_line(story->outline, number_at(write, "line"));
    if (is_given(story, reading) || !start || !is(start, "for"))
        return is_given(story, reading);
    const Token *name = start + 1 + is(start + 1, "(");
    while (name->kind == TOKEN_NAME && name[1].kind == TOKEN_NAME && !is(name + 1, "in"))
        name++;
    return is(name, name_of(reading));
}

/* What is unset says most; then what has the very value; then what another line worked out; then the latest. */
static const json_t *source_to_follow(const Story *story, const json_t *write, const char *value)
{
    enum { OTHER_LINE = 1 << 16, SAME_VALUE = 2 * OTHER_LINE };
    const json_t *best = NULL, *source;
    int most = -1;
    for (size_t i = 0; (source = source_at(story, write, i)); i++) {
        if (!value_of(source))
            return source;
        bool is_copy = has_value(source, value) && !source_at(story, write, 1);
        if (is_plain(story, source) && !is_copy)
            continue;
        const json_t *earlier = write_of(story, source);
        int score = number_at(earlier, "step") % OTHER_LINE + (has_value(source, value) ? SAME_VALUE : 0);
        score += earlier && number_at(earlier, "line") != number_at(write, "line") ? OTHER_LINE : 0;
        best = score > most ? source : best;
        most = MAX(most, score);
    }
    return best;
}

/* Whether the line is under an `if` whose condition is on the other. */
static bool is_governed_by(const Outline *outline, int line, int test_line)
{
    bool is_python = outline->tokens.language == LANGUAGE_PYTHON;
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count; node++) {
        const Node *condition = node->kind == NODE_IF ? child_of(outline, node, NODE_CONDITION) : NULL, *last = node;
        for (const Node *next;
             is_python && (next = neighbour_of(outline, last, 1)) && is_any(next->first, "elif else");)
            last = next;
        bool has_test = is_python
                            ? node->kind == NODE_IF && node->first->line == test_line
                            : condition && condition->first->line <= test_line && test_line <= condition->last->line;
        if (has_test && test_line <= line && line <= last->last->line)
            return true;
    }
    return false;
}

/* The condition that chose it, or null. */
static const json_t *test_before(const Story *story, const json_t *write)
{
    const json_t *test = entry_of(story->recording, "tests", json_object_get(write, "test"));
    int line = number_at(write, "line");
    const Token *start = start_of_line(story->outline, line);
    bool is_choice = number_at(test, "step") == number_at(write, "step") && start && !is_any(start, "for while");
    return source_at(story, test, 0) && (is_choice || is_governed_by(story->outline, line, number_at(test, "line")))
               ? test
               : NULL;
}

static const json_t *old_of(const Story *story, const json_t *write)
{
    return entry_of(story->recording, "readings", json_object_get(write, "old"));
}

/* The reading of `x` in `x += 5`, or null if its write did not use its old value. */
static const json_t *earlier_self(const Story *story, const json_t *reading)
{
    const json_t *write = write_of(story, reading), *self = source_named(story, write, name_of(reading));
    bool is_same_cell = json_equal(json_array_get(self, 2), json_array_get(old_of(story, write), 2));
    bool is_earlier = json_integer_value(json_array_get(self, 2)) < json_integer_value(json_array_get(reading, 2));
    return is_same_cell && is_earlier ? self : NULL;
}

/* Passes over `x += 0`. */
static const json_t *last_real_change(const Story *story, const json_t *reading)
{
    for (const json_t *self; (self = earlier_self(story, reading)) && has_value(self, value_of(reading));)
        reading = self;
    return reading;
}

static void point_at(Story *story, int line)
{
    story->line = story->line ? story->line : line;
}

/* A counter would use up every sentence. Returns the reading from before it began to change, or null if it is none. */
static const json_t *tell_counting(Story *story, const json_t *reading)
{
    int line = number_at(write_of(story, reading), "line");
    json_auto_t *values = json_array();
    json_auto_t *occasions = json_array();
    const char *name = name_of(reading);
    for (const json_t *self;
         (self = earlier_self(story, reading)) && number_at(write_of(story, reading), "line") == line && value_of(self);
         reading = last_real_change(story, self)) {
        const json_t *write = write_of(story, reading), *other = NULL, *source;
        for (size_t i = 0; !other && (source = source_at(story, write, i)); i++)
            other = source == self ? NULL : source;
        other = other ? other : source_at(story, test_before(story, write), 0);
        json_array_insert_new(values, 0, MESSAGE(MSG_TEXT, value_of(reading)));
        json_array_insert_new(occasions, 0,
                              other && strcmp(name_of(other), name) != 0 ? describe_reading(other) : NULL);
    }
    size_t times = json_array_size(values);
    if (times < 2)
        return NULL;
    TELL(story->out, origin_of(reading) == ORIGIN_LOST ? MSG_ORIGIN_COUNTS_LATELY : MSG_ORIGIN_COUNTS, line, name,
         times, join_phrases(json_incref(values), false));
    if (json_array_size(occasions) == times &&
        !json_equal(json_array_get(occasions, 0), json_array_get(occasions, times - 1)))
        TELL(story->out, MSG_ORIGIN_OCCASIONS, join_phrases(json_incref(occasions), false));
    return reading;
}

/* A starting value that is replaced is no news, unless it was the right one. */
static void tell_overwriting(const Story *story, const json_t *reading)
{
    const json_t *write = write_of(story, reading), *old = old_of(story, write), *earlier = write_of(story, old);
    if (!earlier || !value_of(old) || has_value(old, value_of(reading)) || earlier_self(story, reading))
        return;
    bool was_right = span_is(story->wanted, value_of(old));
    if (was_right || (number_at(earlier, "line") != number_at(write, "line") &&
                      (source_at(story, earlier, 0) || is_given(story, old))))
        TELL(story->out, MSG_ORIGIN_OVERWROTE, number_at(write, "line"), value_of(old), number_at(earlier, "line"),
             name_of(reading));
}

static const json_t *tell_test(const Story *story, const json_t *write)
{
    const json_t *test = test_before(story, write);
    if (test)
        TELL(story->out, MSG_ORIGIN_AFTER_TEST, number_at(test, "line"), describe_sources(story, test));
    return test ? source_to_follow(story, test, NULL) : NULL;
}

static const json_t *tell_assignment(Story *story, const json_t *reading, const json_t *write)
{
    static const MessageId wordings[][3] = {
        [HOW_ASSIGNED] = {MSG_ORIGIN_SET, MSG_ORIGIN_TOOK, MSG_ORIGIN_WORKED_OUT},
        [HOW_ARGUMENT] = {MSG_ORIGIN_PASSED, MSG_ORIGIN_PASSED_FROM, MSG_ORIGIN_PASSED_FROM},
        [HOW_RETURNED] = {MSG_ORIGIN_RETURNED, MSG_ORIGIN_RETURNED_FROM, MSG_ORIGIN_RETURNED_FROM}};
    const json_t *first = source_at(story, write, 0);
    bool is_copy = has_value(first, value_of(reading)) && !source_at(story, write, 1) && !is_true_at(write, "lost");
    How how = (How)number_at(write, "how");
    Message *value = value_of(reading) ? MESSAGE(MSG_TEXT, value_of(reading)) : MESSAGE(MSG_GARBAGE);
    bool is_starting_value =
        how == HOW_ASSIGNED && !first && !value_of(old_of(story, write)) && !is_true_at(write, "lost");
    MessageId wording = wordings[how][first ? 1 + !is_copy : 0];
    TELL(story->out, is_starting_value && story->writes_told == 0 ? MSG_ORIGIN_STARTED : wording,
         number_at(write, "line"), name_of(reading), value,
         is_copy && how == HOW_ASSIGNED ? MESSAGE(MSG_NAME, name_of(first)) : describe_sources(story, write));
    if (!first && is_true_at(write, "lost"))
        TELL(story->out, MSG_ORIGIN_NO_FURTHER);
    tell_overwriting(story, reading);
    if (first)
        return source_to_follow(story, write, value_of(reading));
    return is_true_at(write, "lost") || is_starting_value ? NULL : tell_test(story, write);
}

/* Returns the reading to go on with, or null. */
static const json_t *tell_origin(Story *story, const json_t *reading)
{
    const json_t *write = write_of(story, reading), *before;
    int how = number_at(write, "how"), line = number_at(write, "line");
    if (origin_of(reading) == DECLARED_ANEW) {
        TELL(story->out, MSG_ORIGIN_DECLARED_ANEW, name_of(reading));
    } else if (origin_of(reading) == NEVER_WRITTEN) {
        TELL(story->out, value_of(reading) ? MSG_ORIGIN_UNTOUCHED : MSG_ORIGIN_NEVER_WRITTEN, name_of(reading),
             value_of(reading));
    } else if (write && how == HOW_INPUT) {
        TELL(story->out, value_of(reading) ? MSG_ORIGIN_READ : MSG_ORIGIN_HALF_READ, line, name_of(reading));
    } else if (write && how == HOW_LIBRARY) {
        TELL(story->out, MSG_ORIGIN_IN_LIBRARY, line, name_of(reading));
    } else if (write && (how == HOW_ASSIGNED || how == HOW_ARGUMENT || how == HOW_RETURNED)) {
        point_at(story, value_of(reading) || source_at(story, write, 0) ? line : 0);
        before = how == HOW_ASSIGNED ? tell_counting(story, reading) : NULL;
        if (before)
            return origin_of(before) == ORIGIN_LOST ? NULL : before;
        return tell_assignment(story, reading, write);
    } else {
        TELL(story->out, MSG_ORIGIN_UNKNOWN, name_of(reading));
    }
    return NULL;
}

/* The part of the wrong word that one print gave. */
static Span piece_of(const Trace *trace, const json_t *print, size_t place)
{
    const char *output = trace->output.data;
    size_t start = place, end = place + 1;
    while (start > (size_t)number_at(print, "start") && !isspace((unsigned char)output[start - 1]))
        start--;
    while (end < MIN((size_t)number_at(print, "end"), trace->output.length) && !isspace((unsigned char)output[end]))
        end++;
    return (Span){output + start, output + end};
}

static const json_t *tell_print(Story *story, const json_t *print, Span piece)
{
    int line = number_at(print, "line");
    const json_t *first = source_at(story, print, 0);
    SCOPED Buffer text = {0};
    put_bytes(&text, piece.at, span_length(piece));
    if (text.length > LONGEST_WORD || !is_utf8(piece)) {
        buffer_cut(&text, 0);
        put(&text, "…");
    }
    bool is_lone = first && !source_at(story, print, 1) && !is_true_at(print, "lost");
    if (is_lone && !value_of(first) && origin_of(first) == NEVER_WRITTEN) {
        TELL(story->out, MSG_PRINTS_UNSET, line, name_of(first));
        return NULL;
    }
    SCOPED Buffer letter = {0};
    long double number;
    putf(&letter, "'%s'", text.data);
    Message *printed = MESSAGE(read_real(piece, &number) ? MSG_TEXT : MSG_QUOTED, text.data);
    if (is_lone && (has_value(first, text.data) || has_value(first, letter.data)))
        TELL(story->out, MSG_PRINTS_VARIABLE, line, printed, name_of(first));
    else if (first)
        TELL(story->out, MSG_PRINTS_FROM, line, printed, describe_sources(story, print));
    else
        TELL(story->out, is_true_at(print, "lost") ? MSG_PRINTS_UNKNOWN : MSG_PRINTS_FIXED, line, printed);
    if (first)
        return is_lone ? first : source_to_follow(story, print, text.data);
    return is_true_at(print, "lost") ? NULL : tell_test(story, print);
}

/* A wrong value is beside the point where the fault has been found, and its line would be taken for the fault's. */
static bool has_surer_clue(const Finding *finding)
{
    const Trial *trial = &finding->failure->trial;
    const Clue *sanitizer = clue_of_kind(finding, CLUE_SANITIZER);
    return trial->blame || clue_of_kind(finding, CLUE_REPAIR) || clue_of_kind(finding, CLUE_SLIP) ||
           (sanitizer && sanitizer->line > 0) || trial->symptom == SYMPTOM_ENCODING;
}

static bool is_printed(const json_t *recording, const json_t *reading_place)
{
    const json_t *write;
    FOR_EACH_JSON (write, json_object_get(recording, "writes"))
        if (number_at(write, "how") == HOW_PRINTED &&
            json_equal(json_array_get(json_object_get(write, "from"), 0), reading_place))
            return true;
    return false;
}

static void tell_unset_read(Story *story)
{
    const json_t *unset = json_object_get(story->recording, "unset"), *place = json_object_get(unset, "reading");
    const json_t *reading = entry_of(story->recording, "readings", place);
    story->line = number_at(unset, "line");
    if (is_given(story, reading))
        story->line = number_at(write_of(story, reading), "line");
    if (is_given(story, reading))
        TELL(story->out, MSG_ORIGIN_HALF_READ, story->line, name_of(reading));
    else if (origin_of(reading) == DECLARED_ANEW)
        TELL(story->out, MSG_READS_RENEWED, story->line, name_of(reading));
    else if (origin_of(reading) == NEVER_WRITTEN)
        TELL(story->out, is_printed(story->recording, place) ? MSG_PRINTS_UNSET : MSG_READS_UNWRITTEN, story->line,
             name_of(reading));
}

void add_origin_clue(ClueContext *context, Finding *finding)
{
    const Trace *trace = &finding->trace;
    json_auto_t *text = json_array();
    Story story = {trace->recording, &context->outline, .out = text};
    Difference difference;
    size_t place;
    bool is_wrong =
        find_wrong_byte(trace, traced_trial(finding->failure), &context->program->settings, &place, &difference);
    const json_t *print = is_wrong ? print_with(trace->recording, place) : NULL;
    if (print) {
        story.wanted = difference.answer_word;
        const json_t *reading = tell_print(&story, print, piece_of(trace, print, place));
        for (; reading && story.writes_told < MOST_WRITES; story.writes_told++)
            reading = tell_origin(&story, last_real_change(&story, reading));
        point_at(&story, number_at(print, "line"));
    } else if (trace->is_cut_short) {
        tell_unset_read(&story);
    }
    if (json_array_size(text) == 0)
        return;
    bool is_aside = has_surer_clue(finding);
    Clue *clue = add_clue(finding, CLUE_ORIGIN, story.line);
    json_array_extend(clue->text, text);
    clue->is_aside = is_aside;
}

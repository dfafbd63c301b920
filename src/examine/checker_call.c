#include "examine/checker_call.h"

#include <fcntl.h>
#include <stdatomic.h>

#include "base/hash.h"
#include "base/memory.h"
#include "program/evidence.h"

/* The files have the names that SYZOJ's checkers open. */
#define INPUT "input"
#define OUTPUT "user_out"
#define ANSWER "answer"

typedef struct {
    Buffer folder, printed, errors;
    RunResult result;
} Call;

static void lay_out(const Call *call, const char *name, const Buffer *text)
{
    SCOPED Buffer path = path_in(call->folder.data, name);
    if (!write_file(path.data, buffer_text(text), text->length))
        system_failed(path.data);
}

static void put_left_file(const Call *call, const char *name, Buffer *out)
{
    SCOPED Buffer path = path_in(call->folder.data, name), text = {0};
    read_plain_file(AT_FDCWD, path.data, MEGABYTE, &text);
    put(out, buffer_text(&text));
}

void hash_tests_for_checker(Programs *programs)
{
    const Problem *problem = programs->task.problem;
    if (programs->checker_style != CHECKER_LEMON || !problem->awards)
        return;
    programs->test_hashes = allocate(problem->test_count + 1, sizeof *programs->test_hashes);
    for (size_t i = 0; i < problem->test_count; i++) {
        Example test;
        if (example_given(programs->task, i, LANG_EN, &test, NULL))
            programs->test_hashes[i] = hash_bytes(buffer_text(&test.input), test.input.length);
        example_free(&test);
    }
}

/* Lemon tells a checker what the test is worth, and takes whole points from it. */
static int points_of_test(const Programs *programs, const Buffer *input)
{
    const Problem *problem = programs->task.problem;
    uint64_t hash = hash_bytes(buffer_text(input), input->length);
    for (const Award *award = problem->awards; award < problem->awards + problem->award_count; award++)
        for (size_t i = 0; i < award->count && award->points >= 1; i++)
            if (programs->test_hashes[award->tests[i]] == hash && !problem->tests[award->tests[i]].is_left_out)
                return (int)award->points;
    return 100;
}

/* Cuts `words` into the arguments. */
static Command arguments_for(CheckerStyle style, Buffer *words)
{
    enum { MOST_WORDS = 20 };
    Command command = {.count = 0};
    char *rest = NULL, *word = strtok_r(words->data, " ", &rest);
    if (style == CHECKER_HUSTOJ)
        ADD_WORDS(&command, INPUT, ANSWER, OUTPUT);
    else if (style == CHECKER_QDUOJ)
        ADD_WORDS(&command, INPUT, OUTPUT);
    else if (style == CHECKER_LEMON)
        ADD_WORDS(&command, INPUT, OUTPUT, ANSWER, word, "score.txt", "teammessage.txt");
    else if (style == CHECKER_ICPC)
        ADD_WORDS(&command, INPUT, ANSWER, "./");
    else if (style != CHECKER_SYZOJ)
        ADD_WORDS(&command, INPUT, OUTPUT, ANSWER);
    for (; style == CHECKER_ICPC && word && command.count < MOST_WORDS; word = strtok_r(NULL, " ", &rest))
        ADD_WORDS(&command, word);
    return command;
}

static Ruling share_of(const char *number, double full)
{
    char *end;
    double points = strtod(number, &end);
    return (Ruling){points > 0 && full > 0 ? MIN(points / full, 1.0) : 0, .is_broken = end == number};
}

static Ruling testlib_ruling(const Call *call)
{
    const char *words = buffer_text(&call->errors);
    int status = call->result.exit_status;
    if (starts_with(words, "points "))
        return share_of(words + strlen("points "), strtod(words + strlen("points "), NULL) > 1 ? 100 : 1);
    if (starts_with(words, "partially correct ("))
        return share_of(words + strlen("partially correct ("), 100);
    bool is_wrong = starts_with(words, "wrong") || starts_with(words, "unexpected") || status == 1 || status == 2;
    return (Ruling){!is_wrong && status == 0, .is_broken = !is_wrong && status != 0};
}

static Ruling ruling_of(CheckerStyle style, const Call *call, const Command *arguments)
{
    enum { ICPC_RIGHT = 42, ICPC_WRONG = 43, LEMON_POINTS = 3 };
    int status = call->result.exit_status;
    SCOPED Buffer score = {0};
    bool has_ended = call->result.verdict == VERDICT_AC || (call->result.verdict == VERDICT_RE && status != 0);
    if (!has_ended || (status != 0 && (style == CHECKER_LEMON || style == CHECKER_SYZOJ)))
        return (Ruling){.is_broken = true};
    switch (style) {
    case CHECKER_TESTLIB:
        return testlib_ruling(call);
    case CHECKER_LEMON:
        put_left_file(call, "score.txt", &score);
        return share_of(buffer_text(&score), strtod(arguments->words[LEMON_POINTS], NULL));
    case CHECKER_SYZOJ:
        return share_of(buffer_text(&call->printed), 100);
    case CHECKER_ICPC:
        return (Ruling){status == ICPC_RIGHT, .is_broken = status != ICPC_RIGHT && status != ICPC_WRONG};
    default:
        return (Ruling){status == 0, .is_broken = status > 2};
    }
}

Ruling call_checker(Programs *programs, Build build, const Buffer *input, const Buffer *output, const Buffer *answer,
                    Buffer *said)
{
    if (programs->error->is_set)
        return (Ruling){.credit = 1};
    const Program *checker = &programs->checker;
    const char *extra = programs->task.edition->settings.checker_words;
    CheckerStyle style = programs->checker_style;
    Call call = {.folder = {0}};
    putf(&call.folder, "%s/check%zu", checker->folder.data, atomic_fetch_add(&programs->checker_calls, 1));
    make_folder(call.folder.data);
    lay_out(&call, INPUT, input);
    lay_out(&call, OUTPUT, output);
    lay_out(&call, ANSWER, answer);
    SCOPED Buffer words = {0}, output_path = path_in(call.folder.data, OUTPUT);
    if (style == CHECKER_LEMON)
        putf(&words, "%d", points_of_test(programs, input));
    else
        put(&words, extra ? extra : "");
    Command arguments = arguments_for(style, &words);
    call.result = program_call(checker, build, call.folder.data, &arguments,
                               style == CHECKER_ICPC ? output_path.data : "/dev/null", &call.printed, &call.errors);

    Ruling ruling = ruling_of(style, &call, &arguments);
    putf(said, "%s%s", style == CHECKER_SYZOJ ? "" : buffer_text(&call.printed), buffer_text(&call.errors));
    Evidence evidence;
    if (is_sanitized(build) ? read_sanitizer_report(said, "", true, &evidence)
                            : checker->source.language == LANGUAGE_PYTHON && read_traceback(said, &evidence))
        ruling = (Ruling){.is_broken = true};
    /* All else that an ICPC checker says is for the judges alone. */
    if (style == CHECKER_ICPC && !ruling.is_broken)
        buffer_cut(said, 0);
    put_left_file(&call, "teammessage.txt", said);
    remove_tree(call.folder.data);
    buffer_free(&call.folder);
    buffer_free(&call.printed);
    buffer_free(&call.errors);
    return ruling;
}

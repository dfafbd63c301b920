/* An ICPC or Kattis package, in the legacy format or the later ones. */
#include "exchange/import/incoming.h"

/* A setting that may be a text or a list of texts, as one text. */
static void put_words_at(const json_t *object, const char *key, Buffer *out)
{
    const json_t *word;
    putf(out, "%s ", text_at(object, key));
    FOR_EACH_JSON (word, json_object_get(object, key))
        putf(out, "%s ", json_is_string(word) ? json_string_value(word) : "");
}

/* What follows "KEY =" in domjudge-problem.ini. */
static Span ini_value(const Buffer *ini, const char *key)
{
    for (Span rest = span_of(ini); rest.at < rest.end;) {
        Span line = take_line(&rest);
        if (!starts_with(line.at, key) || !memchr(line.at, '=', span_length(line)))
            continue;
        line.at = MIN(line.at + strlen(key) + strspn(line.at + strlen(key), " ='\""), line.end);
        line.end -= line.at < line.end && strchr("'\"", line.end[-1]);
        return line;
    }
    return span_of_text("");
}

static void read_names(Incoming *incoming, const json_t *about, const Buffer *ini, const ExportFile *tex)
{
    json_t *names = json_object_get(about, "name");
    SCOPED Buffer text = read_export_text(incoming, tex);
    const char *in_tex = strstr(buffer_text(&text), "\\problemname{");
    put(&incoming->title, *text_at(names, "zh")   ? text_at(names, "zh")
                          : *text_at(names, "en") ? text_at(names, "en")
                                                  : text_at(about, "name"));
    put(&incoming->english_title, *text_at(names, "zh") ? text_at(names, "en") : "");
    if (incoming->title.length == 0 && json_object_size(names) > 0)
        put(&incoming->title, text_at(names, json_object_iter_key(json_object_iter(names))));
    if (incoming->title.length == 0)
        putf(&incoming->title, "%.*s", SPAN(ini_value(ini, "name")));
    if (incoming->title.length == 0 && in_tex)
        put_bytes(&incoming->title, strchr(in_tex, '{') + 1, strcspn(strchr(in_tex, '{') + 1, "}\n"));
}

static void read_statements(Incoming *incoming, Directory directory, Directory statements)
{
    static const char *const endings[] = {"md", "tex", "html"}, *const languages[] = {"*", ".zh*", "?(.en*)"};
    incoming->attachments = statements;
    for (StatementSlot slot = STATEMENT_SLOTS; slot-- > 0;) {
        bool has_one = incoming->statements[IN_CHINESE].length + incoming->statements[IN_ENGLISH].length > 0;
        for (size_t i = 0; i < COUNT_OF(endings) && !(slot == IN_ANY_LANGUAGE && has_one); i++) {
            SCOPED Buffer pattern = {0};
            putf(&pattern, "problem%s.%s", languages[slot], endings[i]);
            add_statement_file(incoming, slot, file_like(statements, pattern.data));
        }
        if (slot == IN_ANY_LANGUAGE && !has_one)
            add_statement_file(incoming, slot,
                               file_like(statements, "problem*.pdf")
                                   ? file_like(statements, "problem*.pdf")
                                   : statement_like(incoming, directory, "@(problem|statement)*.@(pdf|html|txt)"));
    }
}

static void set_comparison(Incoming *incoming, const Buffer *flags)
{
    double tolerance = 0;
    bool is_relative = false;
    for (Span rest = span_of(flags); rest.at < rest.end;) {
        Span flag = take_word(&rest);
        if (is_one_of(flag, "float_tolerance float_relative_tolerance float_absolute_tolerance"))
            tolerance = MAX(strtod(take_word(&rest).at, NULL), tolerance);
        is_relative |= is_one_of(flag, "float_tolerance float_relative_tolerance");
    }
    if (tolerance > 0 && tolerance < 1)
        putf(&incoming->comparison, "%g%s", tolerance, is_relative ? "" : " absolute");
    else
        put(&incoming->comparison, is_one_of(span_of_text("space_change_sensitive"), buffer_text(flags)) &&
                                           is_one_of(span_of_text("case_sensitive"), buffer_text(flags))
                                       ? "lines"
                                       : "tokens");
    put(&incoming->comparison, is_one_of(span_of_text("case_sensitive"), buffer_text(flags)) ? "" : " caseless");
}

static void read_validator(Incoming *incoming, Directory validators, const Buffer *flags)
{
    const ExportFile *source = NULL;
    size_t count = 0;
    FOR_EACH_FILE (file, validators) {
        if (has_ending(file->name, SOURCE_ENDINGS)) {
            source = file;
            count++;
        }
    }
    if (validators.first == validators.end)
        SKIP(incoming, "它需要检查器，但题目包里没有", "it needs a checker, and the package has none");
    else if (count != 1)
        SKIP(incoming, "它的检查器不是一个 C、C++ 或 Python 源文件",
             "its checker is not one source in C, C++ or Python");
    SCOPED Buffer setting = {0};
    putf(&setting, "icpc %.*s", SPAN(trimmed(flags)));
    add_checker_file(incoming, setting.data, validators, source);
}

static json_t *settings_of_group(Incoming *incoming, Directory group, const json_t *inherited)
{
    json_t *settings = read_yaml(incoming, file_like(group, "@(testdata|test_group).yaml"));
    json_object_update_missing(settings, (json_t *)inherited);
    return settings;
}

/* The legacy format gives points for each test, and the later ones for the group. */
static void award_group(Incoming *incoming, const json_t *settings, const TestList *tests)
{
    const json_t *scoring = json_object_get(settings, "scoring");
    SCOPED Buffer ways = {0};
    put_words_at(settings, "grader_flags", &ways);
    put_words_at(settings, "score_aggregation", &ways);
    put_words_at(scoring, "aggregation", &ways);
    double whole = MAX(real_at(settings, "max_score"), real_at(scoring, "score"));
    double each = json_object_get(settings, "accept_score") ? real_at(settings, "accept_score") : 1;
    bool is_legacy = !scoring && !json_object_get(settings, "max_score");
    if (is_legacy)
        whole = is_one_of(span_of_text("min"), buffer_text(&ways)) || is_one_of(span_of_text("avg"), buffer_text(&ways))
                    ? each
                    : each * (double)tests->count;
    bool adds_up = is_legacy ? !is_one_of(span_of_text("min"), buffer_text(&ways)) &&
                                   strcmp(text_at(settings, "on_reject"), "continue") == 0
                             : is_one_of(span_of_text("sum"), buffer_text(&ways));
    for (size_t i = 0; adds_up && i < tests->count; i++)
        add_single_award(incoming, whole / (double)tests->count, tests->at[i]);
    if (!adds_up)
        add_award(incoming, whole, tests);
}

static void add_tests(Incoming *incoming, Directory named_from, Directory group, bool at_any_depth, bool is_sample,
                      TestList *tests)
{
    const ExportFile **inputs = inputs_in(group, at_any_depth);
    for (const ExportFile **input = inputs; *input; input++)
        list_test(tests, add_test_files(incoming, name_in(named_from, *input), *input, answer_file_for(group, *input),
                                        is_sample));
    free(inputs);
}

/* Each folder right under data/secret is a group, and so are the tests that lie beside those. */
static void read_secret_tests(Incoming *incoming, Directory secret, const json_t *settings, bool is_scored)
{
    TestList tests = {0};
    add_tests(incoming, secret, secret, false, false, &tests);
    if (is_scored)
        award_group(incoming, settings, &tests);
    for (const ExportFile *file = secret.first; file < secret.end && incoming->reason.length == 0;) {
        if (file->link && file->fault)
            SKIP(incoming, "%s：%s", "%s: %s", file->name, file->fault);
        if (is_directly_in(secret, file)) {
            file++;
            continue;
        }
        Directory group = subfolder_with(secret, file);
        json_auto_t *own = settings_of_group(incoming, group, settings);
        tests.count = 0;
        add_tests(incoming, secret, group, true, false, &tests);
        if (is_scored)
            award_group(incoming, own, &tests);
        file = group.end;
    }
    free(tests.at);
}

static void read_limits(Incoming *incoming, Directory directory, const json_t *about, const Buffer *ini)
{
    enum { USUAL_SECONDS = 2, USUAL_MEGABYTES = 1024 };
    const json_t *limits = json_object_get(about, "limits");
    SCOPED Buffer own = read_export_text(incoming, file_in(directory, ".timelimit"));
    double seconds = real_at(limits, "time_limit"), megabytes = real_at(limits, "memory");
    seconds =
        seconds > 0 ? seconds : MAX(strtod(ini_value(ini, "timelimit").at, NULL), strtod(buffer_text(&own), NULL));
    if (!(seconds > 0))
        NOTE(incoming, "包里没有时间限制，暂定为 %d 秒。", "The package has no time limit, so it got %d s.",
             USUAL_SECONDS);
    take_limits(incoming, seconds > 0 ? seconds : USUAL_SECONDS, megabytes > 0 ? megabytes : USUAL_MEGABYTES);
}

void read_icpc(Incoming *incoming, Directory directory, const char *name)
{
    static const char *const other_kinds[] = {"interactive", "multi-pass", "submit-answer", "score"};
    json_auto_t *about = read_yaml(incoming, file_in(directory, "problem.yaml"));
    SCOPED Buffer ini = read_export_text(incoming, file_in(directory, "domjudge-problem.ini")), kinds = {0},
                  flags = {0}, tags = {0};
    Directory statements =
        subfolder(directory, has_files(subfolder(directory, "statement")) ? "statement" : "problem_statement");
    Directory data = subfolder(directory, "data"), secret = subfolder(data, "secret"),
              samples = subfolder(data, "sample");
    const ExportFile *tex = file_like(statements, "problem?(.en).tex");
    put(&incoming->number, name);
    read_names(incoming, about, &ini, tex ? tex : file_like(statements, "problem*.tex"));
    put_words_at(about, "type", &kinds);
    put_words_at(about, "validation", &kinds);
    for (size_t i = 0; i < COUNT_OF(other_kinds); i++)
        if (is_one_of(span_of_text(other_kinds[i]), buffer_text(&kinds)))
            refuse_kind(incoming, other_kinds[i]);
    if (has_files(subfolder(directory, "include")))
        refuse_kind(incoming, "wrapped");
    put_words_at(about, "keywords", &tags);
    for (char *rest = tags.data, *tag; (tag = strsep(&rest, " ,"));)
        add_tag(incoming, tag);
    read_limits(incoming, directory, about, &ini);
    read_statements(incoming, directory, statements);

    json_auto_t *outer = settings_of_group(incoming, data, NULL),
                *settings = settings_of_group(incoming, secret, outer);
    put_words_at(about, "validator_flags", &flags);
    put_words_at(settings, "output_validator_flags", &flags);
    put_words_at(settings, "output_validator_args", &flags);
    if (has_files(subfolder(directory, "output_validator")))
        read_validator(incoming, subfolder(directory, "output_validator"), &flags);
    else if (is_one_of(span_of_text("custom"), buffer_text(&kinds)))
        read_validator(incoming, subfolder(directory, "output_validators"), &flags);
    else
        set_comparison(incoming, &flags);
    TestList shown_tests = {0};
    add_tests(incoming, samples, samples, true, true, &shown_tests);
    read_secret_tests(incoming, secret, settings, is_one_of(span_of_text("scoring"), buffer_text(&kinds)));
    SCOPED Buffer points = read_export_text(incoming, file_in(directory, "points.txt"));
    take_packed_points(incoming, span_of(&points));
    /* These judges run the samples too. */
    for (size_t i = 0; i < shown_tests.count; i++)
        add_single_award(incoming, 0, shown_tests.at[i]);
    free(shown_tests.at);
    add_solution_files(incoming, subfolder(directory, "submissions/accepted"), "*");
}

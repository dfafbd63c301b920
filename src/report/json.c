/* The keys here are those that the manual shows, whatever becomes of a report's own. */
#include "report/writer.h"

static json_t *bytes_shown(const json_t *part, const char *key, bool cut)
{
    SCOPED Buffer bytes = bytes_at(part, key);
    return foreign_json(&bytes, cut);
}

static json_t *clue_json(const json_t *clue, const Audience *audience)
{
    SCOPED Buffer text = render_all(json_object_get(clue, "text"), audience);
    buffer_cut(&text, text.length - 1);
    return json_pack("{ss so sO* sO* sO*}", "kind", text_at(clue, "kind"), "text", foreign_json(&text, false), "line",
                     json_object_get(clue, "line"), "unrelated", json_object_get(clue, "unrelated"), "fix",
                     audience->shows_fix ? json_object_get(clue, "fix") : NULL);
}

static json_t *advice_json(const json_t *finding, const Audience *audience)
{
    Buffer advice = render_all(json_object_get(finding, "cause"), audience);
    put_messages(json_object_get(finding, "remarks"), audience, &advice);
    put_messages(json_object_get(json_object_get(finding, "guess"), "remarks"), audience, &advice);
    if (*text_at(finding, "errors"))
        putf(&advice, "%s\n%s", errors_heading(audience->lang), text_at(finding, "errors"));
    put_messages(json_object_get(finding, "others"), audience, &advice);
    return lines_json(&advice);
}

static json_t *example_json(const json_t *example)
{
    SCOPED Buffer got = bytes_at(example, "got");
    bool cut = is_true_at(example, "got_cut");
    return json_pack("{so so so sb}", "input", bytes_shown(example, "input", false), "expected",
                     bytes_shown(example, "answer", false), "got", output_json(&got, cut), "got_cut", cut);
}

static json_t *failure_json(const json_t *finding, const Audience *audience)
{
    json_t *failure = json_pack("{ss}", "verdict", text_at(finding, "verdict")), *clues = json_array(), *clue;
    FOR_EACH_JSON (clue, json_object_get(finding, "clues"))
        json_array_append_new(clues, clue_json(clue, audience));
    json_object_update_new(failure, example_json(smallest_example(finding)));
    json_object_update_new(failure,
                           json_pack("{sb sO sO* so so so*}", "minimal", is_true_at(finding, "minimal"), "mistakes",
                                     json_object_get(finding, "mistakes"), "line", json_object_get(finding, "line"),
                                     "advice", advice_json(finding, audience), "clues", clues, "guessed_from",
                                     json_object_get(finding, "guess") ? example_json(finding) : NULL));
    return failure;
}

static json_t *failures_json(const json_t *part, const Audience *audience)
{
    json_t *failures = json_array(), *finding;
    FOR_EACH_JSON (finding, json_object_get(part, "findings"))
        json_array_append_new(failures, failure_json(finding, audience));
    return failures;
}

json_t *report_json(const Report *report, const Audience *audience)
{
    const json_t *compile = json_object_get(report, "compile"), *widest = json_object_get(report, "widest");
    /* The caveats are in both lists, for readers that know only `notes`. */
    Buffer notes = render_all(json_object_get(compile, "advice"), audience);
    Buffer warnings = render_all(json_object_get(report, "caveats"), audience);
    put_messages(json_object_get(report, "notes"), audience, &notes);
    put(&notes, buffer_text(&warnings));
    put_messages(json_object_get(report, "risks"), audience, &warnings);
    json_t *json = json_pack("{ss ss ss si sb ss so so so sO*}", "problem", text_at(report, "problem"), "edition",
                             text_at(report, "edition"), "verdict", text_at(report, "verdict"), "cases",
                             number_at(report, "cases"), "exhaustive", is_true_at(report, "exhaustive"), "protection",
                             text_at(report, "protection"), "failures", failures_json(report, audience), "notes",
                             lines_json(&notes), "warnings", lines_json(&warnings), "compiler",
                             json_object_get(compile, "output"));
    if (json_object_get(report, "tests"))
        json_object_set(json, "score", json_object_get(json_object_get(report, "summary"), "score"));
    if (widest)
        json_object_set_new(json, "widest",
                            json_pack("{ss ss si so}", "edition", text_at(widest, "edition"), "verdict",
                                      text_at(widest, "verdict"), "cases", number_at(widest, "cases"), "failures",
                                      failures_json(widest, audience)));
    return json;
}

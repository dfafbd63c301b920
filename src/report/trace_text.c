/* A trace as a table, with long loops folded. */
#include "base/wrap.h"
#include "boards/scene/render.h"
#include "report/trace.h"
#include "report/writer.h"
#include "text/foreign.h"

enum {
    CODE_COLUMNS = 28,
    CHANGE_COLUMNS = 30,
    OUTPUT_COLUMNS = 40,
    MOST_CHANGES = 8,
    FIRST_ROUNDS = 3,
    MOST_ROUNDS = 6,
    DEEPEST_CALL = 8,
    MOST_DEEP_STEPS = 20
};

typedef struct {
    const json_t *trace, *steps;
    Span source;
    Lang lang;
    size_t wrong;
    Buffer *out;
} Table;

static const json_t *listed(const json_t *trace, const char *list, const json_t *place)
{
    return json_array_get(json_object_get(trace, list), (size_t)json_integer_value(place));
}

void put_cell_name(const json_t *trace, const json_t *cell, Buffer *out)
{
    const json_t *part;
    FOR_EACH_JSON (part, cell)
        put(out, json_string_value(part_index > 0 ? part : json_array_get(listed(trace, "variables", part), 0)));
}

/* On one line, and padded to so many columns. */
static void put_column(Buffer *out, const char *text, int columns)
{
    SCOPED Buffer flat = {0};
    SCOPED Buffer cut = {0};
    put_replacing(&flat, text, "\t", " ");
    put_excerpt(&cut, "", &flat, 1, display_width(buffer_text(&flat)) > columns ? columns - 3 : columns);
    buffer_cut(&cut, strcspn(buffer_text(&cut), "\n"));
    put(out, buffer_text(&cut));
    put_repeated(out, ' ', MAX(columns - display_width(buffer_text(&cut)), 0) + 2);
}

static void put_cells(Buffer *out, const char *line, const char *code, const char *change, const char *output)
{
    put_repeated(out, ' ', MAX(4 - display_width(line), 0));
    putf(out, "%s  ", line);
    put_column(out, code, CODE_COLUMNS);
    put_column(out, change, MAX(CHANGE_COLUMNS, MIN(display_width(change), 2 * CHANGE_COLUMNS)));
    put(out, output);
    while (out->data[out->length - 1] == ' ')
        buffer_cut(out, out->length - 1);
    put(out, "\n");
}

static const char *value_text(const json_t *value, Lang lang)
{
    return json_is_string(value) ? json_string_value(value) : TR(lang, "（没有值）", "(unset)");
}

/* A line each. A cell that only comes into view is no change. */
static void put_changes(const Table *table, size_t index, Buffer *out)
{
    const json_t *step = json_array_get(table->steps, index), *change;
    Lang lang = table->lang;
    size_t count = 0;
    if (json_object_get(step, "stray"))
        SAY_IN(lang, "下标 %d 越界", "index %d is outside its array", number_at(step, "stray"));
    FOR_EACH_JSON (change, json_object_get(step, "changes")) {
        if (!json_array_get(change, 2) || (size_t)json_integer_value(json_array_get(change, 2)) != index ||
            count++ >= MOST_CHANGES)
            continue;
        put_cell_name(table->trace, listed(table->trace, "cells", json_array_get(change, 0)), out);
        putf(out, " = %s\n", value_text(json_array_get(change, 1), lang));
    }
    FOR_EACH_JSON (change, json_object_get(step, "removed")) {
        if (count++ >= MOST_CHANGES)
            continue;
        put_cell_name(table->trace, listed(table->trace, "cells", change), out);
        SAY_IN(lang, " 没有了", " is gone");
    }
    if (count > MOST_CHANGES)
        SAY_IN(lang, "等等", "and more");
    if (json_object_get(step, "returns"))
        SAY_IN(lang, "返回 %s", "returns %s", value_text(json_object_get(step, "returns"), lang));
}

static Buffer code_of(const Table *table, int number)
{
    Span rest = table->source, line = {rest.at, rest.at};
    Buffer code = {0};
    for (int i = 0; i < number && rest.at < rest.end; i++)
        line = take_line(&rest);
    line = trimmed(&(Buffer){(char *)line.at, span_length(line), 0});
    put_bytes(&code, line.at, span_length(line));
    return code;
}

/* As many changes go on a row as fit. */
static void put_step(const Table *table, size_t index)
{
    const json_t *step = json_array_get(table->steps, index);
    SCOPED Buffer code = code_of(table, number_at(step, "line"));
    SCOPED Buffer changes = {0};
    SCOPED Buffer number = {0};
    SCOPED Buffer printed = {0};
    SCOPED Buffer output = {0};
    put_changes(table, index, &changes);
    put_replacing(&printed, text_at(step, "printed"), "\n", "\\n");
    if (changes.length + printed.length == 0 && strspn(buffer_text(&code), "{} ") == code.length)
        return;
    putf(&number, "%d", number_at(step, "line"));
    put_column(&output, buffer_text(&printed), MIN(display_width(buffer_text(&printed)), OUTPUT_COLUMNS));
    put(&output, index == table->wrong ? TR(table->lang, "<- 这里错了", "<- wrong") : "");
    Span rest = span_of(&changes);
    for (bool is_first = true; is_first || rest.at < rest.end; is_first = false) {
        SCOPED Buffer row = {0};
        for (Span next = rest, change; span_length(change = take_line(&next)) > 0; rest = next) {
            if (row.length > 0 && row.length + 2 + span_length(change) > CHANGE_COLUMNS)
                break;
            putf(&row, "%s%.*s", row.length > 0 ? ", " : "", SPAN(change));
        }
        rest.at = row.length > 0 ? rest.at : rest.end;
        put_cells(table->out, is_first ? number.data : "", is_first ? buffer_text(&code) : "", buffer_text(&row),
                  is_first ? output.data : "");
    }
}

/* Where the same call next comes back to this step's line without going above it; or else 0. */
static size_t next_round(const Table *table, size_t start, size_t end)
{
    const json_t *first = json_array_get(table->steps, start);
    int frame = number_at(first, "frame"), line = number_at(first, "line"), last_frame = frame;
    for (size_t i = start + 1; i < end; i++) {
        const json_t *step = json_array_get(table->steps, i);
        bool is_own = number_at(step, "frame") == frame;
        bool only_returns = last_frame != frame && number_at(json_array_get(table->steps, start + 1), "frame") != frame;
        if (json_object_get(step, "gap") || number_at(step, "frame") < frame ||
            (is_own && number_at(step, "line") < line))
            return 0;
        if (is_own && number_at(step, "line") == line && !only_returns)
            return i;
        last_frame = number_at(step, "frame");
    }
    return 0;
}

static bool is_deep(const Table *table, size_t index)
{
    const json_t *frame = json_object_get(json_array_get(table->steps, index), "frame");
    for (int depth = 0; depth < DEEPEST_CALL; depth++)
        frame = json_array_get(listed(table->trace, "frames", frame), 1);
    return json_integer_value(frame) > 0 && index != table->wrong;
}

static size_t end_of_deep_calls(const Table *table, size_t start, size_t end)
{
    while (start < end && is_deep(table, start))
        start++;
    return start;
}

static void put_fold(const Table *table, size_t *rounds, size_t *steps)
{
    Buffer *out = table->out;
    if (*rounds > 0)
        SAY_IN(table->lang, "      ……（省略 %zu 轮%.0s，共 %zu 步%.0s）", "      ... (%zu more round%s, %zu step%s)",
               *rounds, plural((long long)*rounds), *steps, plural((long long)*steps));
    *rounds = *steps = 0;
}

static void put_steps(const Table *table, size_t start, size_t end);

/* The first rounds are shown, the last, and the one with the wrong output. Returns where they end. */
static size_t put_loop(const Table *table, size_t start, size_t end)
{
    size_t count = 0, folded_rounds = 0, folded_steps = 0;
    for (size_t at = start; (at = next_round(table, at, end)) > 0;)
        count++;
    for (size_t round = 0, next; round < count; round++, start = next) {
        next = next_round(table, start, end);
        bool has_wrong = table->wrong >= start && table->wrong < next;
        if (count > MOST_ROUNDS && round >= FIRST_ROUNDS && round + 1 < count && !has_wrong) {
            folded_rounds++;
            folded_steps += next - start;
            continue;
        }
        put_fold(table, &folded_rounds, &folded_steps);
        put_step(table, start);
        put_steps(table, start + 1, next);
    }
    return start;
}

static void put_steps(const Table *table, size_t start, size_t end)
{
    Buffer *out = table->out;
    for (size_t at = start; at < end; at++) {
        int gap = number_at(json_array_get(table->steps, at), "gap");
        if (gap > 0) {
            SAY_IN(table->lang, "      ……（有 %d 步没有记录）", "      ... (%d steps are not recorded)", gap);
            continue;
        }
        size_t after = end_of_deep_calls(table, at, end);
        if (after > at + MOST_DEEP_STEPS) {
            SAY_IN(table->lang, "      ……（更深的调用里还有 %zu 步）", "      ... (%zu steps in deeper calls)",
                   after - at);
            at = after - 1;
            continue;
        }
        at = put_loop(table, at, end);
        put_step(table, at);
    }
}

void put_trace_hint(const Report *report, Lang lang, Buffer *out)
{
    const json_t *finding = json_array_get(json_object_get(report, "findings"), 0);
    if (json_object_get(json_object_get(finding, "trace"), "steps") && !json_object_get(finding, "line"))
        SAY_IN(lang, "\n加上 --trace 可以看它每一步做了什么。", "\nAdd --trace to see each step of this run.");
}

void put_trace_text(const Report *report, const Audience *audience, Buffer *out)
{
    Lang lang = audience->lang;
    const json_t *trace = json_object_get(traced_part(report), "trace"), *wrong = json_object_get(trace, "wrong");
    SCOPED Buffer source = bytes_at(report, "source");
    SCOPED Buffer notes = render_all(json_object_get(trace, "notes"), audience);
    json_auto_t *untraced = json_pack("[o]", MESSAGE(MSG_NO_TRACE));
    const Table table = {trace,
                         json_object_get(trace, "steps"),
                         span_of(&source),
                         lang,
                         wrong ? (size_t)json_integer_value(wrong) : SIZE_MAX,
                         out};
    if (!trace && verdict_of(report) == VERDICT_AC)
        SAY_IN(lang, "\n没有出错的输入可以跟踪。用 --input 文件名 给出一组输入，就能看它的运行过程。",
               "\nThere is no failing input to trace. Give one input with --input FILE to see its run.");
    else if (!trace && verdict_of(report) != VERDICT_CE)
        put_messages(untraced, audience, &notes);
    if (table.steps) {
        put(out, "\n");
        put_cells(out, TR(lang, "行", "Line"), "", TR(lang, "变化", "Changes"), TR(lang, "输出", "Output"));
        put_steps(&table, 0, json_array_size(table.steps));
    }
    put(out, notes.length > 0 ? "\n" : "");
    put_wrapped(out, "", buffer_text(&notes), TEXT_COLUMNS);
    Scene scene = {.lang = lang};
    if (draw_tables(report, &scene)) {
        put(out, "\n");
        render_text(&scene, (TextStyle){.colour = audience->colour}, out);
    }
    scene_free(&scene);
}

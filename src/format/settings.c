/* Parsing the settings of a description, such as "time: 1s". */
#include <stdlib.h>
#include <strings.h>

#include "format/parser.h"

const char *const CHECKER_STYLE_NAMES[CHECKER_STYLES] = {"", "testlib", "hustoj", "qduoj", "lemon", "syzoj", "icpc"};

void skip_blanks(Cursor *line)
{
    while (plain_form(cursor_peek(line)) == ' ')
        cursor_advance(line);
}

/* Up to `stop` or the end, with full-width forms made plain and blanks at both ends left out. */
Buffer take_plain_text(Cursor *line, int32_t stop)
{
    Buffer text = {0};
    skip_blanks(line);
    for (int32_t next; (next = plain_form(cursor_peek(line))) != CHAR_END && next != stop; cursor_advance(line)) {
        if (next < 0x80)
            put_repeated(&text, (char)next, 1);
        else
            put_bytes(&text, line->at, line->width);
    }
    while (text.length > 0 && text.data[text.length - 1] == ' ')
        buffer_cut(&text, text.length - 1);
    buffer_extend(&text, 0);
    return text;
}

bool is_keyword(const char *text, const char *zh, const char *en)
{
    return strcmp(text, zh) == 0 || strcasecmp(text, en) == 0;
}

/* The number, times the factor of the unit that follows it; or 0. */
double quantity(const char *text, const char *const *units, const double *factors)
{
    char *unit;
    if (!isdigit((unsigned char)*text))
        return 0;
    double number = strtod(text, &unit);
    for (size_t i = 0; number > 0 && units[i]; i++)
        if (strcasecmp(unit + strspn(unit, " "), units[i]) == 0)
            return number * factors[i];
    return 0;
}

static bool word_is(Span word, const char *zh, const char *en)
{
    return span_is(word, zh) || same_but_for_case(word, span_of_text(en));
}

/* Returns whether it is a word that `compare` knows. */
static bool take_comparison_word(Span word, Comparison *comparison)
{
    char *end = NULL;
    double tolerance = isdigit((unsigned char)*word.at) ? strtod(word.at, &end) : 0;
    if (word_is(word, "逐行", "lines") || span_is(word, "行"))
        comparison->mode = COMPARE_LINES;
    else if (word_is(word, "行内逐词", "line-tokens"))
        comparison->mode = COMPARE_PADDED_LINES;
    else if (word_is(word, "严格", "exact"))
        comparison->mode = COMPARE_EXACT_LINES;
    else if (word_is(word, "不分大小写", "caseless"))
        comparison->options |= COMPARE_CASELESS;
    else if (word_is(word, "绝对误差", "absolute"))
        comparison->options |= COMPARE_ABSOLUTE;
    else if (word_is(word, "不计顺序", "unordered"))
        comparison->options |= COMPARE_UNORDERED;
    else if (end == word.end && tolerance > 0 && tolerance < 1)
        comparison->tolerance = tolerance;
    else
        return word_is(word, "逐词", "tokens");
    return true;
}

static void set_comparison(Parser *parser, const char *value, Place place)
{
    Comparison comparison = {.mode = COMPARE_TOKENS};
    bool is_known = *value != '\0';
    for (Span rest = span_of_text(value); rest.at < rest.end;)
        is_known &= take_comparison_word(take_word(&rest), &comparison);
    bool is_loose = comparison.tolerance > 0 || comparison.options != 0;
    bool is_only_unordered = comparison.options == COMPARE_UNORDERED && comparison.tolerance == 0;
    if (!is_known || (is_loose && comparison.mode != COMPARE_TOKENS) ||
        (comparison.options & COMPARE_UNORDERED && !is_only_unordered))
        PARSE_ERROR(parser, place, "比较方式应是 lines、tokens，或 1e-4 这样的误差",
                    "compare takes lines, tokens, or a tolerance such as 1e-4");
    parser->format->settings.comparison = comparison;
}

static void set_checker(Parser *parser, const char *value, Place place)
{
    Settings *settings = &parser->format->settings;
    Span rest = span_of_text(value), name = take_word(&rest);
    for (CheckerStyle style = CHECKER_TESTLIB; style < CHECKER_STYLES; style++)
        if (same_but_for_case(name, span_of_text(CHECKER_STYLE_NAMES[style])))
            settings->checker = style;
    if (settings->checker == CHECKER_PLAIN)
        PARSE_ERROR(parser, place, "检查器的类型应是 testlib、hustoj、qduoj、lemon、syzoj 或 icpc",
                    "checker takes testlib, hustoj, qduoj, lemon, syzoj or icpc");
    settings->checker_words = keep_text(parser->format, rest.at, span_length(rest));
}

static void set_draft(Parser *parser, const char *value, Place place)
{
    parser->format->settings.is_draft = is_keyword(value, "是", "yes");
    if (!parser->format->settings.is_draft && !is_keyword(value, "否", "no"))
        PARSE_ERROR(parser, place, "请写“草稿: 是”，或者删掉这一行", "write \"draft: yes\", or delete the line");
}

static void set_limit_of_time(Parser *parser, const char *value, Place place)
{
    double seconds =
        quantity(value, (const char *const[]){"s", "秒", "ms", "毫秒", NULL}, (const double[]){1, 1, 1e-3, 1e-3});
    if (seconds < 0.05 || seconds > 60)
        PARSE_ERROR(parser, place, "时间应写成 1s 或 500ms 这样，范围是 50ms 到 60s",
                    "time is written as 1s or 500ms, from 50ms to 60s");
    parser->format->settings.seconds = seconds;
}

static void set_limit_of_memory(Parser *parser, const char *value, Place place)
{
    double megabytes = quantity(value, (const char *const[]){"MB", "M", "MiB", "GB", "G", NULL},
                                (const double[]){1, 1, 1, 1024, 1024});
    if (megabytes < 8 || megabytes > 16384)
        PARSE_ERROR(parser, place, "内存应写成 256MB 这样，范围是 8MB 到 16GB",
                    "memory is written as 256MB, from 8MB to 16GB");
    else
        parser->format->settings.megabytes = (int)megabytes;
}

static void set_file(Parser *parser, const char *value, Place place)
{
    bool plain = *value && strlen(value) <= 100;
    for (const char *at = value; *at; at++)
        plain &= isalnum((unsigned char)*at) || *at == '_' || *at == '-';
    if (!plain)
        PARSE_ERROR(parser, place, "文件名只能用英文字母、数字、_ 和 -，不带扩展名，如 maze",
                    "file takes a bare name of letters, digits, _ and -, such as maze");
    parser->format->settings.file = keep_text(parser->format, value, strlen(value));
}

/* As it was typed, or null if it is empty. */
static const char *keep_as_typed(Parser *parser, Cursor text)
{
    Span line = take_line(&(Span){text.at, text.end});
    return span_length(line) > 0 ? keep_text(parser->format, line.at, span_length(line)) : NULL;
}

bool take_setting(Parser *parser, const char *key, Cursor rest)
{
    Settings *settings = &parser->format->settings;
    skip_blanks(&rest);
    const Cursor start = rest;
    Buffer value = take_plain_text(&rest, CHAR_END);
    bool known = true;
    if (is_keyword(key, "标题", "title"))
        settings->title = keep_as_typed(parser, start);
    else if (is_keyword(key, "英文标题", "english title"))
        settings->english_title = keep_as_typed(parser, start);
    else if (is_keyword(key, "别名", "aliases"))
        settings->aliases = keep_text(parser->format, value.data, value.length);
    else if (is_keyword(key, "标签", "tags"))
        settings->tags = keep_as_typed(parser, start);
    else if (is_keyword(key, "时间", "time"))
        set_limit_of_time(parser, value.data, start.place);
    else if (is_keyword(key, "内存", "memory"))
        set_limit_of_memory(parser, value.data, start.place);
    else if (is_keyword(key, "文件", "file"))
        set_file(parser, value.data, start.place);
    else if (is_keyword(key, "比较", "compare"))
        set_comparison(parser, value.data, start.place);
    else if (is_keyword(key, "检查器", "checker"))
        set_checker(parser, value.data, start.place);
    else if (is_keyword(key, "草稿", "draft"))
        set_draft(parser, value.data, start.place);
    else
        known = false;
    buffer_free(&value);
    return known;
}

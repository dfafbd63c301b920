/* Parsing a description: its sections. */
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "format/parser.h"

enum { LONGEST_DESCRIPTION = 1 << 16 };

typedef enum { SECTION_SETTINGS, SECTION_INPUT, SECTION_RULES, SECTION_OTHER_SUBTASK } Section;

typedef struct {
    Parser parser;
    Section section;
    size_t wanted_subtask;
    bool in_subtask;
} DescriptionParser;

/* Cuts it off, with the marks around it. */
static bool take_word_for_all(char *text)
{
    char *word = strstr(text, "捆绑") ? strstr(text, "捆绑") : strstr(text, "all");
    if (!word)
        return false;
    const char *rest = word + (*word == 'a' ? strlen("all") : strlen("捆绑"));
    if (rest[strspn(rest, " :)")])
        return false;
    while (word > text && strchr(" ,(", word[-1]))
        word--;
    *word = '\0';
    return true;
}

static void start_subtask(DescriptionParser *description, char *points_text, Place place)
{
    Parser *parser = &description->parser;
    Format *format = parser->format;
    bool is_whole = take_word_for_all(points_text);
    double points =
        quantity(points_text + strspn(points_text, " :"), (const char *const[]){"", ":", "%", "分", "%:", "分:", NULL},
                 (const double[]){1, 1, 1, 1, 1, 1});
    double total = points;
    for (size_t i = 0; i < format->subtask_count; i++)
        total += format->subtask_points[i];
    if (points < 1 || points > 100 || points != (int)points)
        PARSE_ERROR(parser, place, "子任务后面应是它的分数，如“子任务 30”或“子任务 30 捆绑”",
                    "a subtask is followed by its points, as in \"subtask 30\" or \"subtask 30 all\"");
    else if (points == 2 && total == 3)
        PARSE_ERROR(parser, place, "子任务后面写的是分数，不是编号，如“子任务 30”",
                    "a subtask is followed by its points, not its number, as in \"subtask 30\"");
    else if (total > 100)
        PARSE_ERROR(parser, place, "子任务的分数加起来是 %d，超过了 100。每个子任务只写它自己的分数",
                    "the subtasks add up to %d points, which is more than 100. Each gives only its own points",
                    (int)total);
    else if (format->subtask_count == MOST_SUBTASKS)
        PARSE_ERROR(parser, place, "子任务太多，最多 %d 个", "too many subtasks: the most is %d", MOST_SUBTASKS);
    if (parser->errors->failed)
        return;
    format->subtask_is_whole[format->subtask_count] = is_whole;
    format->subtask_points[format->subtask_count++] = (int)points;
    description->in_subtask = true;
    description->section = format->subtask_count == description->wanted_subtask ? SECTION_RULES : SECTION_OTHER_SUBTASK;
}

/* Returns whether the line was a heading or a setting. */
static bool take_heading_or_setting(DescriptionParser *description, Cursor line)
{
    Parser *parser = &description->parser;
    Cursor rest = line, again = line;
    Buffer key = take_plain_text(&rest, ':'), all = take_plain_text(&again, CHAR_END);
    const char *heading = key.data + strspn(key.data, "# ");
    bool has_colon = cursor_peek(&rest) != CHAR_END, alone = all.length <= key.length + 1, taken = true;
    bool heads_limits = alone && is_keyword(heading, "数据范围", "limits");
    cursor_advance(&rest);
    if (alone && (is_keyword(heading, "输入格式", "input") || strcmp(heading, "输入") == 0))
        description->section = SECTION_INPUT;
    else if (heads_limits)
        description->section = SECTION_RULES;
    else if (starts_with(all.data, "子任务") || strncasecmp(all.data, "subtask", strlen("subtask")) == 0)
        start_subtask(description, all.data + strlen(starts_with(all.data, "子") ? "子任务" : "subtask"), line.place);
    else if (has_colon && take_setting(parser, key.data, rest))
        ;
    else if (description->section != SECTION_SETTINGS)
        taken = false;
    else if (has_colon)
        PARSE_ERROR(
            parser, line.place,
            "没有“%s”这个设置。可用的有：标题、英文标题、别名、标签、时间、内存、文件、比较、检查器、草稿",
            "there is no setting \"%s\". There are: title, english title, aliases, tags, time, memory, file, compare, checker, draft",
            key.data);
    else
        PARSE_ERROR(parser, line.place, "这一行前面缺少“输入格式”或“数据范围”这样的标题",
                    "a heading, \"input\" or \"limits\", must come before this line");
    description->in_subtask &= !heads_limits;
    if (taken)
        close_blocks(parser, 0);
    buffer_free(&key);
    buffer_free(&all);
    return taken;
}

/* A pasted list of limits has bullets, and often opens with "对于 100% 的数据，". */
static void skip_preamble(DescriptionParser *description, Cursor *line)
{
    if (line->end - line->at > 2 && (starts_with(line->at, "- ") || starts_with(line->at, "* "))) {
        cursor_advance(line);
        skip_blanks(line);
    }
    const char *end = strstr(line->at, "数据");
    if (!starts_with(line->at, "对于") || !end || end >= line->end)
        return;
    Cursor words = *line;
    words.end = end;
    Buffer share = take_plain_text(&words, CHAR_END);
    bool is_all = strstr(share.data, "100") || strstr(share.data, "全部") || strstr(share.data, "所有");
    if (!is_all && !description->in_subtask)
        PARSE_ERROR(&description->parser, line->place, "只管一部分数据的规则请写在“子任务 分数”下面",
                    "rules for a part of the tests go under \"subtask POINTS\"");
    buffer_free(&share);
    while (line->at < end || plain_form(cursor_peek(line)) == ' ' || plain_form(cursor_peek(line)) >= 0x80)
        cursor_advance(line);
    if (plain_form(cursor_peek(line)) == ',' || plain_form(cursor_peek(line)) == ':')
        cursor_advance(line);
}

static void parse_line(DescriptionParser *description, Cursor line)
{
    Parser *parser = &description->parser;
    skip_blanks(&line);
    if (cursor_peek(&line) == CHAR_END || starts_with(line.at, "//") || starts_with(line.at, "／／") ||
        take_heading_or_setting(description, line) || description->section == SECTION_OTHER_SUBTASK)
        return;
    if (description->section == SECTION_RULES)
        skip_preamble(description, &line);
    split_line(parser, line);
    if (description->section == SECTION_RULES)
        parse_rule_line(parser);
    else
        parse_layout_line(parser, line.place);
}

/* The next line, without its line break. */
static Cursor take_source_line(Parser *parser, Cursor *rest)
{
    Cursor line = *rest;
    for (int32_t next; (next = plain_form(cursor_peek(rest))) != CHAR_END && next != '\n'; cursor_advance(rest)) {
        if (next == CHAR_INVALID)
            PARSE_ERROR(parser, rest->place, "文件不是 UTF-8 编码，请另存为 UTF-8",
                        "the file is not UTF-8 text; save it as UTF-8");
        else if (next == 0x1A && rest->at + 1 == rest->end) /* the Ctrl-Z that old Windows programs write */
            break;
        else if (next < ' ' || (next >= 0x7F && next < 0xA0))
            PARSE_ERROR(parser, rest->place, "这里有一个控制字符 U+%04X", "there is a control character here, U+%04X",
                        (unsigned)next);
    }
    line.end = rest->at;
    cursor_advance(rest);
    return line;
}

Format *format_parse(const char *text, size_t length, size_t subtask, Reader *errors)
{
    Format *format = allocate(1, sizeof *format);
    DescriptionParser description = {.parser = {.format = format, .errors = errors}, .wanted_subtask = subtask};
    Parser *parser = &description.parser;
    errors->strict = true;
    if (length > LONGEST_DESCRIPTION)
        PARSE_ERROR(parser, ((Place){1, 1}), "文件太大，最多 64 KB", "the file is too large: the most is 64 KB");
    length = MIN(length, LONGEST_DESCRIPTION);
    format->source = keep_text(format, text, length);
    format->settings = (Settings){.seconds = 1, .megabytes = 256};
    format->lines = arena_allocate(&format->arena, MOST_LAYOUT_LINES * sizeof(Line));
    format->rules = grow(NULL, &parser->rule_capacity, 1, sizeof(Rule));

    Cursor rest = cursor_on_text(format->source, length);
    rest.at = after_bom(rest.at);
    while (!errors->failed && cursor_peek(&rest) != CHAR_END) {
        Cursor line = take_source_line(parser, &rest);
        if (!errors->failed)
            parse_line(&description, line);
    }
    close_blocks(parser, 0);
    if (!errors->failed)
        analyse_format(parser);
    free(parser->lexemes);
    if (!errors->failed)
        return format;
    format_free(format);
    return NULL;
}

void format_free(Format *format)
{
    if (!format)
        return;
    arena_free(&format->arena);
    free(format->rules);
    free(format);
}

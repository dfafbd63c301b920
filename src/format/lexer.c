/* Cutting a line of a description into lexemes. It takes what a teacher types or pastes from a statement: Chinese
 * keywords, full-width and mathematical marks, and TeX. The parser sees only their plain English and ASCII forms. */
#include "base/memory.h"
#include "format/parser.h"
#include "format/spellings.h"

const char *keep_text(Format *format, const char *text, size_t length)
{
    return memcpy(arena_allocate(&format->arena, length + 1), text, length);
}

static int32_t next_plain(Cursor *line)
{
    return plain_form(cursor_peek(line));
}

static bool is_ascii_letter(int32_t character)
{
    return character > 0 && character < 0x80 && isalpha(character);
}

static bool is_at(const Cursor *line, const char *text)
{
    return (size_t)(line->end - line->at) >= strlen(text) && starts_with(line->at, text);
}

static bool skip_text(Cursor *line, const char *text)
{
    if (!is_at(line, text))
        return false;
    for (const char *end = line->at + strlen(text); line->at < end;)
        cursor_advance(line);
    return true;
}

static void take_plain(Cursor *line, Buffer *text)
{
    put_repeated(text, (char)next_plain(line), 1);
    cursor_advance(line);
}

static void take_digits(Cursor *line, Buffer *text)
{
    while (is_digit(next_plain(line)))
        take_plain(line, text);
}

/* Whether a digit follows after `skipped` characters. */
static bool digit_follows(Cursor line, int skipped)
{
    while (skipped-- > 0)
        cursor_advance(&line);
    return is_digit(next_plain(&line));
}

static void take_number(Cursor *line, Buffer *text)
{
    take_digits(line, text);
    if (next_plain(line) == '.' && digit_follows(*line, 1)) {
        take_plain(line, text);
        take_digits(line, text);
    }
    if ((next_plain(line) | 0x20) != 'e')
        return;
    Cursor after = *line;
    cursor_advance(&after);
    bool has_sign = next_plain(&after) == '-' || next_plain(&after) == '+';
    if (digit_follows(after, has_sign)) {
        *line = after;
        put(text, "e");
        if (has_sign)
            take_plain(line, text);
        take_digits(line, text);
    }
}

static void take_letters(Cursor *line, Buffer *text)
{
    while (is_ascii_letter(next_plain(line)) || is_digit(next_plain(line)))
        take_plain(line, text);
}

static const char *take_subscript(Parser *parser, Cursor *line)
{
    Buffer text = {0};
    cursor_advance(line);
    if (next_plain(line) != '{') {
        take_letters(line, &text);
    } else {
        for (cursor_advance(line); next_plain(line) >= ' ' && next_plain(line) < 0x7F && next_plain(line) != '}';)
            if (next_plain(line) == ' ')
                cursor_advance(line);
            else
                take_plain(line, &text);
        cursor_advance(line);
    }
    const char *kept = keep_text(parser->format, buffer_text(&text), text.length);
    buffer_free(&text);
    return kept;
}

static bool is_quotation_mark(int32_t character)
{
    return character == '"' || character == 0x201C || character == 0x201D;
}

static bool refuse_if_not_ascii(Parser *parser, Cursor *line)
{
    int32_t next = next_plain(line);
    if (next < ' ' || next >= 0x7F)
        PARSE_ERROR(parser, line->place, "输入里只能用英文字母、数字和半角符号",
                    "an input may hold only ASCII characters");
    return parser->errors->failed;
}

static void take_quoted(Parser *parser, Cursor *line, Buffer *text)
{
    Place start = line->place;
    for (cursor_advance(line); !is_quotation_mark(next_plain(line)); take_plain(line, text)) {
        if (next_plain(line) == CHAR_END)
            PARSE_ERROR(parser, start, "引号没有配对", "the quotation mark is not closed");
        if (refuse_if_not_ascii(parser, line))
            return;
    }
    cursor_advance(line);
}

/* Looks past the character at hand. */
static bool has_item_after_blank(const Cursor *line)
{
    const char *next = line->at + 1 + strspn(line->at + 1, " ");
    return next > line->at + 1 && next < line->end && !starts_with(next, "//") && !starts_with(next, "组成");
}

/* To the end of the line, a comment, or the word that closes the Chinese form. A comma parts the items, as in
 * "a-z, 0-9" and "add,del", unless it can only be a symbol, as in ".," and "a-z ,". */
static void take_list(Parser *parser, Cursor *line, Buffer *text)
{
    bool of_words = lexeme_is(&parser->lexemes[parser->count - 1], "one of");
    while (next_plain(line) != CHAR_END && !skip_text(line, "组成") && !skip_text(line, "之一")) {
        bool after_item = text->length > 0 && text->data[text->length - 1] != ' ';
        if (starts_with(line->at, " //"))
            return;
        bool comma_parts = after_item && (of_words || has_item_after_blank(line));
        if ((comma_parts && skip_text(line, ",")) || skip_text(line, "、") || skip_text(line, "，") ||
            skip_text(line, "和"))
            put(text, " ");
        else if (skip_text(line, "空格"))
            put(text, " space ");
        else if (refuse_if_not_ascii(parser, line))
            return;
        else
            take_plain(line, text);
    }
}

static int superscript_digit(int32_t character)
{
    static const int32_t digits[] = {0x2070, 0xB9, 0xB2, 0xB3, 0x2074, 0x2075, 0x2076, 0x2077, 0x2078, 0x2079};
    for (int digit = 0; digit < 10; digit++)
        if (character == digits[digit])
            return digit;
    return -1;
}

static void take_mark(Parser *parser, Cursor *line, Buffer *text)
{
    int32_t first = next_plain(line);
    if (first <= 0 || first >= 0x80 || !strchr("<>=!+-*/%^|()[]{},;:.", first)) {
        Cursor rest = *line;
        for (int taken = 0;
             taken < 8 && next_plain(&rest) > ' ' && (next_plain(&rest) < 0x7F || next_plain(&rest) > 0xA0); taken++)
            cursor_advance(&rest);
        PARSE_ERROR(parser, line->place, "看不懂“%.*s”。说明文字请另起一行，以 // 开头",
                    "cannot understand \"%.*s\". Put any remark on a line that starts with //",
                    (int)(rest.at - line->at), line->at);
        return;
    }
    take_plain(line, text);
    if (strchr("<>=!", first) && next_plain(line) == '=') {
        cursor_advance(line);
        put(text, first == '=' ? "" : "=");
    }
    if (first == '{' || first == '}' || first == '.')
        text->data[0] = first == '{' ? '(' : first == '}' ? ')' : ';';
}

static bool has_ahead(const Cursor *line, const char *words)
{
    for (const char *at = line->at; at < line->end && !starts_with(at, "//"); at++)
        if (starts_with(at, words))
            return true;
    return false;
}

/* 是 mostly opens a list of words. Before a graph's nodes it means "on", and before another property nothing. */
static bool take_copula(Cursor *line, Buffer *text)
{
    Cursor after = *line;
    if (!skip_text(&after, "是"))
        return false;
    while (next_plain(&after) == ' ')
        cursor_advance(&after);
    bool is_property = is_at(&after, "质数") || is_at(&after, "素数") || is_at(&after, "合法") ||
                       (!has_ahead(&after, "点的") && (has_ahead(&after, "树") || has_ahead(&after, "图")));
    if (!is_property && (!has_ahead(&after, "点的") || has_ahead(&after, "之一")))
        return false;
    put(text, is_property ? "" : "on");
    *line = after;
    return true;
}

static bool take_spelling(Cursor *line, Buffer *text)
{
    if (take_copula(line, text))
        return true;
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (skip_text(line, SPELLINGS[i].spelling)) {
            put(text, SPELLINGS[i].meaning);
            return true;
        }
    }
    return false;
}

/* A raised number, as in 10⁵, is two lexemes: the ^ and then the digits. */
static LexemeKind take_superscript(const Parser *parser, Cursor *line, Buffer *text)
{
    if (parser->count == 0 || !lexeme_is(&parser->lexemes[parser->count - 1], "^")) {
        put(text, "^");
        return LEXEME_MARK;
    }
    for (; superscript_digit(next_plain(line)) >= 0; cursor_advance(line))
        putf(text, "%d", superscript_digit(next_plain(line)));
    return LEXEME_NUMBER;
}

static bool starts_list_of_symbols(const Parser *parser)
{
    const Lexeme *last = parser->count > 1 ? &parser->lexemes[parser->count - 1] : NULL;
    return last && (lexeme_is(last, "of") || lexeme_is(last, "one of"));
}

static void take_lexeme(Parser *parser, Cursor *line, Lexeme *lexeme, Buffer *text)
{
    int32_t first = next_plain(line);
    lexeme->kind = LEXEME_MARK;
    if (starts_list_of_symbols(parser)) {
        lexeme->kind = LEXEME_LIST;
        take_list(parser, line, text);
    } else if (take_spelling(line, text)) {
        lexeme->kind = is_ascii_letter(*buffer_text(text)) ? LEXEME_NAME : LEXEME_MARK;
    } else if (is_digit(first)) {
        lexeme->kind = LEXEME_NUMBER;
        take_number(line, text);
    } else if (is_ascii_letter(first)) {
        lexeme->kind = LEXEME_NAME;
        take_letters(line, text);
        if (next_plain(line) == '_')
            lexeme->subscript = take_subscript(parser, line);
    } else if (is_quotation_mark(first)) {
        lexeme->kind = LEXEME_QUOTED;
        take_quoted(parser, line, text);
    } else if (superscript_digit(first) >= 0) {
        lexeme->kind = take_superscript(parser, line, text);
    } else {
        take_mark(parser, line, text);
    }
}

void split_line(Parser *parser, Cursor line)
{
    parser->count = parser->next = 0;
    Buffer text = {0};
    for (bool dollar = false; !parser->errors->failed;) {
        for (; next_plain(&line) == ' ' || (next_plain(&line) == '$' && !starts_list_of_symbols(parser));
             cursor_advance(&line))
            dollar |= next_plain(&line) == '$';
        if (next_plain(&line) == CHAR_END || is_at(&line, "//"))
            break;
        Lexeme lexeme = {.place = line.place, .start = line.at, .after_dollar = dollar};
        buffer_cut(&text, 0);
        take_lexeme(parser, &line, &lexeme, &text);
        if (lexeme.kind == LEXEME_MARK && text.length == 0)
            continue;
        lexeme.text = keep_text(parser->format, buffer_text(&text), text.length);
        lexeme.end = line.at;
        APPEND(parser->lexemes, parser->count, parser->capacity) = lexeme;
        dollar = false;
    }
    APPEND(parser->lexemes, parser->count, parser->capacity) =
        (Lexeme){.kind = LEXEME_END, .text = "", .place = line.place, .start = line.at, .end = line.at};
    buffer_free(&text);
}

const Lexeme *peek_lexeme(const Parser *parser, size_t ahead)
{
    return &parser->lexemes[parser->errors->failed ? parser->count - 1 : MIN(parser->next + ahead, parser->count - 1)];
}

bool lexeme_is(const Lexeme *lexeme, const char *text)
{
    return (lexeme->kind == LEXEME_MARK || lexeme->kind == LEXEME_NAME) && !lexeme->subscript &&
           strcmp(lexeme->text, text) == 0;
}

bool accept_lexeme(Parser *parser, const char *text)
{
    bool found = lexeme_is(peek_lexeme(parser, 0), text);
    parser->next += found;
    return found;
}

void refuse_lexeme(Parser *parser, Text wanted)
{
    const Lexeme *found = peek_lexeme(parser, 0);
    const char *what = text_in(wanted, parser->errors->lang);
    if (found->kind == LEXEME_END)
        PARSE_ERROR(parser, found->place, "这一行没写完，还缺%s", "the line ends too early: %s is missing", what);
    else if (lexeme_is(found, "..."))
        PARSE_ERROR(parser, found->place, "不能用省略号；一行 n 个数请写成 a[n]",
                    "dots cannot be used; write a[n] for n values on a line");
    else
        PARSE_ERROR(parser, found->place, "这里应是%s，却是“%.*s”", "%s should come here, not \"%.*s\"", what,
                    (int)(found->end - found->start), found->start);
}

void expect_lexeme(Parser *parser, const char *text)
{
    if (accept_lexeme(parser, text))
        return;
    Buffer zh = {0}, en = {0};
    putf(&zh, "“%s”", text);
    putf(&en, "\"%s\"", text);
    refuse_lexeme(parser, (Text){zh.data, en.data});
    buffer_free(&zh);
    buffer_free(&en);
}

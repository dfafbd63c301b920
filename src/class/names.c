#include "class/names.h"

#include <fnmatch.h>
#include <strings.h>

#include "base/memory.h"
#include "text/foreign.h"

Span hydro_user(Span name)
{
    SCOPED Buffer text = {0};
    put_bytes(&text, name.at, span_length(name));
    bool is_hydro = fnmatch("U+([0-9])_P+([0-9A-Za-z])_R+([0-9a-f])?(_S+([0-9])@+([0-9.]))?(.*)", buffer_text(&text),
                            FNM_EXTMATCH) == 0;
    return (Span){name.at, name.at + (is_hydro ? strcspn(name.at, "_") : 0)};
}

SourceLanguage language_of_handed(const char *name)
{
    SCOPED Buffer text = {0};
    put(&text, file_name_of(name));
    bool is_hydro = span_length(hydro_user(span_of(&text))) > 0;
    while (language_of(text.data) == LANGUAGES && strchr(text.data, '.') && (is_hydro || has_ending(text.data, ".txt")))
        buffer_cut(&text, (size_t)(strrchr(text.data, '.') - text.data));
    return language_of(text.data);
}

Span stem_of(Span name)
{
    SCOPED Buffer text = {0};
    put_bytes(&text, name.at, span_length(name));
    while (has_ending(buffer_text(&text), SOURCE_ENDINGS " .txt " ARCHIVE_ENDINGS " " OTHER_LANGUAGE_ENDINGS) &&
           strrchr(text.data, '.') > text.data)
        buffer_cut(&text, (size_t)(strrchr(text.data, '.') - text.data));
    name.end = name.at + text.length;
    return name;
}

/* Only one digit counts, since 张三(12) may well have a seat's number. */
static size_t copy_mark_length(Span name)
{
    static const char *const marks[] = {"(#)",    "（#）", " - 副本", "-副本", "_副本",
                                        "的副本", "副本",  " - Copy", " copy"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i]), same = 0;
        for (; length < span_length(name) && same < length; same++) {
            char byte = (name.end - length)[same];
            if (marks[i][same] == '#' ? !isdigit((unsigned char)byte) : byte != marks[i][same])
                break;
        }
        if (same == length)
            return length;
    }
    return 0;
}

Span without_copy_marks(Span name)
{
    for (size_t length; (length = copy_mark_length(name)) > 0;)
        for (name.end -= length; span_length(name) > 1 && name.end[-1] == ' ';)
            name.end--;
    return name;
}

static bool runs_on(char a, char b)
{
    return (isalpha((unsigned char)a) && isalpha((unsigned char)b)) ||
           (isdigit((unsigned char)a) && isdigit((unsigned char)b));
}

/* A judge's number such as P1002 is plain enough even right after a name. */
Span find_word(Span text, Span word)
{
    size_t length = span_length(word);
    bool is_number = length > 3 && isalpha((unsigned char)*word.at) && isdigit((unsigned char)word.end[-1]);
    for (const char *at = text.at; length > 0 && length <= (size_t)(text.end - at); at++)
        if (strncasecmp(at, word.at, length) == 0 && (at == text.at || is_number || !runs_on(at[-1], *at)) &&
            (at + length == text.end || !runs_on(at[length - 1], at[length])))
            return (Span){at, at + length};
    return (Span){text.at, text.at};
}

/* Blanks out the name wherever it stands. */
static bool take_name(Buffer *text, Span name)
{
    bool found = false;
    for (Span place; span_length(place = find_word(span_of(text), name)) > 0; found = true)
        memset(text->data + (place.at - text->data), '\n', span_length(place));
    return found;
}

/* A contest's "a" or "T1" also stands in A-03 and Dev-C++. So it must be a folder's whole name, or one end of a file's.
 */
static bool take_short_name(Buffer *text, Span name, bool is_folder)
{
    Span whole = span_of(text);
    whole.end -= span_length(whole) > strlen("题") && starts_with(whole.end - strlen("题"), "题") ? strlen("题") : 0;
    size_t length = span_length(name);
    if (length > span_length(whole) || (is_folder && length < span_length(whole)))
        return false;
    char *last = text->data + span_length(whole) - length, *after_first = text->data + length;
    if (strncasecmp(last, name.at, length) == 0 && (last == text->data || !runs_on(last[-1], *last)))
        memset(last, '\n', length);
    else if (strncasecmp(text->data, name.at, length) == 0 &&
             (strchr("_- .(", *after_first) || starts_with(after_first, "题") || starts_with(after_first, "（")))
        memset(text->data, '\n', length);
    else
        return false;
    return true;
}

static bool take_given_name(Buffer *text, const char *name, bool is_folder)
{
    enum { LONGEST_SHORT_NAME = 2 };
    return strlen(name) <= LONGEST_SHORT_NAME ? take_short_name(text, span_of_text(name), is_folder)
                                              : take_name(text, span_of_text(name));
}

/* The longer of a built-in problem's titles holds the shorter, so it goes first. An alias that is only digits could be
 * a pupil's number, and an id with a capital a surname, so they count only for a problem that is set. */
static bool take_problem_names(Buffer *text, const Problem *problem, PathPart part, bool is_set)
{
    bool is_surname = !is_set && problem->native && part.may_be_pupil && !strstr(buffer_text(text), problem->id);
    const char *const names[] = {problem->native ? problem->native->other_title : problem->editions->settings.file,
                                 problem->title.zh, problem->title.en, is_surname ? NULL : problem->id};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        found |= names[i] && take_given_name(text, names[i], part.is_folder);
    for (const Edition *edition = problem->editions; edition->name; edition++) {
        for (const char *at = edition->aliases; at && *(at += strspn(at, " ,;")); at += strcspn(at, " ,;")) {
            Span alias = {at, at + strcspn(at, " ,;")};
            found |= (is_set || strspn(at, "0123456789") < span_length(alias)) && take_name(text, alias);
        }
    }
    return found;
}

static size_t mark_length(Span text, bool at_start)
{
    static const char *const marks[] = {"\n", " ",  "_",  "-",  ".",  ",",  "+", "(",  ")",  "[",  "]",
                                        "（", "）", "【", "】", "《", "》", "—", "，", "、", "　", "的"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i]);
        if (length <= span_length(text) && memcmp(at_start ? text.at : text.end - length, marks[i], length) == 0)
            return length;
    }
    return 0;
}

static Span without_marks(Span text)
{
    for (size_t length; (length = mark_length(text, true)) > 0;)
        text.at += length;
    for (size_t length; (length = mark_length(text, false)) > 0;)
        text.end -= length;
    return text;
}

/* What pupils write beside a problem's name, and is not their own name. */
static void take_common_words(Buffer *text)
{
    static const char *const words[] = {"作业", "洛谷",  "代码",     "程序", "提交",  "副本", "最终版",
                                        "题",   "luogu", "homework", "copy", "final", "code"};
    static const char *const numbered[] = {"第%d题", "(%d)", "（%d）", "v%d"};
    for (size_t i = 0; i < COUNT_OF(numbered); i++) {
        for (int number = 1; number <= 9; number++) {
            SCOPED Buffer word = {0};
            putf(&word, numbered[i], number);
            take_name(text, span_of(&word));
        }
    }
    for (size_t i = 0; i < COUNT_OF(words); i++)
        take_name(text, span_of_text(words[i]));
}

/* Every piece is kept, so two pupils never become one. */
static void put_pieces(Span text, Buffer *out)
{
    while (text.at < text.end) {
        Span piece = without_marks(take_line(&text));
        put(out, out->length > 0 && span_length(piece) > 0 ? " " : "");
        put_bytes(out, piece.at, span_length(piece));
    }
}

/* Titles such as 迷宫 and 排序 are common words, and may well describe a coach's own problem. Beside one, only the
 * number of such a problem counts. */
static bool may_be_meant(const Class *class, const Problem *other, const Buffer *text)
{
    bool has_own_problem = false;
    for (size_t i = 0; i < class->problem_count; i++)
        has_own_problem |= !class->problems[i].task.problem->folder.is_built_in;
    return other->native || !has_own_problem || span_length(find_word(span_of(text), span_of_text(other->id))) > 0;
}

Mention find_problem_names(const Class *class, PathPart part)
{
    Mention mention = {0};
    SCOPED Buffer left = {0};
    put_bytes(&left, part.text.at, span_length(part.text));
    for (size_t i = 0; i < class->problem_count; i++) {
        const SetProblem *set = &class->problems[i];
        bool is_renamed = strcmp(set->name, set->task.problem->id) != 0;
        if (is_renamed && take_given_name(&left, set->name, part.is_folder))
            mention.problems |= 1U << i;
        if (set->file_io && take_given_name(&left, set->file_io, part.is_folder))
            mention.problems |= 1U << i;
    }
    for (size_t i = 0; i < class->problem_count; i++)
        mention.problems |= take_problem_names(&left, class->problems[i].task.problem, part, true) ? 1U << i : 0;
    const Problem *other;
    for (size_t i = 0; !mention.problems && (other = problem_built_in(i)); i++)
        if (may_be_meant(class, other, &left) && take_problem_names(&left, other, part, false))
            mention.other = other;
    if (mention.problems || mention.other) {
        take_common_words(&left);
        put_pieces(span_of(&left), &mention.rest);
    } else {
        put_bytes(&mention.rest, part.text.at, span_length(without_copy_marks(part.text)));
    }
    return mention;
}

static bool is_han_among(const char *at, const char *characters)
{
    return memmem(characters, strlen(characters), at, 3) != NULL;
}

/* Chinese has no spaces, and 张三丰 is not 张三. So another character may touch a name only in 三班张三 or 张三的作业.
 */
static bool stands_alone(Span text, Span name)
{
    bool is_open_before =
        name.at - text.at < 3 || !is_han(name.at) || !is_han(name.at - 3) || is_han_among(name.at - 3, "班号级业");
    bool is_open_after = text.end - name.end < 3 || isascii(name.end[-1]) || !is_han(name.end) ||
                         is_han_among(name.end, "的作同第提代程");
    return is_open_before && is_open_after;
}

/* Underscores and hyphens stand for spaces. */
static Buffer evened(Span text)
{
    Buffer even = {0};
    buffer_extend(&even, 0);
    for (; text.at < text.end; text.at++) {
        bool is_gap = strchr(" _-", *text.at) != NULL;
        if (!is_gap || (even.length > 0 && even.data[even.length - 1] != ' '))
            put_bytes(&even, is_gap ? " " : text.at, 1);
    }
    return even;
}

static size_t length_if_in(Span text, const Buffer *name)
{
    SCOPED Buffer even = evened(span_of(name));
    Span place = find_word(text, span_of(&even));
    return span_length(place) > 0 && stands_alone(text, place) ? span_length(place) : 0;
}

/* A name counts for more than a number, which may be a date or a copy's; a longer one for more than a shorter. */
int find_pupil_name(const Class *class, Span text, bool short_numbers)
{
    enum { NAME_WEIGHT = 1000, TELLING_DIGITS = 4 };
    SCOPED Buffer even = evened(text);
    int found = NOBODY;
    size_t best = 0;
    for (size_t i = 0; i < class->count; i++) {
        const Pupil *pupil = &class->pupils[i];
        size_t by_name = length_if_in(span_of(&even), &pupil->name),
               by_number = length_if_in(span_of(&even), &pupil->number);
        bool number_tells = by_name > 0 || by_number >= TELLING_DIGITS || (short_numbers && by_number == even.length);
        size_t score = pupil->is_on_roster ? NAME_WEIGHT * by_name + (number_tells ? by_number : 0) : 0;
        if (score > 0 && score >= best)
            found = score > best ? (int)i : SEVERAL;
        best = MAX(best, score);
    }
    return found;
}

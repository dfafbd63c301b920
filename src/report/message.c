#include "report/message.h"

#include <inttypes.h>

#include "base/verdict.h"
#include "text/foreign.h"

static const struct {
    const char *id;
    Text text;
} WORDINGS[] = {
    {"MSG_NONE", {"", ""}},
#define WORDING(id, zh, en) {#id, {zh, en}},
#include "report/wording.h"
#undef WORDING
};

static const char *name_of(size_t id)
{
    return WORDINGS[id].id + strlen("MSG_");
}

Message *message_new(MessageId id, json_t *a, json_t *b, json_t *c, json_t *d)
{
    return json_pack("[s o* o* o* o*]", name_of(id), a, b, c, d);
}

json_t *json_argument(json_t *value)
{
    return value;
}

json_t *span_argument(Span text)
{
    return foreign_json(&(Buffer){(char *)text.at, span_length(text), 0}, false);
}

json_t *pair_argument(Text text)
{
    if (strcmp(text.zh, text.en) == 0)
        return name_json(text.en);
    return json_pack("{so so}", "zh", name_json(text.zh), "en", name_json(text.en));
}

json_t *count_argument(size_t count)
{
    return json_integer((json_int_t)count);
}

static const char *wording_of(const char *name, const Audience *audience)
{
    size_t found = MSG_NONE;
    for (size_t id = 0; name && id < COUNT_OF(WORDINGS); id++) {
        const char *ending = starts_with(name_of(id), name) ? name_of(id) + strlen(name) : "?";
        if ((!*ending && !found) || (audience->in_browser && strcmp(ending, "_IN_BROWSER") == 0))
            found = id;
    }
    return text_in(WORDINGS[found].text, audience->lang);
}

/* Two digits say as much as a pupil needs. */
static void put_rounded(json_int_t count, Lang lang, Buffer *out)
{
    json_int_t unit = 1;
    while (count / unit >= 100)
        unit *= 10;
    double value = (double)(count - count % unit);
    if (count < 10000)
        putf(out, "%lld", count);
    else if (lang == LANG_ZH)
        putf(out, value < 1e8 ? "%g 万" : "%g 亿", value / (value < 1e8 ? 1e4 : 1e8));
    else if (value < 1e6)
        putf(out, "%g thousand", value / 1e3);
    else
        putf(out, value < 1e9 ? "%g million" : "%g billion", value / (value < 1e9 ? 1e6 : 1e9));
}

static void put_list(const json_t *numbers, Lang lang, Buffer *out)
{
    for (size_t i = 0, count = json_array_size(numbers); i < count; i++) {
        if (i > 0)
            put(out, TR(lang, "、", i + 1 < count ? ", " : " and "));
        putf(out, "%lld", json_integer_value(json_array_get(numbers, i)));
    }
}

static void put_argument(const json_t *value, Span form, const Audience *audience, Buffer *out)
{
    if (json_is_object(value))
        value = json_object_get(value, TR(audience->lang, "zh", "en"));
    if (span_is(form, "s"))
        put(out, plural(json_is_array(value) ? (long long)json_array_size(value) : json_integer_value(value)));
    else if (span_is(form, "count"))
        put_rounded(json_integer_value(value), audience->lang, out);
    else if (span_is(form, "list"))
        put_list(value, audience->lang, out);
    else if (span_is(form, "verdict") && json_is_string(value))
        put(out, verdict_name(verdict_with_code(json_string_value(value)), audience->lang));
    else if (json_is_array(value))
        put_message(value, audience, out);
    else if (json_is_integer(value))
        putf(out, "%lld", json_integer_value(value));
    else if (json_is_real(value))
        putf(out, "%g", json_real_value(value));
    else
        put_printable(out, json_string_value(value), json_string_length(value));
    if (span_is(form, "capital") && out->length > 0)
        *out->data = (char)toupper((unsigned char)*out->data);
}

static bool is_latin(char byte)
{
    return byte > ' ' && (byte & 0x80) == 0;
}

/* Chinese has a space between its own characters and a Latin name or a number. */
static void put_space_before(const char *text, Buffer *out)
{
    const char *end = span_of(out).end;
    if ((out->length >= 3 && is_han(end - 3) && is_latin(*text)) ||
        (out->length > 0 && is_latin(end[-1]) && is_han(text)))
        put(out, " ");
}

void put_message(const Message *message, const Audience *audience, Buffer *out)
{
    const char *at = wording_of(json_string_value(json_array_get(message, 0)), audience);
    for (const char *mark; (mark = strchr(at, '$'));) {
        bool has_form = mark[1] == '{';
        Span form = has_form ? (Span){mark + strlen("${1:"), strchr(mark, '}')} : span_of_text("");
        const json_t *value = json_array_get(message, (size_t)(mark[1 + has_form] - '0'));
        bool is_phrase = audience->lang == LANG_ZH && (json_is_array(value) || span_is(form, "count"));
        SCOPED Buffer argument = {0};
        put_bytes(out, at, (size_t)(mark - at));
        at = has_form ? form.end + 1 : mark + strlen("$1");
        put_argument(value, form, audience, &argument);
        if (is_phrase)
            put_space_before(buffer_text(&argument), out);
        put(out, buffer_text(&argument));
        if (is_phrase)
            put_space_before(at, out);
    }
    put(out, at);
}

void put_messages(const Messages *messages, const Audience *audience, Buffer *out)
{
    const Message *message;
    FOR_EACH_JSON (message, messages) {
        size_t before = out->length;
        put_message(message, audience, out);
        if (out->length > before && out->data[out->length - 1] != '\n')
            put(out, "\n");
    }
}

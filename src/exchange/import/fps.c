/* FPS XML, as HUSTOJ exports it. It is read as a stream, and each test is written as soon as it ends.
 *
 * HUSTOJ copies tests into it byte for byte, so it may have GBK or control bytes, which no XML parser takes. Each such
 * byte goes through the parser as a character for private use, and is put back afterwards. */
#include <expat.h>
#include <fcntl.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

#include "exchange/import/incoming.h"
#include "os/system.h"
#include "text/encoding.h"
#include "text/foreign.h"

enum { FIRST_STAND_IN = 0x10FE00, DEEPEST = 32, CHUNK = 1 << 16, ITEM_DEPTH = 2 };

#define ITEM "<item>"

typedef struct {
    Importer *importer;
    const char *name;
    XML_Parser parser; /* null from a fault until the next item */
    Buffer encoding;   /* the one that the file declares, or empty */
    const char *fault; /* that ends the reading */
    int depth;
    size_t items;
    bool is_in_item;
    Incoming incoming;
    json_t *fields;   /* the item's short texts, by name */
    json_t *programs; /* its solutions, each with an ending and a source */
    json_t *names;    /* the judge's name for each test */
    json_t *waiting;  /* the tests that have had no answer yet */
    Buffer text, attribute;
} FpsReader;

static void put_restored(Span text, Buffer *out)
{
    for (const char *mark; (mark = memchr(text.at, 0xF4, span_length(text))); text.at = mark + 4) {
        int32_t character = 0;
        utf8proc_iterate((const utf8proc_uint8_t *)mark, text.end - mark, &character);
        bool is_stand_in = character >= FIRST_STAND_IN && character < FIRST_STAND_IN + 256;
        put_bytes(out, text.at, (size_t)(mark - text.at) + (is_stand_in ? 0 : 4));
        put_repeated(out, (char)(character - FIRST_STAND_IN), is_stand_in);
    }
    put_bytes(out, text.at, span_length(text));
}

static void on_text(void *context, const char *text, int length)
{
    FpsReader *reader = context;
    if (reader->is_in_item && reader->text.length <= MOST_INPUT_BYTES)
        put_restored((Span){text, text + length}, &reader->text);
}

/* Such as &nbsp; in a statement. */
static void on_unknown_entity(void *context, const char *name, int is_parameter)
{
    FpsReader *reader = context;
    if (!is_parameter)
        putf(&reader->text, "&%s;", name);
}

static void stop(FpsReader *reader, const char *fault)
{
    reader->fault = fault;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void on_doctype(void *context, const char *name, const char *system, const char *public, int has_declarations)
{
    (void)name;
    (void)system;
    (void)public;
    FpsReader *reader = context;
    if (has_declarations)
        stop(reader, TR(reader->importer->error->lang, "它自己定义了 XML 实体，评测系统导出的文件不会这样",
                        "it declares XML entities of its own, which no judge's export does"));
}

static void on_declaration(void *context, const char *version, const char *encoding, int standalone)
{
    (void)version;
    (void)standalone;
    FpsReader *reader = context;
    if (encoding && strcasecmp(encoding, "UTF-8") != 0 && is_known_encoding(encoding))
        put(&reader->encoding, strcasecmp(encoding, "GB2312") == 0 ? "GB18030" : encoding);
}

static void on_start(void *context, const char *tag, const char **attributes)
{
    FpsReader *reader = context;
    if (++reader->depth > DEEPEST)
        stop(reader, TR(reader->importer->error->lang, "它的元素嵌套得太深", "its elements are nested too deep"));
    if (reader->depth == ITEM_DEPTH && strcmp(tag, "item") == 0) {
        reader->incoming = incoming_start(reader->importer);
        reader->incoming.encoding = reader->encoding.data ? reader->encoding.data : reader->incoming.encoding;
        reader->is_in_item = true;
        reader->fields = json_object();
        reader->programs = json_array();
        reader->names = json_array();
        reader->waiting = json_array();
    }
    /* A statement that is not in CDATA may have tags of its own. */
    if (reader->depth > ITEM_DEPTH + 1 && strcmp(tag, "src") != 0 && strcmp(tag, "base64") != 0) {
        putf(&reader->text, "<%s>", tag);
        return;
    }
    buffer_cut(&reader->text, 0);
    buffer_cut(&reader->attribute, 0);
    for (; *attributes; attributes += 2)
        if (is_one_of(span_of_text(*attributes), "name unit language"))
            put(&reader->attribute, attributes[1]);
}

/* Inputs and outputs mostly alternate, but an input may have none, and some makers list all the inputs first. */
static void take_answer(FpsReader *reader)
{
    const char *name = buffer_text(&reader->attribute);
    size_t count = json_array_size(reader->waiting), place = count - 1;
    if (count == 0)
        return;
    if (count > 1 && !is_true_at(reader->fields, "alternates"))
        place = 0;
    else
        json_object_set_new(reader->fields, "alternates", json_true());
    for (size_t i = 0; *name && i < count; i++)
        if (strcmp(text_at(json_array_get(reader->waiting, i), "name"), name) == 0)
            place = i;
    write_test(&reader->incoming, (size_t)number_at(json_array_get(reader->waiting, place), "test"), true,
               span_of(&reader->text));
    json_array_remove(reader->waiting, place);
}

static void take_input(FpsReader *reader)
{
    SCOPED Buffer stem = {0};
    const char *name = buffer_text(&reader->attribute);
    put_bytes(&stem, name, strcspn(name, "["));
    size_t test = add_test(&reader->incoming, stem.data, false);
    write_test(&reader->incoming, test, false, span_of(&reader->text));
    if (reader->incoming.reason.length > 0)
        return;
    json_t *entry = json_pack("{ss si}", "name", name, "test", (int)test);
    json_array_append(reader->waiting, entry);
    json_array_append_new(reader->names, entry);
}

static void take_program(FpsReader *reader, const char *tag)
{
    Incoming *incoming = &reader->incoming;
    const char *language = buffer_text(&reader->attribute), *ending = *language ? ending_of_language(language) : ".cpp";
    if (strcmp(tag, "solution") == 0 && starts_with(language, "SQL"))
        refuse_kind(incoming, "SQL");
    else if (strcmp(tag, "solution") == 0 && reader->text.length < MEGABYTE && json_array_size(reader->programs) < 20)
        json_array_append_new(reader->programs,
                              json_pack("{ss so}", "ending", ending, "source", bytes_json(span_of(&reader->text))));
    else if (strcmp(tag, "interactor") == 0)
        refuse_kind(incoming, "interactive");
    else if (is_one_of(span_of_text(tag), "prepend append") && *ending)
        refuse_kind(incoming, "wrapped");
    else if (is_one_of(span_of_text(tag), "spj tpj") && strcmp(language, "Text") == 0)
        refuse_kind(incoming, "objective");
    else if (is_one_of(span_of_text(tag), "spj tpj") && incoming->checker.length == 0)
        add_checker(incoming, strcmp(tag, "spj") == 0 ? "hustoj" : "testlib", ending, span_of(&reader->text));
}

static void take_picture(FpsReader *reader)
{
    Incoming *incoming = &reader->incoming;
    size_t bytes = reader->text.length;
    for (size_t i = 0; i < incoming->embedded.count; i++)
        bytes += incoming->embedded.files[i].contents.length;
    if (bytes > MOST_INPUT_BYTES || incoming->embedded.count > 1000)
        SKIP(incoming, "它的图片超过了 64 MB", "its pictures come to more than 64 MB");
    else
        folder_add(&incoming->embedded, text_at(reader->fields, "src"), from_base64(buffer_text(&reader->text)));
}

static void take_field(FpsReader *reader, const char *tag)
{
    Incoming *incoming = &reader->incoming;
    Span name = span_of_text(tag), unit = span_of(&reader->attribute);
    double number = strtod(buffer_text(&reader->text), NULL);
    SCOPED Buffer text = {0};
    if (span_is(name, "test_input")) {
        take_input(reader);
    } else if (span_is(name, "test_output")) {
        take_answer(reader);
    } else if (span_is(name, "base64")) {
        take_picture(reader);
    } else if (span_is(name, "time_limit") && number > 0) {
        incoming->seconds = is_one_of(unit, "ms") ? number / 1000 : number;
    } else if (span_is(name, "memory_limit") && number > 0) {
        incoming->megabytes = is_one_of(unit, "kb") ? number / 1024 : number;
    } else if (is_one_of(name, "sample_input sample_output")) {
        if (!json_object_get(reader->fields, tag))
            json_object_set_new(reader->fields, tag, json_array());
        json_array_append_new(json_object_get(reader->fields, tag), bytes_json(span_of(&reader->text)));
    } else if (is_one_of(name, "title url description input output hint source remote_id src qipan_points")) {
        put_as_utf8(incoming, trimmed(&reader->text), &text);
        json_object_set_new(reader->fields, tag, foreign_json(&text, false));
    } else if (span_length(trimmed(&reader->text)) > 0) {
        take_program(reader, tag);
    }
}

/* As in HUSTOJ's judge: if any name has points, as 1[20] does, the others get 10, and names that agree up to their
 * first dot are one subtask. */
static void award_by_names(Incoming *incoming, const json_t *names)
{
    const json_t *entry;
    bool has_points = false;
    FOR_EACH_JSON (entry, names)
        has_points |= name_fits(text_at(entry, "name"), "?*\\[+([0-9])]*");
    TestList tests = {0};
    double points = 0;
    FOR_EACH_JSON (entry, has_points ? names : NULL) {
        const char *name = text_at(entry, "name"), *next = text_at(json_array_get(names, entry_index + 1), "name");
        points += strchr(name, '[') ? strtod(strchr(name, '[') + 1, NULL) : 10;
        list_test(&tests, (size_t)number_at(entry, "test"));
        if (strchr(name, '.') && strncmp(name, next, strcspn(name, ".") + 1) == 0)
            continue;
        add_award(incoming, points, &tests);
        tests.count = 0;
        points = 0;
    }
    free(tests.at);
}

static void finish_item(FpsReader *reader)
{
    static const char *const endings[] = {".cpp", ".c", ".py"};
    Incoming *incoming = &reader->incoming;
    const json_t *fields = reader->fields, *program;
    const char *number = strstr(text_at(fields, "url"), "id=");
    SCOPED Buffer tags = {0};
    put(&incoming->title, text_at(fields, "title"));
    number = number ? number + strlen("id=") : text_at(fields, "remote_id");
    put_bytes(&incoming->number, number, strcspn(number, "&"));
    put(&tags, text_at(fields, "source"));
    for (char *rest = tags.data, *tag; (tag = strsep(&rest, " \n"));)
        add_tag(incoming, tag);
    json_auto_t *samples = json_array();
    json_t *output;
    FOR_EACH_JSON (output, json_object_get(fields, "sample_output"))
        json_array_append_new(samples, json_pack("{sO* sO}", "input",
                                                 json_array_get(json_object_get(fields, "sample_input"), output_index),
                                                 "output", output));
    add_statement_parts(incoming, (StatementParts){text_at(fields, "description"), text_at(fields, "input"),
                                                   text_at(fields, "output"), text_at(fields, "hint"), "", samples});
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        FOR_EACH_JSON (program, reader->programs) {
            SCOPED Buffer source = bytes_at(program, "source");
            if (strcmp(text_at(program, "ending"), endings[i]) == 0)
                add_solution(incoming, endings[i], span_of(&source));
        }
    }
    take_packed_points(incoming, span_of_text(text_at(fields, "qipan_points")));
    if (incoming->award_count == 0)
        award_by_names(incoming, reader->names);
    if (incoming->title.length + incoming->number.length == 0)
        putf(&incoming->title, "%s %zu", reader->name, reader->items + 1);
    incoming_finish(incoming);
    reader->is_in_item = false;
    reader->items++;
    json_decref(reader->fields);
    json_decref(reader->programs);
    json_decref(reader->names);
    json_decref(reader->waiting);
    buffer_free(&reader->text);
}

static void on_end(void *context, const char *tag)
{
    FpsReader *reader = context;
    int depth = reader->depth--;
    if (reader->is_in_item && depth == ITEM_DEPTH)
        finish_item(reader);
    else if (reader->is_in_item && (depth == ITEM_DEPTH + 1 || strcmp(tag, "src") == 0 || strcmp(tag, "base64") == 0))
        take_field(reader, tag);
    else if (reader->is_in_item)
        putf(&reader->text, "</%s>", tag);
}

/* With no handler for outside entities, expat fetches nothing. */
static void start_parser(FpsReader *reader)
{
    reader->parser = XML_ParserCreate("UTF-8");
    reader->depth = 0;
    XML_SetUserData(reader->parser, reader);
    XML_UseForeignDTD(reader->parser, XML_TRUE);
    XML_SetElementHandler(reader->parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader->parser, on_text);
    XML_SetSkippedEntityHandler(reader->parser, on_unknown_entity);
    XML_SetStartDoctypeDeclHandler(reader->parser, on_doctype);
    XML_SetXmlDeclHandler(reader->parser, on_declaration);
}

/* A fault costs only the item that it is in. */
static void parse(FpsReader *reader, Span text, bool is_last)
{
    if (!reader->parser || XML_Parse(reader->parser, text.at, (int)span_length(text), is_last) == XML_STATUS_OK)
        return;
    const char *fault = XML_ErrorString(XML_GetErrorCode(reader->parser));
    XML_ParserFree(reader->parser);
    reader->parser = NULL;
    if (!reader->is_in_item)
        return;
    if (is_last)
        SKIP(&reader->incoming, "文件在这道题的中间断了；请重新导出",
             "the file breaks off in the middle of it; export it again");
    SKIP(&reader->incoming, "它的 XML 有错（%s）", "its XML is damaged (%s)", fault);
    finish_item(reader);
}

static void parse_by_items(FpsReader *reader, Span text)
{
    while (text.at < text.end && !reader->fault) {
        const char *next = memmem(text.at + 1, span_length(text) - 1, ITEM, strlen(ITEM));
        if (!reader->parser && starts_with(text.at, ITEM)) {
            start_parser(reader);
            parse(reader, span_of_text("<fps>"), false);
        }
        parse(reader, (Span){text.at, next ? next : text.end}, false);
        text.at = next ? next : text.end;
    }
}

/* Returns how many bytes it took. It leaves those at the end that may be the start of a character or of an item's tag.
 */
static size_t put_fit_for_xml(const Buffer *bytes, bool is_last, Buffer *out)
{
    const unsigned char *start = (const unsigned char *)buffer_text(bytes), *at = start, *end = start + bytes->length;
    const unsigned char *last = is_last ? end : end - MIN(bytes->length, strlen(ITEM));
    const unsigned char *tag = is_last ? NULL
                                       : memchr(last - MIN((size_t)(last - start), strlen(ITEM)), '<',
                                                MIN((size_t)(last - start), strlen(ITEM)));
    for (last = tag ? tag : last; at < last;) {
        const unsigned char *plain = at;
        while (at < last && *at < 0x80 && (*at >= ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
            at++;
        put_bytes(out, (const char *)plain, (size_t)(at - plain));
        if (at == last)
            break;
        int32_t character;
        utf8proc_ssize_t length = *at < 0x80 ? 0 : utf8proc_iterate(at, end - at, &character);
        bool is_fit = length > 0 && character < FIRST_STAND_IN && character != 0xFFFE && character != 0xFFFF;
        if (is_fit)
            put_bytes(out, (const char *)at, (size_t)length);
        else
            utf8proc_encode_char(FIRST_STAND_IN + *at, (utf8proc_uint8_t *)buffer_extend(out, 4));
        at += is_fit ? length : 1;
    }
    return (size_t)(at - start);
}

void read_fps(Importer *importer, const char *path, const char *name, Stretch stretch)
{
    FpsReader reader = {.importer = importer, .name = name};
    SCOPED Buffer bytes = {0}, fit = {0};
    struct stat about = {.st_size = 0};
    int file = open(path, O_RDONLY | O_CLOEXEC);
    fstat(file, &about);
    start_parser(&reader);
    for (ssize_t added = 1, done = 0; added > 0 && !reader.fault && !importer->error->is_set; done += added) {
        added = read(file, buffer_extend(&bytes, CHUNK), CHUNK);
        buffer_cut(&bytes, bytes.length - CHUNK + (size_t)MAX(added, 0));
        size_t taken = put_fit_for_xml(&bytes, added <= 0, &fit);
        Span text = span_of(&fit);
        text.at += done == 0 ? strspn(text.at, " \t\r\n") : 0;
        parse_by_items(&reader, text);
        memmove(bytes.data, bytes.data + taken, bytes.length - taken);
        buffer_cut(&bytes, bytes.length - taken);
        buffer_cut(&fit, 0);
        show_progress(importer, stretch, (double)done / (double)(about.st_size + 1));
    }
    parse(&reader, span_of_text(""), true);
    if (reader.fault || reader.items == 0) {
        list_skipped(importer, name,
                     reader.fault ? reader.fault : TR(importer->error->lang, "它里面没有题目", "it holds no problem"));
        importer->has_bad_file = true;
    }
    XML_ParserFree(reader.parser);
    close(file);
    buffer_free(&reader.encoding);
    buffer_free(&reader.text);
    buffer_free(&reader.attribute);
}

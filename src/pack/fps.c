/* FPS XML, for HUSTOJ; Hydro reads it too. */
#include <mxml.h>

#include "base/memory.h"
#include "pack/package.h"

static mxml_node_t *add_text(mxml_node_t *parent, const char *name, const char *text)
{
    mxml_node_t *element = mxmlNewElement(parent, name);
    if (!element || !mxmlNewOpaque(element, text))
        out_of_memory();
    return element;
}

/* Both importers need the unit, and in lower case. */
static void add_limit(mxml_node_t *item, const char *name, int value, const char *unit)
{
    Buffer number = {0};
    putf(&number, "%d", value);
    mxmlElementSetAttr(add_text(item, name, number.data), "unit", unit);
    buffer_free(&number);
}

/* HUSTOJ reads square brackets as BBCode. */
static void add_markdown(mxml_node_t *item, const char *name, const Buffer *markdown)
{
    Buffer html = {0}, safe = {0};
    put_html(&html, buffer_text(markdown));
    put_replacing(&safe, buffer_text(&html), "[", "&lsqb;");
    add_text(item, name, buffer_text(&safe));
    buffer_free(&html);
    buffer_free(&safe);
}

static void put_base64(Buffer *out, const Buffer *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes->length; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < bytes->length ? (uint8_t)bytes->data[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            put_bytes(out, at + i <= bytes->length ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

/* HUSTOJ keeps only the first sample, so the others go in the hint. */
static void add_samples_and_hint(mxml_node_t *item, Task task, Lang lang, const Statement *statement)
{
    Buffer hint = {0}, name = {0}, figure = {0}, encoded = {0};
    putf(&name, "qipan-%s-figure.svg", task.problem->id);
    put_figure_link(name.data, lang, &hint);
    Example sample;
    for (size_t i = 0; example_sample(task, i, &sample); i++) {
        if (i == 0) {
            add_text(item, "sample_input", sample.input.data);
            add_text(item, "sample_output", sample.answer.data);
        } else {
            put_sample(&sample, i + 1, lang, &hint);
        }
        example_free(&sample);
    }
    putf(&hint, "## %s\n\n%s\n", part_heading(PART_LIMITS, lang), statement->parts[PART_LIMITS].data);
    add_markdown(item, "hint", &hint);

    put_figure(task, lang, &figure);
    put_base64(&encoded, &figure);
    mxml_node_t *image = mxmlNewElement(item, "img");
    add_text(image, "src", name.data);
    add_text(image, "base64", encoded.data);
    buffer_free(&hint);
    buffer_free(&name);
    buffer_free(&figure);
    buffer_free(&encoded);
}

/* Importers do not trim text, so line breaks go only after a closing tag. */
static const char *spacing(mxml_node_t *node, int where)
{
    bool is_declaration = !mxmlGetParent(node);
    return where == MXML_WS_AFTER_CLOSE || (is_declaration && where == MXML_WS_AFTER_OPEN) ? "\n" : NULL;
}

void pack_fps(Package *package)
{
    Task task = package->task;
    Statement statement = statement_of(task, package->lang);
    mxml_node_t *document = mxmlNewXML("1.0"), *root = mxmlNewElement(document, "fps");
    mxmlElementSetAttr(root, "version", "1.6");
    mxmlElementSetAttr(mxmlNewElement(root, "generator"), "name", "qipan");
    mxml_node_t *item = mxmlNewElement(root, "item");
    add_text(item, "title", text_in(task.problem->title, package->lang));
    add_limit(item, "time_limit", task.edition->seconds, "s");
    add_limit(item, "memory_limit", JUDGE_MEMORY_MB, "mb");
    add_markdown(item, "description", &statement.parts[PART_STORY]);
    add_markdown(item, "input", &statement.parts[PART_INPUT]);
    add_markdown(item, "output", &statement.parts[PART_OUTPUT]);
    add_samples_and_hint(item, task, package->lang, &statement);
    for (size_t i = 0; i < package->suite->count; i++) {
        const Example *example = &package->suite->tests[i].example;
        Buffer name = test_name(task, i);
        mxmlElementSetAttr(add_text(item, "test_input", example->input.data), "name", name.data);
        mxmlElementSetAttr(add_text(item, "test_output", example->answer.data), "name", name.data);
        buffer_free(&name);
    }
    add_text(item, "source", statement.parts[PART_SOURCE].data);
    mxmlElementSetAttr(add_text(item, "solution", solution_of(task.problem)), "language", "C");

    mxmlSetWrapMargin(0);
    char *text = mxmlSaveAllocString(document, spacing);
    if (!text)
        out_of_memory();
    put(package_add(package, "%s.xml", task.problem->id), text);
    free(text);
    mxmlDelete(document);
    statement_free(&statement);
}

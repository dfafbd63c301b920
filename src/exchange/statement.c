/* Statements as HTML and as plain text, and their figure. */
#include <stdlib.h>
#include <string.h>

#include "base/markup.h"
#include "boards/scene/render.h"
#include "exchange/package.h"
#include "text/foreign.h"
#include "text/json.h"

#define FIGURE "figure.svg"

void put_figure(Task task, Lang lang, FigureForm form, Buffer *out)
{
    Example sample;
    Scene scene = {.lang = lang};
    example_sample(task, 0, &sample);
    task.problem->hooks.picture(task, &sample, &scene);
    /* The notes give the method away, and so does any frame after the first. */
    Scene opening = scene;
    opening.count = 1;
    opening.notes = (Buffer){0};
    if (form == FIGURE_SVG)
        render_svg(&opening, out);
    else
        render_text(&opening, (TextStyle){.brief = true}, out);
    scene_free(&scene);
    example_free(&sample);
}

static bool find_as_data(void *problem, const char *name, Buffer *address)
{
    const File *file = attached_file(problem, name);
    if (!file) {
        bool is_figure = ((const Problem *)problem)->native && strcmp(name, FIGURE) == 0;
        put(address,
            is_figure || (starts_with(name, "data:image/") && !starts_with(name, "data:image/svg")) ? name : "");
        return address->length > 0;
    }
    const char *ending = strrchr(file->name, '.') + 1;
    putf(address, "data:%s/%s;base64,", has_ending(file->name, ".pdf") ? "application" : "image",
         has_ending(file->name, ".svg")   ? "svg+xml"
         : has_ending(file->name, ".jpg") ? "jpeg"
                                          : ending);
    put_base64(span_of(&file->contents), address);
    return true;
}

static void embed_figure(Task task, Lang lang, Buffer *html)
{
    SCOPED Buffer figure = {0}, tag = {0};
    const char *image = strstr(html->data, "<img ");
    put_bytes(&tag, image, strcspn(image, ">") + 1);
    put_figure(task, lang, FIGURE_SVG, &figure);
    replace_in(html, tag.data, figure.data);
}

void put_statement_html(Task task, Lang lang, Buffer *out)
{
    SCOPED Buffer markdown = {0}, body = {0};
    put_statement(task, lang, task.problem->native ? FIGURE : NULL, false, &markdown);
    SCOPED_DOCUMENT document = document_from_markdown(markdown.data);
    put_document_html(&document, HTML_FOR_PAGE, (Addresses){find_as_data, (void *)task.problem}, lang, &body);
    if (task.problem->native)
        embed_figure(task, lang, &body);
    put(out, buffer_text(&body));
}

static bool find_on_disk(void *problem, const char *name, Buffer *address)
{
    const File *file = attached_file(problem, name);
    if (file)
        putf(address, "%s/%s", shown(((const Problem *)problem)->folder.path), shown(file->name));
    return file != NULL;
}

void put_statement_text(Task task, Lang lang, Buffer *out)
{
    SCOPED Buffer markdown = {0};
    put_statement(task, lang, NULL, false, &markdown);
    SCOPED_DOCUMENT document = document_from_markdown(markdown.data);
    put_document_text(&document, (Addresses){find_on_disk, (void *)task.problem}, lang, out);
}

void put_statement_page(Task task, Lang lang, Buffer *out)
{
    SCOPED Buffer title = {0}, body = {0};
    put_escaped(&title, text_in(task.problem->title, lang));
    put_statement_html(task, lang, &body);
    putf(out,
         "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n<title>%s</title>\n"
         "<body style=\"max-width:46em;margin:2em auto;padding:0 1em;font:16px/1.6 sans-serif\">\n<h1>%s</h1>\n%s",
         TR(lang, "zh-CN", "en"), title.data, title.data, buffer_text(&body));
    put_katex(out);
    put(out, "</body>\n</html>\n");
}

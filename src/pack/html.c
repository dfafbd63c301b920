/* Statements as HTML, and their figure. */
#include <md4c-html.h>
#include <string.h>

#include "kit/answer.h"
#include "pack/package.h"
#include "scene/render.h"

void put_figure(Task task, Lang lang, Buffer *out)
{
    Example sample;
    Scene scene = {.lang = lang};
    example_sample(task, 0, &sample);
    draw_case(task.problem, &sample.c, task.problem->modulus, buffer_text(&sample.answer), &scene);
    /* The notes give the method away, and so does any frame after the first. */
    Scene opening = scene;
    opening.count = 1;
    opening.notes = (Buffer){0};
    render_svg(&opening, out);
    scene_free(&scene);
    example_free(&sample);
}

static void take_html(const MD_CHAR *text, MD_SIZE length, void *out)
{
    put_bytes(out, text, length);
}

void put_html(Buffer *out, const char *markdown)
{
    md_html(markdown, (MD_SIZE)strlen(markdown), take_html, out, MD_FLAG_NOHTML, 0);
}

void put_statement_page(Task task, Lang lang, Buffer *out)
{
    const char *title = text_in(task.problem->title, lang);
    Buffer markdown = {0}, body = {0}, figure = {0};
    put_statement(task, lang, "figure.svg", false, &markdown);
    put_html(&body, markdown.data);
    put_figure(task, lang, &figure);
    const char *image = strstr(body.data, "<img "), *after = strchr(image, '>') + 1;
    putf(
        out,
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n<title>%s</title>\n"
        "<body style=\"max-width:46em;margin:2em auto;padding:0 1em;font:16px/1.6 sans-serif\">\n<h1>%s</h1>\n%.*s%s%s</body>\n</html>\n",
        TR(lang, "zh-CN", "en"), title, title, (int)(image - body.data), body.data, figure.data, after);
    buffer_free(&markdown);
    buffer_free(&body);
    buffer_free(&figure);
}

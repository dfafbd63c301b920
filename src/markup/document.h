/* A statement as a tree of the few elements that are safe to show. Markdown and HTML both become one, so nothing else
 * of theirs can reach a page. */
#ifndef MARKUP_DOCUMENT_H
#define MARKUP_DOCUMENT_H

#include "base/arena.h"
#include "base/span.h"
#include "base/text.h"

enum { LONGEST_STATEMENT = 8 * MEGABYTE, LONGEST_FORMULA = 2000 };

/* Beside HTML's own tags there are "math", whose text is TeX, and "" for plain text. */
typedef struct Element {
    const char *tag;
    const char *text;       /* also the address of a picture or a link, and the language of a block of code */
    const char *attributes; /* those that are kept, ready to print */
    bool is_block;
    struct Element *first, *next;
} Element;

typedef struct {
    Arena arena;
    Element *first;
} Document;

#define SCOPED_DOCUMENT __attribute__((cleanup(document_free))) Document
#define FOR_EACH_CHILD(child, node) for (const Element *(child) = (node)->first; (child); (child) = (child)->next)

/* The text is UTF-8. */
Document document_from_html(const char *html);
Document document_from_markdown(const char *markdown);
void document_free(Document *document);

static inline bool has_tag(const Element *node, const char *tag)
{
    return strcmp(node->tag, tag) == 0;
}

bool is_allowed_tag(Span name);

/* All the text in it, as it stands. */
void put_inner_text(const Element *node, Buffer *out);

/* For a block of code that is named input1, output2 or the like: which of the two it is, and its number; otherwise 0.
 */
int sample_number(const Element *node, bool *is_input);
void put_sample_label(const Element *node, Lang lang, Buffer *out);

/* Gives the address at which a statement's picture or file is to be found, or returns false if there is none. Whatever
 * it does not know is left out, so no outside address survives. */
typedef struct {
    bool (*find)(void *context, const char *name, Buffer *address);
    void *context;
} Addresses;

/* With its %20 and the like decoded, and without "./" before it or "?..." after it. */
void put_address_as_path(const char *address, Buffer *out);

/* html.c. A judge typesets formulas from their $ marks; a page of qipan's gets them in elements of the class "math".
 * The result has no blank line, so Markdown leaves it alone. */
typedef enum { HTML_FOR_JUDGE, HTML_FOR_PAGE } HtmlForm;
void put_document_html(const Document *document, HtmlForm form, Addresses addresses, Lang lang, Buffer *out);

/* text.c and tex.c */
void put_document_text(const Document *document, Addresses addresses, Lang lang, Buffer *out);
void put_document_tex(const Document *document, Addresses addresses, Buffer *out);
void put_tex_escaped(const char *text, Buffer *out);

/* from_tex.c: a statement in TeX as HTML, which is yet to be made safe. */
void put_tex_as_html(const char *tex, Buffer *out);

/* formula.c */
typedef struct {
    Span tex;
    const char *end; /* null if there is no formula */
    bool is_display;
} Formula;

/* The formula that starts right here, between $ or $$, or in \( \) or \[ \]. */
Formula formula_at(Span text);

/* As it would be typed with no TeX: 1 ≤ n ≤ 10^5. */
void put_formula_text(const char *tex, Buffer *out);

/* katex.c: for the end of a page that has formulas, Debian's KaTeX with its fonts, and a call of it. */
void put_katex(Buffer *page);

/* The path of one of KaTeX's files, or nothing if the name is not one. The caller frees it. */
Buffer katex_file(const char *name);

#endif

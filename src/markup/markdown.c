/* From Markdown to a document, through cmark-gfm and then as HTML. */
#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>

#include "base/markup.h"
#include "markup/document.h"

/* cmark calls this at each $ outside code, so that a formula's * and \ are not taken for Markdown. */
static cmark_node *match_formula(cmark_syntax_extension *extension, cmark_parser *parser, cmark_node *parent,
                                 unsigned char symbol, cmark_inline_parser *inlines)
{
    (void)extension;
    (void)parser;
    const char *start = cmark_node_get_string_content(parent), *at = start + cmark_inline_parser_get_offset(inlines);
    Formula formula = formula_at((Span){at, at + strnlen(at, LONGEST_FORMULA)});
    if (symbol != '$' || !formula.end)
        return NULL;
    SCOPED Buffer tex = {0}, html = {0};
    put_bytes(&tex, formula.tex.at, span_length(formula.tex));
    putf(&html, "<span class=\"%s\" data-tex=\"", formula.is_display ? "display" : "");
    put_escaped(&html, tex.data);
    put(&html, "\"></span>");
    cmark_inline_parser_set_offset(inlines, (int)(formula.end - start));
    cmark_node *node = cmark_node_new(CMARK_NODE_HTML_INLINE);
    cmark_node_set_literal(node, html.data);
    return node;
}

/* In "a<b and c>d" the middle is no tag, and neither is the end of "vector<int>". */
static bool is_real_tag(const char *html)
{
    const char *name = html + strspn(html, "</"), *rest = name + strcspn(name, " \n/>");
    return starts_with(html, "<!--") ||
           (is_allowed_tag((Span){name, rest}) && (strchr(rest, '=') || rest[strspn(rest, " \n/")] == '>'));
}

static void keep_text_as_text(cmark_node *root)
{
    cmark_iter *iterator = cmark_iter_new(root);
    while (cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(iterator);
        cmark_node_type type = cmark_node_get_type(node);
        const char *text = cmark_node_get_literal(node);
        if (!(type == CMARK_NODE_HTML_INLINE && !is_real_tag(text)) && !(type == CMARK_NODE_TEXT && strchr(text, '$')))
            continue;
        SCOPED Buffer html = {0};
        put(&html, "<span class=\"literal\">");
        put_escaped(&html, text);
        put(&html, "</span>");
        cmark_node_set_type(node, CMARK_NODE_HTML_INLINE);
        cmark_node_set_literal(node, html.data);
    }
    cmark_iter_free(iterator);
}

Document document_from_markdown(const char *markdown)
{
    cmark_mem *memory = cmark_get_default_mem_allocator();
    cmark_syntax_extension *formulas = cmark_syntax_extension_new("formulas");
    cmark_syntax_extension_set_match_inline_func(formulas, match_formula);
    cmark_syntax_extension_set_special_inline_chars(formulas, cmark_llist_append(memory, NULL, (void *)'$'));
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    cmark_parser_attach_syntax_extension(parser, formulas);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("strikethrough"));
    cmark_parser_feed(parser, markdown, MIN(strlen(markdown), (size_t)LONGEST_STATEMENT));
    cmark_node *root = cmark_parser_finish(parser);
    keep_text_as_text(root);
    char *html = cmark_render_html(root, CMARK_OPT_UNSAFE, cmark_parser_get_syntax_extensions(parser));
    Document document = document_from_html(html);
    free(html);
    cmark_node_free(root);
    cmark_parser_free(parser);
    cmark_syntax_extension_free(memory, formulas);
    return document;
}

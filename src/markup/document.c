/* From HTML to a document: libxml2 parses it, and only what is listed here is taken over. */
#include "markup/document.h"

#include <libxml/HTMLparser.h>

#include "os/lazy.h"
#include "text/foreign.h"

#define BLOCK_TAGS                                                                                                 \
    "p div center hr h1 h2 h3 h4 h5 h6 pre blockquote ul ol li dl dt dd table caption thead tbody tfoot tr th td " \
    "figure figcaption"
#define INLINE_TAGS "br b strong i em u s del strike sub sup small big code tt kbd var samp font img a"
/* These go with all that is in them. Any other element leaves its contents behind. */
#define DROPPED_TAGS \
    "script style head title iframe object embed svg template noscript textarea select button audio video"

bool is_allowed_tag(Span name)
{
    return is_one_of(name, BLOCK_TAGS " " INLINE_TAGS " span");
}

static const char *keep(Document *document, Span text)
{
    return memcpy(arena_allocate(&document->arena, span_length(text) + 1), text.at, span_length(text));
}

/* It knows where the next node goes. */
typedef struct {
    Document *document;
    Element **end;
    bool is_code, is_preformatted;
} Builder;

static Element *add_node(Builder *builder, const char *tag, Span text)
{
    Element *node = arena_allocate(&builder->document->arena, sizeof *node);
    *node = (Element){keep(builder->document, span_of_text(tag)), keep(builder->document, text), "", .is_block = false};
    *builder->end = node;
    builder->end = &node->next;
    return node;
}

/* Outside <pre>, a run of blanks becomes one. */
static void add_words(Builder *builder, Span text)
{
    SCOPED Buffer clean = {0}, words = {0};
    put_printable(&clean, text.at, span_length(text));
    for (const char *at = buffer_text(&clean); *at;) {
        size_t blanks = builder->is_preformatted ? 0 : strspn(at, " \t\n");
        put_bytes(&words, blanks == 0 ? at : memchr(at, '\n', blanks) ? "\n" : " ", 1);
        at += MAX(blanks, 1);
    }
    if (words.length > 0)
        add_node(builder, "", span_of(&words));
}

static void add_formula(Builder *builder, Span tex, bool is_display)
{
    SCOPED Buffer clean = {0};
    put_printable(&clean, tex.at, span_length(tex));
    add_node(builder, "math", trimmed(&clean))->is_block = is_display;
}

static void add_text(Builder *builder, Span text)
{
    for (const char *at = text.at; !builder->is_code && at < text.end;) {
        Formula formula = formula_at((Span){at, text.end});
        if (formula.end) {
            add_words(builder, (Span){text.at, at});
            add_formula(builder, formula.tex, formula.is_display);
            text.at = formula.end;
        }
        at = formula.end ? formula.end : at + 1;
    }
    add_words(builder, text);
}

static const char *text_of(const xmlNode *node)
{
    return node && node->content ? (const char *)node->content : "";
}

static const char *attribute_of(const xmlNode *element, const char *name)
{
    for (const xmlAttr *attribute = element->type == XML_ELEMENT_NODE ? element->properties : NULL; attribute;
         attribute = attribute->next)
        if (strcmp((const char *)attribute->name, name) == 0)
            return text_of(attribute->children);
    return "";
}

static bool has_class(const xmlNode *element, const char *name)
{
    return is_one_of(span_of_text(name), attribute_of(element, "class"));
}

/* What follows "NAME:" in its style, or "". */
static const char *style_of(const xmlNode *element, const char *name)
{
    for (const char *at = attribute_of(element, "style"); *(at += strspn(at, "; ")); at += strcspn(at, ";"))
        if (starts_with(at, name) && at[strlen(name)] == ':')
            return at + strlen(name) + strspn(at + strlen(name), ": ");
    return "";
}

/* A value is cut at the first character that could be anything but a number, a word or a colour. */
static void put_attribute(const char *name, const char *value, Buffer *out)
{
    enum { LONGEST = 12 };
    size_t length = 0;
    while (length < LONGEST &&
           (isalnum((unsigned char)value[length]) || (value[length] && strchr("#%.", value[length]))))
        length++;
    if (length > 0 && value[length] != '(')
        putf(out, " %s=\"%.*s\"", name, (int)length, value);
}

static const char *kept_attributes(Document *document, const xmlNode *element)
{
    static const char *const names[] = {"align", "colspan", "rowspan", "start", "color", "width"};
    SCOPED Buffer kept = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = attribute_of(element, names[i]);
        put_attribute(names[i], *value ? value : style_of(element, i == 0 ? "text-align" : names[i]), &kept);
    }
    return keep(document, span_of(&kept));
}

static const xmlNode *find_element(const xmlNode *node, const char *tag)
{
    for (; node; node = node->next) {
        const xmlNode *found = node->type != XML_ELEMENT_NODE               ? NULL
                               : strcmp((const char *)node->name, tag) == 0 ? node
                                                                            : find_element(node->children, tag);
        if (found)
            return found;
    }
    return NULL;
}

static void put_visible_text(const xmlNode *node, bool with_spaces, Buffer *out)
{
    for (; node; node = node->next) {
        SCOPED Buffer text = {0};
        put_replacing(&text, node->type == XML_TEXT_NODE ? text_of(node) : "", "\u200B", "");
        put_replacing(out, buffer_text(&text), " ", with_spaces ? " " : "");
        if (node->type == XML_ELEMENT_NODE)
            put_visible_text(node->children, with_spaces, out);
    }
}

/* An editor that strips MathML leaves one text of KaTeX's first part: the formula's symbols, and then its TeX. The
 * second part has the same symbols, and so shows where the TeX starts. Returns "" if it does not. */
static const char *tex_after_symbols(const xmlNode *katex, Buffer *both)
{
    SCOPED Buffer symbols = {0};
    if (!katex->children || !has_class(katex->children, "katex-mathml"))
        return "";
    put_visible_text(katex->children->children, true, both);
    put_visible_text(katex->children->next, false, &symbols);
    const char *at = buffer_text(both);
    unsigned balance = 0;
    for (size_t i = 0; i < symbols.length && *(at += strspn(at, " ")); i++)
        balance += (unsigned)(unsigned char)*at++ - (unsigned char)symbols.data[i];
    return balance == 0 && symbols.length > 0 ? at : "";
}

/* A statement that was copied from a page has its formulas as KaTeX or MathJax left them, with their TeX inside. */
static bool add_typeset_formula(Builder *builder, const xmlNode *element, const char *tag)
{
    bool is_typeset = has_class(element, "katex") || has_class(element, "katex-display") || strcmp(tag, "math") == 0;
    const xmlNode *source = is_typeset ? find_element(element->children, "annotation") : NULL;
    const char *type = attribute_of(element, "type"), *tex = attribute_of(element, "data-tex");
    SCOPED Buffer both = {0};
    if (source)
        tex = text_of(source->children);
    else if (has_class(element, "katex"))
        tex = tex_after_symbols(element, &both);
    else if (strcmp(tag, "script") == 0 && starts_with(type, "math/tex"))
        tex = text_of(element->children);
    if (*tex)
        add_formula(builder, span_of_text(tex),
                    has_class(element, "display") || has_class(element, "katex-display") || strstr(type, "display"));
    return *tex != '\0';
}

static void add_nodes(Builder *builder, const xmlNode *node);

static const char *reference_of(const xmlNode *element, const char *tag)
{
    const xmlNode *code = strcmp(tag, "pre") == 0 ? find_element(element->children, "code") : NULL;
    if (code && starts_with(attribute_of(code, "class"), "language-"))
        return attribute_of(code, "class") + strlen("language-");
    return strcmp(tag, "img") == 0 ? attribute_of(element, "src")
           : strcmp(tag, "a") == 0 ? attribute_of(element, "href")
                                   : "";
}

static void add_element(Builder *builder, const xmlNode *element)
{
    const char *tag = (const char *)element->name;
    if (add_typeset_formula(builder, element, tag) || is_one_of(span_of_text(tag), DROPPED_TAGS) ||
        starts_with(attribute_of(element, "class"), "MathJax") ||
        (has_class(element, "katex-mathml") && element->next) || starts_with(style_of(element, "display"), "none"))
        return;
    bool is_coloured = strcmp(tag, "span") == 0 && *style_of(element, "color");
    bool is_block = is_one_of(span_of_text(tag), BLOCK_TAGS), is_pre = strcmp(tag, "pre") == 0;
    Builder inner = *builder;
    inner.is_preformatted |= is_pre;
    inner.is_code |= is_pre || strcmp(tag, "code") == 0 || has_class(element, "literal");
    if (!is_block && !is_coloured && !is_one_of(span_of_text(tag), INLINE_TAGS)) {
        add_nodes(&inner, element->children);
        builder->end = inner.end;
        return;
    }
    Element *node = add_node(builder, is_coloured ? "font" : tag, span_of_text(reference_of(element, tag)));
    node->is_block = is_block;
    node->attributes = kept_attributes(builder->document, element);
    inner.end = &node->first;
    add_nodes(&inner, element->children);
}

/* libxml2 nests at most 256 deep. */
static void add_nodes(Builder *builder, const xmlNode *node)
{
    for (; node; node = node->next) {
        if (node->type == XML_ELEMENT_NODE)
            add_element(builder, node);
        else if (node->type == XML_TEXT_NODE)
            add_text(builder, span_of_text(text_of(node)));
    }
}

Document document_from_html(const char *html)
{
    Document document = {.first = NULL};
    SCOPED Buffer whole = {0};
    /* With a <div> around it, loose text gets no <p>. A browser takes the < of "1 <= n" for text, but not every
     * libxml2.
     */
    put(&whole, "<div>");
    for (const char *at = html; *at && whole.length < 2 * (size_t)LONGEST_STATEMENT; at++) {
        bool is_text = *at == '<' && !isalpha((unsigned char)at[1]) && !(at[1] && strchr("/!?", at[1]));
        put_bytes(&whole, is_text ? "&lt;" : at, is_text ? strlen("&lt;") : 1);
    }
    xmlDoc *parsed = LAZY(htmlReadMemory)(whole.data, (int)whole.length, NULL, "UTF-8",
                                          HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                              HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC);
    add_nodes(&(Builder){&document, &document.first, .is_code = false}, parsed ? parsed->children : NULL);
    LAZY(xmlFreeDoc)(parsed);
    if (document.first && !document.first->next)
        document.first = document.first->first;
    return document;
}

void document_free(Document *document)
{
    arena_free(&document->arena);
}

void put_inner_text(const Element *node, Buffer *out)
{
    put(out, has_tag(node, "br") ? "\n" : has_tag(node, "") ? node->text : "");
    FOR_EACH_CHILD (child, node)
        put_inner_text(child, out);
}

int sample_number(const Element *node, bool *is_input)
{
    *is_input = starts_with(node->text, "input");
    if (!has_tag(node, "pre") || !(*is_input || starts_with(node->text, "output")))
        return 0;
    return (int)strtol(node->text + strlen(*is_input ? "input" : "output"), NULL, 10) & 0xFF;
}

void put_sample_label(const Element *node, Lang lang, Buffer *out)
{
    bool is_input;
    int number = sample_number(node, &is_input);
    if (number > 0)
        putf(out,
             is_input ? TR(lang, "样例输入 %d：", "Sample input %d:") : TR(lang, "样例输出 %d：", "Sample output %d:"),
             number);
}

void put_address_as_path(const char *address, Buffer *out)
{
    for (const char *at = address + (starts_with(address, "./") ? 2 : 0); *at && *at != '?'; at++) {
        char symbol = *at;
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            symbol = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        put_bytes(out, &symbol, 1);
    }
}

/* Finding formulas in a text, and saying them without TeX. */
#include "markup/document.h"

enum { DEEPEST_GROUP = 30 };

/* For what stands between two dollar signs, as in "$5 and $6" or "#$#$#". */
static bool is_price_or_grid(Span tex, const char *end)
{
    const char *hash = memchr(tex.at, '#', span_length(tex));
    bool ends_sentence = tex.end[-1] == ' ' && memmem(tex.at, span_length(tex), ". ", 2);
    return (isdigit((unsigned char)*tex.at) &&
            (ends_sentence || (tex.end + 1 < end && isdigit((unsigned char)tex.end[1])))) ||
           (hash && !memchr(tex.at, '\\', span_length(tex)));
}

Formula formula_at(Span text)
{
    static const struct {
        const char *opener, *closer;
        bool is_display;
    } marks[] = {
        {"$$$", "$$$", false}, {"$$", "$$", true}, {"$", "$", false}, {"\\(", "\\)", false}, {"\\[", "\\]", true}};
    text.end = text.at + MIN(span_length(text), (size_t)LONGEST_FORMULA);
    for (size_t i = 0; i < COUNT_OF(marks) && span_length(text) > 2 && strchr("$\\", *text.at); i++) {
        size_t length = strlen(marks[i].opener);
        if (memcmp(text.at, marks[i].opener, length) != 0)
            continue;
        for (const char *at = text.at + length; at + length <= text.end; at += *at == '\\' ? 2 : 1) {
            if (memcmp(at, marks[i].closer, length) != 0)
                continue;
            Span tex = {text.at + length, at};
            bool is_text = at == tex.at || (length == 1 && is_price_or_grid(tex, text.end));
            return (Formula){tex, is_text ? NULL : at + length, marks[i].is_display};
        }
        break;
    }
    return (Formula){.end = NULL};
}

/* Each word is a command, and then what stands for it. A ~ is a space. */
static const char SYMBOLS[] =
    "le ~≤~ leq ~≤~ leqslant ~≤~ ge ~≥~ geq ~≥~ geqslant ~≥~ lt ~<~ gt ~>~ ne ~≠~ neq ~≠~ times ~×~ cdot · div ~÷~ pm ± "
    "ldots … cdots … dots … dotsc … vdots … sim ～ approx ~≈~ equiv ~≡~ in ~∈~ notin ~∉~ subset ~⊂~ subseteq ~⊆~ cup ~∪~ "
    "cap ~∩~ to ~→~ rightarrow ~→~ leftarrow ~←~ gets ~←~ Rightarrow ~⇒~ leftrightarrow ~↔~ sum Σ prod Π infty ∞ "
    "lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ lvert | rvert | vert | mid ~|~ oplus ~⊕~ land ~∧~ wedge ~∧~ "
    "lor ~∨~ vee ~∨~ neg ¬ forall ∀ exists ∃ circ ° bmod ~mod~ mod ~mod~ pmod ~mod~ quad ~ qquad ~ ast * alpha α beta β "
    "gamma γ delta δ Delta Δ epsilon ε varepsilon ε theta θ lambda λ mu μ pi π sigma σ Sigma Σ phi φ varphi φ omega ω "
    "ell ℓ emptyset ∅ backslash \\ lbrace { rbrace } lbrack [ rbrack ]";

static const char STYLES[] =
    " left right big Big bigg Bigg displaystyle textstyle limits text textrm textbf textit texttt mathrm mathbf mathit mathtt "
    "mathbb mathcal mathsf operatorname boldsymbol bm rm bf tt it overline underline hat vec bar mbox large Large small hline ";

static void put_group(const char **at, int depth, Buffer *out);
static void put_command(const char **at, int depth, Buffer *out);

/* One argument: a group, a command or a character. It gets brackets unless it reads as one thing. */
static void put_argument(const char **at, int depth, Buffer *out)
{
    SCOPED Buffer text = {0};
    *at += strspn(*at, " ");
    char first = **at;
    *at += first != '\0';
    if (first == '{')
        put_group(at, depth + 1, &text);
    else if (first == '\\' && depth < DEEPEST_GROUP)
        put_command(at, depth + 1, &text);
    else if (first)
        put_bytes(&text, &first, 1);
    Span words = trimmed(&text);
    bool is_negative = *words.at == '-' && span_length(words) > 1;
    putf(out, strpbrk(words.at + is_negative, "+-*/ ,=") && span_length(words) > 1 ? "(%.*s)" : "%.*s", SPAN(words));
}

static bool put_symbol(Span name, Buffer *out)
{
    for (Span rest = span_of_text(SYMBOLS); rest.at < rest.end;) {
        bool is_it = span_equal(take_word(&rest), name);
        Span symbol = take_word(&rest);
        for (const char *at = symbol.at; is_it && at < symbol.end; at++)
            put_bytes(out, *at == '~' ? " " : at, 1);
        if (is_it)
            return true;
    }
    return false;
}

/* `*at` is just after the backslash. */
static void put_command(const char **at, int depth, Buffer *out)
{
    Span name = {*at, *at};
    while (isalpha((unsigned char)*name.end))
        name.end++;
    if (span_length(name) == 0) {
        bool is_thin = **at == ',' || **at == '!';
        if (**at && !is_thin)
            put_bytes(out, **at == '\\' ? "; " : strchr(";: ", **at) ? " " : *at, **at == '\\' ? 2 : 1);
        *at += **at != '\0';
        return;
    }
    SCOPED Buffer word = {0};
    putf(&word, " %.*s ", SPAN(name));
    *at = name.end;
    if (strstr(" frac dfrac tfrac ", word.data)) {
        put_argument(at, depth, out);
        put(out, "/");
        put_argument(at, depth, out);
    } else if (span_is(name, "sqrt")) {
        put(out, "√");
        put_argument(at, depth, out);
    } else if (strstr(" begin end color textcolor hspace ", word.data)) {
        put_argument(at, depth, &word);
    } else if (!strstr(STYLES, word.data) && !put_symbol(name, out)) {
        put_bytes(out, name.at, span_length(name));
    }
}

/* Up to the closing brace, which it takes. */
static void put_group(const char **at, int depth, Buffer *out)
{
    for (char symbol; depth < DEEPEST_GROUP && (symbol = **at);) {
        ++*at;
        if (symbol == '}' && depth > 0)
            return;
        if (symbol == '{')
            put_group(at, depth + 1, out);
        else if (symbol == '\\')
            put_command(at, depth, out);
        else if (symbol != '}')
            put_bytes(out, strchr("&~\n", symbol) ? " " : &symbol, 1);
        if (symbol == '^' || symbol == '_')
            put_argument(at, depth, out);
    }
}

void put_formula_text(const char *tex, Buffer *out)
{
    SCOPED Buffer text = {0};
    put_group(&tex, 0, &text);
    Span rest = trimmed(&text);
    for (const char *at = rest.at; at < rest.end; at++)
        if (*at != ' ' || at[1] != ' ')
            put_bytes(out, at, 1);
}

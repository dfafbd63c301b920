#include "source/slips.h"

#include "base/memory.h"

#define C_STREAMS "scanf printf getchar putchar puts gets fgets"
#define OUTPUT_WORDS "printf putchar puts cout print"

static Slip *add_slip(Slips *slips, SlipKind kind, const Token *token)
{
    Slip *slip = &APPEND(slips->at, slips->count, slips->capacity);
    *slip = (Slip){kind, token->line, .name = token->text};
    return slip;
}

static void set_mend(Slip *slip, Span old, const char *text)
{
    slip->mend = (Edit){old, copy_text(text), slip->line, OFTEN};
}

static const Token *find_word(const Token *first, const Token *last, const char *words)
{
    for (; first <= last; first++)
        if (is_any(first, words))
            return first;
    return NULL;
}

/* An exception may end any loop, and a do runs once whatever its test says. */
static void add_endless_loop(const Outline *outline, const Node *loop, SlipKind kind, const Token *name, Slips *slips)
{
    bool is_python = outline->tokens.language == LANGUAGE_PYTHON;
    const Node *body = is_python ? NULL : body_of(outline, loop);
    const Token *colon = find_word(loop->first, loop->last, ":");
    if (is(loop->first, "do") || (is_python ? !colon : !body) ||
        find_word(outline->tokens.first, outline->tokens.end - 1, "try"))
        return;
    SCOPED Buffer text = {0};
    Slip *slip = add_slip(slips, kind, name);
    Span old = is_python ? span_between(colon, loop->last) : node_text(body);
    putf(&text, is_python ? ": raise SystemExit(%d)" : "__builtin_exit(%d);", MARKER_STATUS);
    slip->line = loop->first->line;
    slip->marker = (Edit){old, copy_text(text.data), slip->line, OFTEN};
}

static void find_empty_loop(const Outline *outline, const Node *loop, Slips *slips)
{
    const Node *body = body_of(outline, loop), *next = neighbour_of(outline, loop, 1);
    if (!body || !is(body->first, ";") || !next || is(loop->first, "do"))
        return;
    bool is_indented = next->first->line > body->first->line &&
                       span_length(indent_of(outline, next->first)) > span_length(indent_of(outline, loop->first));
    SCOPED Buffer text = {0};
    putf(&text, "%.*s", SPAN(((Span){body->first->text.end, next->last->text.end})));
    if (next->kind == NODE_BLOCK || is_indented)
        set_mend(add_slip(slips, SLIP_EMPTY_LOOP, loop->first), span_between(body->first, next->last), text.data);
}

/* Anything that might write to a variable unseen: a call, a pointer, a member, or Python's several targets. */
static bool may_write_unseen(const Token *token)
{
    bool is_call = token->kind == TOKEN_NAME && is(token + 1, "(") &&
                   !is_any(token, "if elif while for switch printf putchar puts print len abs and or not in");
    return is_call || is_any(token, "break return yield goto raise exit throw del -> cin for :=") ||
           (is(token, ")") && is(token + 1, "=")) || (is_any(token, "* &") && !ends_a_value(token - 1)) ||
           (is(token, ",") && !(token->around && is(token->around, "(")));
}

static void find_stuck_loop(const Outline *outline, const Node *loop, Slips *slips)
{
    const Node *test = child_of(outline, loop, NODE_CONDITION);
    bool is_python = outline->tokens.language == LANGUAGE_PYTHON;
    if (is_python ? !is(loop->first, "while") : !test)
        return;
    const Token *first = is_python ? loop->first + 1 : test->first, *named = NULL;
    const Token *last = is_python ? find_word(first, loop->last, ":") : test->last;
    for (const Token *token = loop->first + 1; token <= loop->last; token++)
        if (may_write_unseen(token) && !(is(token, "for") && !is_python))
            return;
    for (const Token *token = first; last && token <= last; token++) {
        const Declared *variable = variable_at(outline, token);
        if (variable && is_changed_in(outline, variable, loop))
            return;
        if (!variable && token->kind == TOKEN_NAME && !is_any(token, "len and or not in true True"))
            return;
        if (variable && !named)
            named = token;
    }
    if (named)
        add_endless_loop(outline, loop, SLIP_STUCK_LOOP, named, slips);
}

static void find_loop_without_exit(const Outline *outline, const Node *loop, Slips *slips)
{
    const Token *test = loop->first + 1 + is(loop->first + 1, "(");
    if (!(is(loop->first, "while") && is_any(test, "1 true True") && is_any(test + 1, ") :")) &&
        !(is(test, ";") && is(test + 1, ";")))
        return;
    for (const Token *token = test; token <= loop->last; token++) {
        bool is_call = token->kind == TOKEN_NAME && is(token + 1, "(");
        if (is_any(token, "break return yield goto raise exit quit throw") ||
            (is_call && !is_any(token, "if elif while for switch print len range " C_STREAMS)))
            return;
    }
    add_endless_loop(outline, loop, SLIP_LOOP_WITHOUT_EXIT, loop->first, slips);
}

/* A spare helper is no slip, so it must print, or be named without its brackets. */
static void find_uncalled(const Outline *outline, const Node *function, Slips *slips)
{
    bool is_python = outline->tokens.language == LANGUAGE_PYTHON, is_named_alone = false;
    const Token *name = function->first + is_python;
    if ((!is_python && is(name, "main")) || name->kind != TOKEN_NAME || function->parent != NO_NODE || name->around ||
        is(name - 1, "operator"))
        return;
    for (const Token *token = outline->tokens.first; token < outline->tokens.end; token++) {
        bool may_hold_code = token->kind == (is_python ? TOKEN_QUOTED : TOKEN_DIRECTIVE);
        bool is_prototype =
            !is_python && !token->around && (token[-1].kind == TOKEN_NAME || is_any(token - 1, "* & >"));
        if (may_hold_code && has_word(token->text, name->text))
            return;
        if (!span_equal(token->text, name->text) || (function->first <= token && token <= function->last) ||
            is_prototype)
            continue;
        if (is_python ? token[1].line == token->line || token[-1].line == token->line
                      : !is(token + 1, ";") || !is_any(token - 1, "; { }"))
            return;
        is_named_alone = true;
    }
    if (is_named_alone || find_word(function->first, function->last, OUTPUT_WORDS))
        add_slip(slips, SLIP_NEVER_CALLED, name);
}

static const Declared *hidden_by(const Outline *outline, const Declared *inner)
{
    for (const Declared *outer = inner; outer-- > outline->variables;)
        if (span_equal(outer->name->text, inner->name->text) && inner->name < outer->scope_end)
            return outer;
    return NULL;
}

/* It is mended by leaving only the assignments, if all its names are such. */
static void find_shadows(const Outline *outline, const Node *declaration, Slips *slips)
{
    const Declared *first = NULL;
    for (const Declared *variable = outline->variables; variable < outline->variables + outline->variable_count;
         variable++) {
        if (variable->type != declaration->first)
            continue;
        if (variable->is_counter || variable->is_global || !hidden_by(outline, variable))
            return;
        first = first ? first : variable;
    }
    if (!first)
        return;
    Slip *slip = add_slip(slips, SLIP_SHADOWED_NAME, first->name);
    slip->other_line = hidden_by(outline, first)->name->line;
    bool has_values = find_word(declaration->first, declaration->last, "=") && first->dimensions == 0;
    set_mend(slip, (Span){declaration->first->text.at, has_values ? first->name->text.at : declaration->last->text.end},
             "");
}

static void find_assignments(const Node *test, Slips *slips)
{
    for (const Token *token = test->first; token <= test->last; token++)
        if (is(token, "=") && token[1].kind != TOKEN_MARK && is_any(token + 2, ") && || ;") &&
            !(is(token + 2, ")") && is_any(token + 3, "== != < > <= >=")))
            set_mend(add_slip(slips, SLIP_ASSIGNMENT_AS_TEST, token), token->text, "==");
}

static void find_in_statement(const Outline *outline, const Node *node, Slips *slips)
{
    const Token *first = outline->tokens.first, *last = outline->tokens.end - 1;
    const Token *unsync = find_word(node->first, node->last, "sync_with_stdio");
    if (is(node->first, "fflush") && is(node->first + 2, "stdin"))
        set_mend(add_slip(slips, SLIP_FLUSHES_INPUT, node->first), node_text(node),
                 "{ scanf(\"%*[^\\n]\"); getchar(); }");
    if (unsync && is_any(unsync + 2, "false 0") && find_word(first, last, C_STREAMS) &&
        find_word(first, last, "cin cout"))
        set_mend(add_slip(slips, SLIP_MIXED_STREAMS, unsync), unsync[2].text, "true");
}

static void find_long_comments(const Outline *outline, Slips *slips)
{
    const Token *token = outline->tokens.first;
    int number = 1;
    for (Span rest = outline->tokens.text; rest.at < rest.end; number++) {
        Span line = take_line(&rest);
        while (token < outline->tokens.end && token->text.end <= line.end)
            token++;
        const char *code_end = token > outline->tokens.first ? MAX(token[-1].text.end, line.at) : line.at;
        bool is_in_token = token < outline->tokens.end && token->text.at < line.end;
        bool hides_code = token < outline->tokens.end && token->line == number + 1;
        if (is_in_token || !hides_code || line.end == line.at || line.end[-1] != '\\' ||
            !memmem(code_end, (size_t)(line.end - code_end), "//", 2))
            continue;
        Slip *slip = add_slip(slips, SLIP_LONG_COMMENT, token);
        slip->line = number;
        set_mend(slip, (Span){line.end, line.end}, ".");
    }
}

Slips find_slips(const Outline *outline)
{
    Slips slips = {allocate(1, sizeof(Slip)), 0, 1};
    bool is_c = outline->tokens.language != LANGUAGE_PYTHON;
    if (is_c)
        find_long_comments(outline, &slips);
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count; node++) {
        if (node->kind == NODE_LOOP)
            find_loop_without_exit(outline, node, &slips);
        if (node->kind == NODE_LOOP && is_c)
            find_empty_loop(outline, node, &slips);
        if (node->kind == NODE_LOOP)
            find_stuck_loop(outline, node, &slips);
        else if (node->kind == NODE_FUNCTION && is(node->first, "main") && is(node->first - 1, "void"))
            set_mend(add_slip(&slips, SLIP_VOID_MAIN, node->first), node->first[-1].text, "int");
        else if (node->kind == NODE_FUNCTION)
            find_uncalled(outline, node, &slips);
        else if (node->kind == NODE_DECLARATION)
            find_shadows(outline, node, &slips);
        else if (node->kind == NODE_CONDITION)
            find_assignments(node, &slips);
        else if (node->kind == NODE_SIMPLE && is_c)
            find_in_statement(outline, node, &slips);
    }
    return slips;
}

void slips_free(Slips *slips)
{
    for (size_t i = 0; i < slips->count; i++) {
        free(slips->at[i].mend.text);
        free(slips->at[i].marker.text);
    }
    free(slips->at);
    *slips = (Slips){0};
}

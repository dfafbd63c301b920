#include "clues/trace/assembly.h"

#include "base/memory.h"

typedef struct {
    Sites *sites;
    Buffer *out;
    Buffer own_functions; /* their symbols, each between two spaces */
    long own_file;
    bool is_main, is_own, has_frame, is_in_prologue;
    uint32_t line, told_line;
    Span location;                   /* the last one's line and column */
    Buffer sized_here;               /* those of each array whose length is a variable, each between two bars */
    Span written;                    /* the last variable that this location has written */
    size_t uses[8], use_count;       /* the sites that have used it, from that write on */
    size_t last_test;                /* among the moves */
    bool has_location, follows_jump; /* since the last instruction */
} Rewriter;

static bool is_function_label(Span line)
{
    return span_length(line) > 1 && line.end[-1] == ':' && *line.at != '.' && !isspace((unsigned char)*line.at);
}

static bool is_own_function(const Rewriter *rewriter, Span symbol)
{
    SCOPED Buffer spaced = {0};
    putf(&spaced, " %.*s ", SPAN(symbol));
    return strstr(buffer_text(&rewriter->own_functions), spaced.data) != NULL;
}

/* A function is the program's own if its first line is in the source. A constructor has two symbols. */
static void find_own_functions(Rewriter *rewriter, Span assembly, const char *source_name)
{
    SCOPED Buffer quoted = {0};
    putf(&quoted, "\"%s\"", source_name);
    Span function = {NULL, NULL};
    while (assembly.at < assembly.end) {
        Span line = take_line(&assembly), rest = line, directive = take_word(&rest), first = take_word(&rest);
        const char *comma = memchr(first.at, ',', span_length(first));
        if (is_function_label(line)) {
            function = (Span){line.at, line.end - 1};
        } else if (span_is(directive, ".file") && span_is(take_word(&rest), quoted.data)) {
            rewriter->own_file = strtol(first.at, NULL, 10);
        } else if (span_is(directive, ".loc") && function.at) {
            if (strtol(first.at, NULL, 10) == rewriter->own_file)
                putf(&rewriter->own_functions, " %.*s ", SPAN(function));
            function.at = NULL;
        } else if (span_is(directive, ".set") && comma && is_own_function(rewriter, (Span){comma + 1, first.end})) {
            putf(&rewriter->own_functions, " %.*s ", (int)(comma - first.at), first.at);
        }
    }
}

/* The address may be empty. */
static Site *add_site(Rewriter *rewriter, SiteKind kind, uint32_t detail, Span address)
{
    Sites *sites = rewriter->sites;
    put(rewriter->out, "\tpushq %rdi\n");
    if (span_length(address) > 0)
        putf(rewriter->out, "\tleaq %.*s, %%rdi\n", SPAN(address));
    if (span_length(address) > 0 && memmem(address.at, span_length(address), "%rsp", 4))
        put(rewriter->out, "\tleaq 8(%rdi), %rdi\n");
    putf(rewriter->out, "\tpushq $%zu\n\tpushq $%u\n\tcall qipan_hook\n\tpopq %%rdi\n",
         sites->count * SITE_KINDS + kind, detail);
    APPEND(sites->at, sites->count, sites->capacity) = (Site){kind, detail, .first_move = sites->move_count};
    return &sites->at[sites->count - 1];
}

static Site *add_plain_site(Rewriter *rewriter, SiteKind kind, uint32_t detail)
{
    return add_site(rewriter, kind, detail, span_of_text(""));
}

/* A bare jump has the line of whatever code lies above it, which may never have run. */
static void add_line_site(Rewriter *rewriter, Span mnemonic)
{
    bool has_line = rewriter->has_location || !is_one_of(mnemonic, "jmp nop");
    if (rewriter->follows_jump || (has_line && rewriter->line != rewriter->told_line)) {
        add_plain_site(rewriter, SITE_LINE, has_line ? rewriter->line : 0);
        rewriter->told_line = has_line ? rewriter->line : 0;
    }
}

static Callee callee_of(const Rewriter *rewriter, const Instruction *instruction)
{
    SCOPED Buffer symbol = {0};
    put_bytes(&symbol, instruction->first.at, span_length(instruction->first));
    buffer_cut(&symbol, strcspn(buffer_text(&symbol), "@"));
    if (is_own_function(rewriter, span_of(&symbol)))
        return (Callee){.effect = DOES_OWN_CODE};
    return library_function(buffer_text(&symbol));
}

static bool grows_stack(const Instruction *instruction)
{
    return span_is(instruction->last, "%rsp") &&
           (span_is(instruction->mnemonic, "subq") ||
            (span_is(instruction->mnemonic, "addq") && starts_with(instruction->first.at, "$-")));
}

/* One statement stores its result once. So if it writes a variable again, the first was no value of the variable's. */
static void find_scratch(Rewriter *rewriter, const Instruction *instruction)
{
    Sites *sites = rewriter->sites;
    Span operand = instruction->memory;
    bool is_again = rewriter->use_count > 0 && span_equal(operand, rewriter->written) &&
                    rewriter->use_count < COUNT_OF(rewriter->uses);
    if (is_again)
        rewriter->uses[rewriter->use_count++] = sites->count - 1;
    for (size_t i = 0; is_again && instruction->writes && i < rewriter->use_count; i++) {
        sites->at[rewriter->uses[i]].reads_scratch |= i > 0;
        sites->at[rewriter->uses[i]].writes_scratch = i + 1 < rewriter->use_count;
    }
    const char *base = memchr(operand.at, '%', span_length(operand));
    if (instruction->writes && (!base || starts_with(base, "%rbp)") || starts_with(base, "%rip)"))) {
        rewriter->written = operand;
        rewriter->uses[0] = sites->count - 1;
        rewriter->use_count = 1;
    }
}

static void add_memory_sites(Rewriter *rewriter, const Instruction *instruction)
{
    SiteKind kind = !instruction->writes ? SITE_READ : instruction->reads ? SITE_UPDATE : SITE_WRITE;
    bool pushes_memory = span_is(instruction->mnemonic, "pushq") && instruction->moves[0].sources >> MEMORY & 1;
    if (pushes_memory)
        add_site(rewriter, SITE_READ, instruction->size, instruction->first);
    if ((instruction->reads || instruction->writes) && instruction->memory.at) {
        add_site(rewriter, kind, instruction->size, instruction->memory);
        find_scratch(rewriter, instruction);
    }
}

static void rewrite_instruction(Rewriter *rewriter, Span line)
{
    Sites *sites = rewriter->sites;
    Instruction instruction = read_instruction(line);
    Span mnemonic = instruction.mnemonic;
    /* A repeated move fills or copies memory, as a library function would. */
    bool calls = span_is(mnemonic, "call") || starts_with(mnemonic.at, "rep");
    if (calls || rewriter->has_location || rewriter->follows_jump)
        rewriter->use_count = 0;
    if (span_is(mnemonic, "ret"))
        add_plain_site(rewriter, SITE_LEAVE, 0);
    else
        add_line_site(rewriter, mnemonic);
    if (calls) {
        Callee callee = callee_of(rewriter, &instruction);
        add_plain_site(rewriter, SITE_CALL, callee.flags)->callee = callee;
        /* The bounds check is no condition of the program's. */
        if (callee.effect == DOES_STRAY && rewriter->last_test < sites->move_count)
            sites->moves[rewriter->last_test].sources = 0;
    }
    if (grows_stack(&instruction))
        add_plain_site(rewriter, SITE_GROWING, 0);
    if (grows_stack(&instruction) && *instruction.first.at == '%')
        putf(&rewriter->sized_here, "|%.*s|", SPAN(rewriter->location));
    if (instruction.moves[0].target == TESTED)
        rewriter->last_test = sites->move_count;
    add_memory_sites(rewriter, &instruction);
    putf(rewriter->out, "%.*s\n", SPAN(line));
    for (size_t i = 0; i < instruction.move_count; i++)
        APPEND(sites->moves, sites->move_count, sites->move_capacity) = instruction.moves[i];
    sites->at[sites->count - 1].move_count += instruction.move_count;
    if (calls || grows_stack(&instruction))
        add_plain_site(rewriter, calls ? SITE_RETURN : SITE_GROWN, 0);
    rewriter->has_location = false;
    rewriter->follows_jump = *mnemonic.at == 'j';
}

/* GCC goes back to the declaration of an array whose length is a variable at each use of that length. */
static void follow_location(Rewriter *rewriter, Span rest)
{
    SCOPED Buffer barred = {0};
    Span line = take_word(&rest), location = {line.at, take_word(&rest).end};
    putf(&barred, "|%.*s|", SPAN(location));
    if (strstr(buffer_text(&rewriter->sized_here), barred.data))
        return;
    rewriter->location = location;
    rewriter->line = (uint32_t)(strtoul(line.at, NULL, 10) % CALL_IS_MAIN);
    rewriter->has_location = true;
    /* The first one after the function's own marks the end of storing its arguments. */
    rewriter->follows_jump |= rewriter->has_frame && rewriter->is_in_prologue;
    rewriter->is_in_prologue = !rewriter->has_frame;
}

static void follow_directive(Rewriter *rewriter, Span line)
{
    Span rest = line, word = take_word(&rest);
    if (is_function_label(line)) {
        rewriter->is_own = is_own_function(rewriter, (Span){line.at, line.end - 1});
        rewriter->is_main = span_is(line, "main:");
        rewriter->has_frame = false;
    } else if (span_is(word, ".loc") && strtol(take_word(&rest).at, NULL, 10) == rewriter->own_file) {
        follow_location(rewriter, rest);
    } else if (span_is(word, ".cfi_endproc")) {
        rewriter->is_own = false;
    } else if (starts_with(line.at, ".L") && isdigit((unsigned char)line.at[2])) {
        rewriter->follows_jump = true;
    }
}

void instrument(Span assembly, const char *source_name, Sites *sites, Buffer *out)
{
    Rewriter rewriter = {sites, out, .own_file = -1};
    find_own_functions(&rewriter, assembly, source_name);
    while (assembly.at < assembly.end) {
        Span line = take_line(&assembly);
        bool is_instruction = span_length(line) > 1 && *line.at == '\t' && islower((unsigned char)line.at[1]);
        if (is_instruction && rewriter.is_own && rewriter.has_frame) {
            rewrite_instruction(&rewriter, line);
            continue;
        }
        putf(out, "%.*s\n", SPAN(line));
        follow_directive(&rewriter, line);
        if (rewriter.is_own && span_is(line, "\tmovq\t%rsp, %rbp")) {
            add_plain_site(&rewriter, SITE_ENTER, rewriter.line + (rewriter.is_main ? CALL_IS_MAIN : 0));
            rewriter.has_frame = true;
            rewriter.follows_jump = false;
            rewriter.told_line = rewriter.line;
        }
    }
    buffer_free(&rewriter.own_functions);
    buffer_free(&rewriter.sized_here);
}

void sites_free(Sites *sites)
{
    free(sites->at);
    free(sites->moves);
}

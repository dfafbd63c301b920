#include "clues/trace/instruction.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

#define BIT(holder) (UINT64_C(1) << (holder))

enum { MOST_OPERANDS = 4, NO_HOLDER = -1 };

static bool matches(const char *mnemonic, const char *pattern)
{
    return fnmatch(pattern, mnemonic, FNM_EXTMATCH) == 0;
}

/* The text starts after the percent sign. */
static int register_at(const char *text)
{
    static const char *const names[] = {
        "rax eax ax al ah",   "rdi edi di dil",     "rsi esi si sil",     "rdx edx dx dl dh",   "rcx ecx cx cl ch",
        "r8 r8d r8w r8b",     "r9 r9d r9w r9b",     "rbx ebx bx bl bh",   "r10 r10d r10w r10b", "r11 r11d r11w r11b",
        "r12 r12d r12w r12b", "r13 r13d r13w r13b", "r14 r14d r14w r14b", "r15 r15d r15w r15b"};
    Span name = {text, text + strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789")};
    if (starts_with(text, "xmm"))
        return XMM0 + (int)(strtoul(text + 3, NULL, 10) % 16);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (is_one_of(name, names[i]))
            return (int)i;
    return NO_HOLDER;
}

static uint64_t registers_in(Span operand)
{
    uint64_t registers = 0;
    for (const char *at = operand.at; at < operand.end; at++)
        if (*at == '%' && register_at(at + 1) != NO_HOLDER)
            registers |= BIT(register_at(at + 1));
    return registers;
}

/* A label that starts with .LC is a constant, and %fs: is a thread's own. */
static bool is_memory(Span operand)
{
    return *operand.at != '$' && *operand.at != '%' && !starts_with(operand.at, ".LC");
}

static uint64_t sources_of(Span operand)
{
    return is_memory(operand) ? BIT(MEMORY) : starts_with(operand.at, "%fs") ? BIT(LOST) : registers_in(operand);
}

static size_t split_operands(Span text, Span *operands)
{
    size_t count = 0;
    for (Span word; count < MOST_OPERANDS && span_length(word = take_word(&text)) > 0;)
        operands[count++] = (Span){word.at, word.end - (word.end[-1] == ',')};
    return count;
}

static uint32_t size_of_letter(char letter)
{
    return letter == 'b' ? 1 : letter == 'w' ? 2 : letter == 'l' ? 4 : 8;
}

static uint32_t size_in_memory(const char *mnemonic, Span other)
{
    static const struct {
        const char *pattern;
        uint32_t size;
    } sizes[] = {{"@(set*|mov[sz]b?)", 1},
                 {"@(mov[sz]w?|f?(n)stcw|fldcw|fi*s)", 2},
                 {"@(movslq|movd|cvt?(t)ss2*|cvtsi2s[sd]l|fi*[!l]l|f*s)", 4},
                 {"@(cvt?(t)sd2*|cvtsi2s[sd]q|mov[lh]p[sd]|f*[lq])", 8},
                 {"f*t", 10},
                 {"@(movdq?|*p[sd]|p@(xor|and|or|unpck*))", 16},
                 {"*ss", 4},
                 {"*sd", 8}};
    if (matches(mnemonic, "cvtsi2s[sd]"))
        return 4;
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (matches(mnemonic, sizes[i].pattern))
            return sizes[i].size;
    if (starts_with(mnemonic, "cmov"))
        return other.at[1] == 'e' || other.end[-1] == 'd' ? 4 : 8;
    return size_of_letter(mnemonic[strlen(mnemonic) - 1]);
}

static void add_move(Instruction *instruction, int target, uint64_t sources, bool is_copy)
{
    if (target == NO_HOLDER)
        return;
    instruction->moves[instruction->move_count++] = (Move){sources, (uint8_t)target, is_copy};
    instruction->reads |= (sources & BIT(MEMORY)) != 0;
    instruction->writes |= target == MEMORY;
}

static int target_of(Span operand)
{
    return is_memory(operand) ? MEMORY : *operand.at == '%' ? register_at(operand.at + 1) : NO_HOLDER;
}

/* The x87 registers, which only long double uses, are not followed. */
static void add_moves_of_x87(Instruction *instruction, const char *mnemonic)
{
    if (span_length(instruction->memory) > 0 && matches(mnemonic, "f?(i|n)st*"))
        add_move(instruction, MEMORY, BIT(LOST), false);
    else if (span_length(instruction->memory) > 0)
        instruction->reads = true;
    else if (matches(mnemonic, "f?(u)com*"))
        add_move(instruction, FLAGS, BIT(LOST), false);
}

static void add_moves(Instruction *instruction, const char *mnemonic, const Span *operands, size_t count)
{
    Span first = operands[0], last = operands[count - 1];
    uint64_t inputs = 0, output = sources_of(last);
    for (size_t i = 0; i + 1 < count; i++)
        inputs |= sources_of(operands[i]);
    int target = target_of(last);
    if (matches(mnemonic, "@(cmp[bwlq]|test?|?(u)comis[sd]|bt?)")) {
        add_move(instruction, FLAGS, inputs | output, false);
    } else if (matches(mnemonic, "set*")) {
        add_move(instruction, target, BIT(FLAGS), false);
    } else if (matches(mnemonic, "cmov*")) {
        add_move(instruction, target, inputs | output | BIT(FLAGS), false);
    } else if (count == 1 && matches(mnemonic, "?(i)@(div|mul)?")) {
        add_move(instruction, RAX, output | BIT(RAX), false);
        add_move(instruction, RDX, BIT(RAX), false);
    } else if (count == 2 && span_equal(first, last) && matches(mnemonic, "@(?(p)xor*|sub?)")) {
        add_move(instruction, target, 0, false);
    } else if (matches(mnemonic, "@(mov!([lh]p[sd])|cvt*|sqrt*)") || count == 3) {
        add_move(instruction, target, inputs, starts_with(mnemonic, "mov"));
    } else {
        bool sets_flags = !starts_with(last.at, "%xmm");
        add_move(instruction, target, inputs | output, false);
        add_move(instruction, sets_flags ? FLAGS : NO_HOLDER, output, false);
    }
}

Instruction read_instruction(Span line)
{
    Span operands[MOST_OPERANDS];
    char mnemonic[16];
    Instruction instruction = {.mnemonic = take_word(&line)};
    size_t count = split_operands(line, operands);
    snprintf(mnemonic, sizeof mnemonic, "%.*s", SPAN(instruction.mnemonic));
    instruction.first = count > 0 ? operands[0] : line;
    instruction.last = count > 0 ? operands[count - 1] : line;
    if (matches(mnemonic, "@(cltd|cqto|cwtd)"))
        add_move(&instruction, RDX, BIT(RAX), false);
    if (matches(mnemonic, "j!(mp)"))
        add_move(&instruction, TESTED, BIT(FLAGS), false);
    if (count == 0 || matches(mnemonic, "@(j*|call|ret|rep*|nop*|prefetch*)"))
        return instruction;
    if (matches(mnemonic, "lea?")) {
        add_move(&instruction, target_of(instruction.last), registers_in(instruction.first), false);
        return instruction;
    }
    if (matches(mnemonic, "@(push|pop)q")) {
        bool pushes = mnemonic[1] == 'u';
        instruction.memory = span_of_text(pushes ? "-8(%rsp)" : "(%rsp)");
        instruction.size = 8;
        add_move(&instruction, pushes ? MEMORY : target_of(instruction.last),
                 pushes ? sources_of(instruction.last) : BIT(MEMORY), true);
        instruction.reads = !pushes;
        return instruction;
    }
    for (size_t i = 0; i < count; i++)
        if (is_memory(operands[i]))
            instruction.memory = operands[i];
    instruction.size = size_in_memory(mnemonic, instruction.last);
    if (*mnemonic == 'f')
        add_moves_of_x87(&instruction, mnemonic);
    else
        add_moves(&instruction, mnemonic, operands, count);
    return instruction;
}

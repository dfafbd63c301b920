/* One x86-64 instruction in GCC's syntax: the memory that it uses, and where its values go. */
#ifndef CLUES_TRACE_INSTRUCTION_H
#define CLUES_TRACE_INSTRUCTION_H

#include "base/span.h"

/* What can hold a value on its way. The first sixteen are in the order of their names in instruction.c. */
enum {
    RAX,
    RDI,
    RSI,
    RDX,
    RCX,
    R8,
    R9,
    RBX,
    XMM0 = 16,
    FLAGS = 32,
    MEMORY, /* the instruction's operand */
    TESTED, /* what a conditional jump has gone by */
    LOST,   /* never a target: stands for a value that is not followed */
    HOLDERS
};

typedef struct {
    uint64_t sources; /* a bit for each holder */
    uint8_t target;
    bool is_copy; /* each byte keeps its place */
} Move;

typedef struct {
    Span mnemonic, first, last; /* the operands may be empty */
    Span memory;                /* the operand, or empty */
    uint32_t size;
    bool reads, writes;
    Move moves[3];
    size_t move_count;
} Instruction;

Instruction read_instruction(Span line);

#endif

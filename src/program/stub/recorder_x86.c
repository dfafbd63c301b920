/* The part of the recorder that the sites of clues/trace/assembly.c call. The program's own reads and writes are seen
 * one by one. What a library function writes is found afterwards, by comparing memory with a copy of it.
 *
 * It is built with -mgeneral-regs-only, so that a site need not save the vector registers. */
#include <elf.h>
#include <stddef.h>
#include <sys/syscall.h>

#include "recorder.h"

#ifdef __x86_64__

enum { PAGE = 4096, MOST_REGIONS = 8, MOST_FRAMES = 1 << 24, MOST_RESUMED_FRAMES = 200, PAGES_AT_ONCE = 1 << 16 };

#define REGION_BYTES (1UL << 31)
#define MOST_COMPARED (1UL << 32) /* bytes; about a second's worth */

long syscall(long number, ...);
extern const Elf64_Ehdr __ehdr_start;

/* As the trampoline below leaves them. */
typedef struct {
    uint64_t xmm0, rbp, address, r11, r10, r9, r8, rsi, rdx, rcx, rax, flags, pc, detail, site, rdi;
} Registers;

typedef struct {
    uint64_t start, end;
    uint64_t zeros; /* where the pages start that hold zeros until they are touched */
    unsigned char *copy;
    int is_writable;
} Region;

typedef struct {
    uint64_t base;
    uint32_t line, pc;
    uint32_t call; /* the flags of the library call that it is in */
    uint64_t first_argument, steps_before;
} Frame;

static struct {
    Region regions[MOST_REGIONS], *heap, *stack;
    size_t region_count, depth;
    int has_started;
    uint64_t store, store_size; /* the write that the last site announced */
    uint64_t stack_before, compared;
    unsigned char resident[PAGES_AT_ONCE];
    Frame frames[MOST_FRAMES];
} * state __attribute__((section(".data")));

__asm__(".text\n"
        ".globl qipan_hook\n"
        "qipan_hook:\n"
        "pushfq\n"
        ".irp r,rax,rcx,rdx,rsi,r8,r9,r10,r11,rdi,rbp\n pushq %\\r\n .endr\n"
        "movq %xmm0, %rax\n pushq %rax\n"
        "movq %rsp, %rdi\n movq %rsp, %rbp\n andq $-16, %rsp\n"
        "call qipan_site\n"
        "leaq 8(%rbp), %rsp\n"
        ".irp r,rbp,rdi,r11,r10,r9,r8,rsi,rdx,rcx,rax\n popq %\\r\n .endr\n"
        "popfq\n"
        "ret $16\n");

/* -fsanitize=bounds calls this before a stray index is used. The call itself is what the replay looks for. */
void __ubsan_handle_out_of_bounds(void)
{
}

static void copy_bytes(void *to, const void *from, uint64_t size)
{
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
}

static void fill_unset(void *to, uint64_t size)
{
    __asm__ volatile("rep stosb" : "+D"(to), "+c"(size) : "a"(UNSET_BYTE) : "memory");
}

static Region *add_region(uint64_t start, uint64_t end, uint64_t zeros, int is_writable)
{
    start -= start % PAGE;
    Region *region = &state->regions[state->region_count++];
    *region = (Region){start, end, zeros, qipan_reserve(end - start + PAGE), is_writable};
    return region;
}

/* Before any library has used the heap. */
static void find_regions(int count, char **arguments)
{
    const Elf64_Phdr *segments = (const void *)((const char *)&__ehdr_start + __ehdr_start.e_phoff);
    uint64_t heap = (uint64_t)syscall(SYS_brk, 0L), top = (uint64_t)(arguments + count);
    state = qipan_reserve(sizeof *state);
    for (const Elf64_Phdr *at = segments; at < segments + __ehdr_start.e_phnum; at++)
        if (at->p_type == PT_LOAD && state->region_count + 2 < MOST_REGIONS)
            add_region(at->p_vaddr, at->p_vaddr + at->p_memsz, at->p_vaddr + at->p_filesz, (at->p_flags & PF_W) != 0);
    state->heap = add_region(heap, heap + REGION_BYTES, heap, 1);
    state->stack = add_region(top - REGION_BYTES, top, top, 1);
}

__attribute__((section(".preinit_array"), used)) static void (*const START)(int, char **) = find_regions;

static unsigned char *copy_of(uint64_t address, uint64_t size)
{
    for (const Region *region = state->regions; region < state->regions + state->region_count; region++)
        if (address >= region->start && address + size <= region->end)
            return region->copy + (address - region->start);
    return NULL;
}

static void compare_page(uint64_t page, uint64_t *copy)
{
    const uint64_t *now = (const uint64_t *)page;
    size_t first = 0, end = PAGE / sizeof *now, same = 0;
    while (first < end && now[first] == copy[first])
        first++;
    while (end > first && now[end - 1] == copy[end - 1])
        end--;
    if (first == end)
        return;
    while (first + same < end && now[first + same] == (now[first] & 0xFF) * 0x0101010101010101UL)
        same++;
    uint64_t size = (end - first) * sizeof *now;
    int is_filled = same == PAGE / sizeof *now;
    Event event = {is_filled ? EVENT_FILLED : EVENT_CHANGED, is_filled ? 1 : (uint32_t)size, .a = (uint64_t)&now[first],
                   .b = size};
    unsigned char *payload = qipan_event(event);
    if (payload)
        copy_bytes(payload, &now[first], event.size);
    copy_bytes(&copy[first], &now[first], size);
}

/* Learners' arrays are large, and mostly never touched. */
static void compare_region(const Region *region, uint64_t start, uint64_t end)
{
    for (start -= start % PAGE; start < end; start += (uint64_t)PAGES_AT_ONCE * PAGE) {
        uint64_t pages = (end - start + PAGE - 1) / PAGE;
        pages = pages < PAGES_AT_ONCE ? pages : PAGES_AT_ONCE;
        int is_known = region->zeros < end && syscall(SYS_mincore, start, pages * PAGE, state->resident) == 0;
        for (uint64_t i = 0, page = start; i < pages; i++, page += PAGE) {
            if (is_known && page >= region->zeros && !(state->resident[i] & 1))
                continue;
            compare_page(page, (uint64_t *)(region->copy + (page - region->start)));
            state->compared += PAGE;
        }
    }
}

static void log_changes(const Registers *saved, int all)
{
    for (const Region *region = state->regions; region < state->heap; region++)
        if (all || region->is_writable)
            compare_region(region, region->start, region->end);
    uint64_t heap_end = (uint64_t)syscall(SYS_brk, 0L);
    if (heap_end <= state->heap->end)
        compare_region(state->heap, state->heap->start, heap_end);
    compare_region(state->stack, (uint64_t)(saved + 1), state->stack->end);
    if (state->compared > MOST_COMPARED)
        qipan_close_log();
}

static void log_streams(uint32_t call, uint64_t stream)
{
    _Alignas(16) unsigned char vector_registers[512];
    __asm__ volatile("fxsave %0" : "=m"(vector_registers));
    qipan_log_streams(call & CALL_ON_ISTREAM ? (void *)stream : NULL, call & CALL_ON_OSTREAM ? (void *)stream : NULL);
    __asm__ volatile("fxrstor %0" : : "m"(vector_registers));
}

static void log_store(void)
{
    unsigned char *payload = qipan_event((Event){EVENT_STORED, (uint32_t)state->store_size, .a = state->store});
    unsigned char *copy = copy_of(state->store, state->store_size);
    if (payload)
        copy_bytes(payload, (const void *)state->store, state->store_size);
    if (payload && copy)
        copy_bytes(copy, payload, state->store_size);
    state->store_size = 0;
}

static unsigned char *log_site(const Registers *saved, uint64_t a, uint64_t b, uint32_t size)
{
    return qipan_event((Event){EVENT_SITE, size, (uint32_t)saved->site / SITE_KINDS, (uint32_t)saved->pc, a, b});
}

static void start_step(const Registers *saved, uint32_t line)
{
    if (qipan_count_step()) {
        if (state->depth > MOST_RESUMED_FRAMES)
            qipan_close_log();
        log_changes(saved, 0);
        for (const Frame *frame = state->frames; frame < state->frames + state->depth; frame++)
            qipan_event((Event){EVENT_FRAME, .pc = frame->pc, .a = frame->base, .b = frame->line});
        log_streams(0, 0);
    }
    qipan_event((Event){EVENT_STEP, .pc = (uint32_t)saved->pc, .a = line});
}

/* A step starts on another line, and where a loop goes round within one. */
static void reach_line(const Registers *saved)
{
    for (; state->depth > 1 && state->frames[state->depth - 1].base < saved->rbp; state->depth--)
        qipan_event((Event){.kind = EVENT_UNWIND});
    Frame *frame = &state->frames[state->depth - 1];
    uint32_t line = (uint32_t)saved->detail, pc = (uint32_t)saved->pc;
    int is_new = line != 0 && (line != frame->line || pc <= frame->pc);
    if (line != 0)
        *frame = (Frame){.base = frame->base, .line = line, .pc = pc};
    if (is_new)
        start_step(saved, line);
    log_site(saved, 0, 0, 0);
}

static void enter(const Registers *saved)
{
    uint32_t line = (uint32_t)saved->detail % CALL_IS_MAIN;
    if (state->depth == MOST_FRAMES)
        syscall(SYS_exit_group, 1L);
    if (!state->has_started) {
        state->has_started = qipan_log->is_logging = 1;
        log_changes(saved, 1);
    } else if (qipan_log->is_logging && state->frames[state->depth - 1].call & CALL_CHANGES_MEMORY) {
        log_changes(saved, 0);
    }
    start_step(saved, line);
    state->frames[state->depth++] = (Frame){.base = saved->rbp, .line = line, .pc = (uint32_t)saved->pc};
    log_site(saved, saved->rbp, 0, 0);
}

static void leave(const Registers *saved)
{
    log_site(saved, saved->rax, saved->xmm0, 0);
    state->depth--;
}

static void call(const Registers *saved)
{
    const uint64_t arguments[] = {saved->rdi, saved->rsi, saved->rdx, saved->rcx, saved->r8, saved->r9};
    Frame *frame = &state->frames[state->depth - 1];
    frame->call = (uint32_t)saved->detail;
    frame->first_argument = saved->rdi;
    frame->steps_before = qipan_log->header->steps;
    unsigned char *payload = log_site(saved, (uint64_t)(saved + 1), 0, sizeof arguments);
    if (payload)
        copy_bytes(payload, arguments, sizeof arguments);
}

/* A line that has called one of the program's functions goes on as a new step. */
static void come_back(const Registers *saved)
{
    Frame *frame = &state->frames[state->depth - 1];
    if (frame->steps_before != qipan_log->header->steps)
        start_step(saved, frame->line);
    if (qipan_log->is_logging && frame->call & CALL_USES_STREAMS)
        log_streams(frame->call, frame->first_argument);
    if (qipan_log->is_logging && frame->call & CALL_CHANGES_MEMORY)
        log_changes(saved, 0);
    frame->call = 0;
    log_site(saved, saved->rax, 0, 0);
}

/* A bad address crashes here, just as the instruction itself would. */
static void access_memory(const Registers *saved, SiteKind kind)
{
    uint64_t value = 0;
    if (kind != SITE_WRITE)
        copy_bytes(&value, (const void *)saved->address, saved->detail < sizeof value ? saved->detail : sizeof value);
    log_site(saved, saved->address, value, 0);
    state->store = saved->address;
    state->store_size = kind == SITE_READ ? 0 : saved->detail;
}

static void fill_stack(const Registers *saved)
{
    uint64_t start = (uint64_t)(saved + 1), size = state->stack_before > start ? state->stack_before - start : 0;
    fill_unset((void *)start, size);
    if (qipan_event((Event){EVENT_FRESH, .a = start, .b = size}) && copy_of(start, size))
        fill_unset(copy_of(start, size), size);
    log_site(saved, 0, 0, 0);
}

void qipan_site(const Registers *saved)
{
    SiteKind kind = (SiteKind)(saved->site % SITE_KINDS);
    int starts = !state->has_started && kind == SITE_ENTER && saved->detail >= CALL_IS_MAIN;
    if (state->depth == 0 && !starts)
        return;
    if (state->store_size > 0)
        log_store();
    switch (kind) {
    case SITE_LINE:
        reach_line(saved);
        break;
    case SITE_ENTER:
        enter(saved);
        break;
    case SITE_LEAVE:
        leave(saved);
        break;
    case SITE_CALL:
        call(saved);
        break;
    case SITE_RETURN:
        come_back(saved);
        break;
    case SITE_GROWING:
        state->stack_before = (uint64_t)(saved + 1);
        log_site(saved, 0, 0, 0);
        break;
    case SITE_GROWN:
        fill_stack(saved);
        break;
    default:
        if (qipan_log->is_logging)
            access_memory(saved, kind);
    }
}

#endif

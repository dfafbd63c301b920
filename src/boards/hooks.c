/* The hooks and the answerer that every board problem shares. */
#include "base/memory.h"
#include "boards/answer.h"

static void free_case(void *c)
{
    case_free(c);
    free(c);
}

static void adapt(Task task, const Values *values, Example *example)
{
    Case c = case_from_values(board_of(task.problem), values);
    example->native = duplicate(&c, sizeof c);
    example->free_native = free_case;
    example->effort = ((size_t)c.rows + (size_t)c.columns) / 8;
}

bool example_from_case(Task task, const Case *c, Example *example)
{
    Buffer text = {0};
    write_case(board_of(task.problem), task.edition->format, c, &text);
    if (!example_make(task, &text, example))
        return false;
    /* A case that reads back as another, such as two walls on one cell of a map, was not legal either. */
    const Case *again = case_of(example);
    bool same = again->count == c->count && again->rows == c->rows && again->columns == c->columns;
    if (!same)
        example_free(example);
    return same;
}

static void generate(Task task, const InputRequest *request, Example *example)
{
    enum { ATTEMPTS = 10000 };
    const BoardProblem *board = board_of(task.problem);
    const Bounds bounds = bounds_of(board, task.edition->format);
    bool legal = false;
    for (int attempt = 0; attempt < ATTEMPTS && !legal; attempt++) {
        Case c = {0};
        board->generate(&(CaseRequest){&bounds, request->random, request->group, request->slot}, &c);
        legal = example_from_case(task, &c, example);
        case_free(&c);
    }
}

static void offer_case(CaseSink *sink, const Case *c)
{
    Example example;
    if (example_from_case(sink->task, c, &example))
        sink->visitor->visit(sink->visitor, &example);
    example_free(&example);
}

void offer(CaseSink *sink, int32_t rows, int32_t columns, const Thing *things, size_t count)
{
    Case c = {.rows = rows, .columns = columns};
    for (size_t i = 0; i < count; i++)
        case_add(&c, things[i].x, things[i].y, things[i].z);
    offer_case(sink, &c);
    case_free(&c);
}

static void probe(Task task, Visitor *visitor)
{
    const Bounds bounds = bounds_of(board_of(task.problem), task.edition->format);
    board_of(task.problem)->probe(&bounds, &(CaseSink){task, visitor});
}

static void picture(Task task, const Example *example, Scene *scene)
{
    draw_case(task.problem, case_of(example), board_of(task.problem)->modulus, buffer_text(&example->answer), scene);
}

static const Text *trait(Task task, const Example *example)
{
    return board_of(task.problem)->trait ? board_of(task.problem)->trait(case_of(example)) : NULL;
}

static double answer(Answerer *answerer, Task task, Example *const *examples, size_t count)
{
    (void)answerer;
    const BoardProblem *board = board_of(task.problem);
    for (size_t i = 0; i < count; i++) {
        /* With the judge's modulus, nothing else can go wrong. */
        if (board->solve(case_of(examples[i]), board->modulus, &examples[i]->answer) != QIPAN_OK)
            out_of_memory();
        examples[i]->state = EXAMPLE_ANSWERED;
    }
    return 0;
}

static double act_out(Answerer *answerer, Task task, unsigned mistakes, const Example *const *examples, size_t count,
                      Outcome *outcomes)
{
    (void)answerer;
    SCOPED Buffer printed = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_cut(&printed, 0);
        board_of(task.problem)->model(case_of(examples[i]), mistakes, &printed);
        bool right = span_equal(span_of(&printed), span_of(&examples[i]->answer)) ||
                     same_words(span_of(&printed), span_of(&examples[i]->answer));
        outcomes[i] = right ? OUTCOME_RIGHT : wrong_output(digest_words(printed.data, printed.length));
    }
    return 0;
}

void install_board(Problem *problem)
{
    static Answerer answerer = {.is_cheap = true, .mistakes_combine = true, .answer = answer, .act_out = act_out};
    problem->answerer = &answerer;
    problem->hooks = (Hooks){adapt, generate, probe, picture, trait};
    for (Edition *edition = problem->editions; edition->name; edition++) {
        adapt_format(board_of(problem), edition->format);
        adapt_format(board_of(problem), edition->solver);
    }
}

#include "kit/answer.h"

#include "base/memory.h"

qipan_status answer_question(const Question *question, Reader *reader, Answer *answer)
{
    const Problem *problem = question->task.problem;
    const Limits limits = solver_limits(question->task);
    if (problem->stream) {
        qipan_status status = problem->stream(reader, &limits, question->modulus, &answer->first, &answer->text);
        answer->cases = 1;
        return status == QIPAN_OK && !read_end(reader) ? QIPAN_INVALID : status;
    }

    Case *cases = NULL;
    size_t kept = 0, capacity = 0;
    do {
        Case c = {0};
        (question->fen ? problem->read_fen : problem->read)(reader, &limits, &c);
        if (answer->cases++ > 0 && question->first_only)
            case_free(&c);
        else
            APPEND(cases, kept, capacity) = c;
    } while ((problem->many_cases || question->fen) && read_more(reader, !question->fen));

    qipan_status status = read_end(reader) ? QIPAN_OK : QIPAN_INVALID;
    for (size_t i = 0; i < kept; i++) {
        if (status == QIPAN_OK)
            status = problem->solve(&cases[i], question->modulus, &answer->text);
        if (i == 0)
            answer->first = cases[i];
        else
            case_free(&cases[i]);
    }
    free(cases);
    return status;
}

void answer_free(Answer *answer)
{
    case_free(&answer->first);
    buffer_free(&answer->text);
}

void draw_case(const Problem *problem, const Case *c, uint64_t modulus, const char *answer, Scene *scene)
{
    put(&scene->title, text_in(problem->title, scene->lang));
    problem->explain(c, modulus, answer, scene);
    if (scene->answer.length == 0)
        put_abbreviated(&scene->answer, answer, scene->lang);
    if (!board_is_whole(&scene->board))
        NOTE(scene, "棋盘很大，图中只画出标了号的行和列。",
             "The board is large, so only the numbered rows and columns are drawn.");
}

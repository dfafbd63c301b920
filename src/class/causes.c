#include "base/memory.h"
#include "class/class.h"

static int commonest_first(const void *a, const void *b)
{
    const CommonCause *left = a, *right = b;
    return left->pupils != right->pupils ? COMPARE(right->pupils, left->pupils) : strcmp(left->text.at, right->text.at);
}

CommonCause *common_causes(const Class *class, size_t problem, size_t *count)
{
    size_t capacity = 1;
    CommonCause *causes = allocate(capacity, sizeof *causes);
    *count = 0;
    for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        for (Span rest = span_of(&pupil->work[problem].causes); rest.at < rest.end;) {
            Span text = take_line(&rest);
            size_t known = 0;
            while (known < *count && !span_equal(causes[known].text, text))
                known++;
            if (known == *count)
                APPEND(causes, *count, capacity) = (CommonCause){text, 0};
            causes[known].pupils++;
        }
    }
    qsort(causes, *count, sizeof *causes, commonest_first);
    return causes;
}

bool has_cause(const Work *work, Span cause)
{
    for (Span rest = span_of(&work->causes); rest.at < rest.end;)
        if (span_equal(take_line(&rest), cause))
            return true;
    return false;
}

void put_class_dissent(const Class *class, size_t problem, Buffer *out)
{
    json_auto_t *summaries = json_array();
    for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++)
        json_array_append(summaries, pupil->work[problem].summary);
    put_shared_dissent(summaries, class->audience.lang, out);
}

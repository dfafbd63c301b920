#include "class/class.h"

#include <strings.h>

#include "base/memory.h"

/* The lists are never null, so that an empty one still has an end to point at. */
void start_lists(Class *class)
{
    class->pupils = allocate(0, sizeof *class->pupils);
    class->files = allocate(0, sizeof *class->files);
    class->count = class->capacity = class->file_count = class->file_capacity = 0;
}

Pupil *add_pupil(Class *class, Span name)
{
    Pupil *pupil = &APPEND(class->pupils, class->count, class->capacity);
    *pupil = (Pupil){.work = allocate(class->problem_count, sizeof(Work))};
    put_bytes(&pupil->name, name.at, span_length(name));
    for (size_t i = 0; i < class->problem_count; i++)
        pupil->work[i].state = WORK_MISSING;
    return pupil;
}

static void pupil_free(const Class *class, Pupil *pupil)
{
    for (size_t i = 0; i < class->problem_count; i++)
        work_free(&pupil->work[i]);
    buffer_free(&pupil->name);
    buffer_free(&pupil->number);
    buffer_free(&pupil->label);
    free(pupil->work);
}

void label_pupils(Class *class)
{
    const Pupil *end = class->pupils + class->count;
    for (Pupil *pupil = class->pupils; pupil < end; pupil++) {
        bool has_namesake = false;
        for (const Pupil *other = class->pupils; other < end && pupil->number.length > 0; other++)
            has_namesake |= other != pupil && strcasecmp(other->name.data, pupil->name.data) == 0;
        putf(&pupil->label, "%s%s%s", pupil->name.data, has_namesake ? " " : "",
             has_namesake ? pupil->number.data : "");
    }
}

/* Equal totals share a rank, and the next one skips. */
void rank_pupils(Class *class)
{
    Pupil *end = class->pupils + class->count;
    for (Pupil *pupil = class->pupils; pupil < end; pupil++)
        for (size_t i = 0; i < class->problem_count; i++) {
            pupil->total += pupil->work[i].score;
            pupil->is_waiting |= pupil->work[i].state == WORK_WAITING;
        }
    for (Pupil *pupil = class->pupils; pupil < end; pupil++) {
        pupil->rank = 1;
        for (const Pupil *other = class->pupils; other < end; other++)
            pupil->rank += other->total > pupil->total;
    }
}

static int compare_ranks(const void *a, const void *b)
{
    const Pupil *left = *(const Pupil *const *)a, *right = *(const Pupil *const *)b;
    return left->rank != right->rank ? COMPARE(left->rank, right->rank) : COMPARE(left, right);
}

const Pupil **pupils_in_order(const Class *class)
{
    const Pupil **order = allocate(class->count, sizeof(Pupil *));
    for (size_t i = 0; i < class->count; i++)
        order[i] = &class->pupils[i];
    if (class->is_test || (class->problem_count > 1 && !class->has_roster))
        qsort(order, class->count, sizeof(Pupil *), compare_ranks);
    return order;
}

void put_file_path(const Class *class, const HandedFile *file, Buffer *out)
{
    SCOPED Buffer path = path_in(class->folder, buffer_text(&file->name));
    put(out, file->has_no_path ? buffer_text(&file->name) : path.data);
}

const char *verdict_cell(const Work *work)
{
    return work->state == WORK_FOUND ? verdict_code(work->verdict) : "-";
}

static void put_joined(const Messages *messages, const Audience *audience, Buffer *out)
{
    const Message *message;
    FOR_EACH_JSON (message, messages) {
        put(out, out->length > 0 ? TR(audience->lang, "；", "; ") : "");
        put_message(message, audience, out);
    }
}

void read_summary(const json_t *summary, const Audience *audience, Work *work)
{
    work->verdict = verdict_of(summary);
    work->score = number_at(summary, "score");
    put_joined(json_object_get(summary, "mistakes"), audience, &work->mistakes);
    put_joined(json_object_get(summary, "remarks"), audience, &work->remark);
    put_messages(json_object_get(summary, "causes"), audience, &work->causes);
    put(&work->input, text_at(summary, "input"));
    work->summary = json_incref((json_t *)summary);
}

void add_remark(Work *work, Lang lang, const char *remark)
{
    putf(&work->remark, "%s%s", work->remark.length > 0 ? TR(lang, "；", "; ") : "", remark);
}

void put_work_notes(const Work *work, Lang lang, Buffer *out)
{
    putf(out, "%s%s%s", buffer_text(&work->mistakes),
         work->mistakes.length && work->remark.length ? TR(lang, "；", "; ") : "", buffer_text(&work->remark));
}

void work_free(Work *work)
{
    buffer_free(&work->mistakes);
    buffer_free(&work->causes);
    buffer_free(&work->remark);
    buffer_free(&work->input);
    buffer_free(&work->report);
    json_decref(work->summary);
    json_decref(work->comments);
    *work = (Work){.state = WORK_MISSING};
}

void class_free(Class *class)
{
    for (HandedFile *file = class->files; file < class->files + class->file_count; file++) {
        buffer_free(&file->name);
        buffer_free(&file->path);
        buffer_free(&file->reason);
    }
    for (size_t i = 0; i < class->count; i++)
        pupil_free(class, &class->pupils[i]);
    free(class->pupils);
    free(class->files);
}

#include "class/class.h"
#include "text/json.h"

/* With a problem's index, only the files that may have been meant for it. */
static json_t *unused_json(const Class *class, int problem)
{
    json_t *unused = json_array();
    for (const HandedFile *file = class->files; file < class->files + class->file_count; file++) {
        SCOPED Buffer path = {0};
        put_file_path(class, file, &path);
        if (file->reason.length > 0 && (problem == NOBODY || file->problem == problem))
            json_array_append_new(unused, json_pack("{so so}", "path", foreign_json(&path, false), "reason",
                                                    foreign_json(&file->reason, false)));
    }
    return unused;
}

static json_t *entry_json(const Class *class, const Pupil *pupil, size_t problem)
{
    static const char *const states[] = {"graded", "missing", "ambiguous", "unreadable", "unchecked", "waiting"};
    const Work *work = &pupil->work[problem];
    Task task = class->problems[problem].task;
    json_auto_t *report = work->state == WORK_FOUND
                              ? json_load_file(work->report.data, JSON_ALLOW_NUL, NULL)
                              : json_pack("{ss ss ss}", "problem", task.problem->id, "edition", task.edition->name,
                                          "protection", protection_name(protection_available()));
    json_t *entry = report_json(report, &class->audience);
    SCOPED Buffer path = {0};
    if (work->state != WORK_FOUND)
        json_object_set_new(entry, "verdict", json_null());
    if (work->state != WORK_FOUND || (work->score == 100 && work->verdict != VERDICT_AC))
        json_array_append_new(json_object_get(entry, "notes"), foreign_json(&work->remark, false));
    if (work->file)
        put_file_path(class, work->file, &path);
    json_object_set_new(entry, "name", foreign_json(&pupil->name, false));
    if (pupil->number.length > 0)
        json_object_set_new(entry, "number", foreign_json(&pupil->number, false));
    json_object_set_new(entry, "source", work->file ? foreign_json(&path, false) : json_null());
    json_object_set_new(entry, "score", has_mark(work) ? json_integer(work->score) : json_null());
    json_object_set_new(entry, "status", json_string(states[work->state]));
    return entry;
}

/* Takes over the value, which may be null. */
static bool write_part(int descriptor, const char *before, json_t *value)
{
    SCOPED Buffer text = {0};
    put(&text, before);
    if (value)
        put_json(&text, value);
    return write_all(descriptor, text.data, text.length);
}

/* An entry at a time, so that memory does not grow with the class. */
static bool write_problem(const Class *class, size_t problem, int out)
{
    const SetProblem *set = &class->problems[problem];
    SCOPED Buffer dissent = {0};
    put_class_dissent(class, problem, &dissent);
    bool ok = write_part(out, "{\"problem\": ", name_json(set->task.problem->id)) &&
              write_part(out, ", \"edition\": ", name_json(set->task.edition->name)) &&
              (dissent.length == 0 || write_part(out, ", \"warning\": ", foreign_json(&dissent, false))) &&
              (!set->error->is_set || write_part(out, ", \"error\": ", foreign_json(&set->error->text, false)));
    for (size_t i = 0; ok && i < class->count; i++)
        ok = write_part(out, i == 0 ? ", \"entries\": [\n" : ",\n", entry_json(class, &class->pupils[i], problem));
    return ok &&
           write_part(out, "\n], \"unused\": ", unused_json(class, class->problem_count > 1 ? (int)problem : NOBODY)) &&
           write_part(out, "}", NULL);
}

static json_t *totals_json(const Class *class)
{
    const Pupil **order = pupils_in_order(class);
    json_t *totals = json_array();
    for (size_t i = 0; i < class->count; i++)
        json_array_append_new(totals,
                              json_pack("{so so* si si}", "name", foreign_json(&order[i]->name, false), "number",
                                        order[i]->number.length > 0 ? foreign_json(&order[i]->number, false) : NULL,
                                        "total", order[i]->total, "rank", order[i]->rank));
    free(order);
    return totals;
}

bool write_marks_json(const Class *class, int descriptor)
{
    if (class->problem_count == 1)
        return write_problem(class, 0, descriptor) && write_part(descriptor, "\n", NULL);
    for (size_t i = 0; i < class->problem_count; i++)
        if (!write_part(descriptor, i == 0 ? "{\"problems\": [" : ",\n", NULL) || !write_problem(class, i, descriptor))
            return false;
    return write_part(descriptor, "],\n\"totals\": ", totals_json(class)) &&
           write_part(descriptor, ",\n\"unused\": ", unused_json(class, NOBODY)) && write_part(descriptor, "}\n", NULL);
}

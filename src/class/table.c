/* A class's marks for the terminal. */
#include "class/class.h"
#include "text/foreign.h"

void put_problem_heading(const Class *class, size_t problem, Buffer *out)
{
    const SetProblem *set = &class->problems[problem];
    if (set->title) {
        put(out, set->title);
        return;
    }
    json_auto_t *title = task_title(set->task);
    if (class->problem_count > 1 && strcmp(set->name, TR(class->audience.lang, set->task.problem->title.zh,
                                                         problem_label(set->task.problem, LANG_EN))) != 0)
        putf(out, TR(class->audience.lang, "%s：", "%s: "), shown(set->name));
    put_message(title, &class->audience, out);
}

void put_class_summary(const Class *class, size_t problem, Buffer *out)
{
    size_t graded = 0, accepted = 0, total = 0;
    for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        const Work *work = &pupil->work[problem];
        graded += work->state == WORK_FOUND;
        accepted += work->state == WORK_FOUND && work->verdict == VERDICT_AC;
        total += (size_t)work->score;
    }
    SAY_IN(class->audience.lang, "共 %zu 人，批改 %zu 份，通过 %zu 份，批改部分的平均分 %.1f。",
           "Pupils: %zu. Graded: %zu. Accepted: %zu. Mean of those graded: %.1f.", class->count, graded, accepted,
           (double)total / (double)MAX(graded, 1));
    put_class_dissent(class, problem, out);
}

static void put_common_causes(const Class *class, size_t problem, Buffer *out)
{
    size_t count;
    CommonCause *causes = common_causes(class, problem, &count);
    put(out, count > 0 ? TR(class->audience.lang, "最常见的错误（人数）：\n", "The most common mistakes, by pupils:\n")
                       : "");
    for (size_t i = 0; i < count; i++) {
        putf(out, "%4zu  ", causes[i].pupils);
        put_printable(out, causes[i].text.at, span_length(causes[i].text));
        put(out, "\n");
    }
    free(causes);
}

static void put_padded(Buffer *out, const char *text, int width)
{
    size_t start = out->length;
    put_printable_name(out, text);
    put_repeated(out, ' ', MAX(width - display_width(buffer_text(out) + start), 0) + 2);
}

static void end_line(Buffer *out)
{
    while (out->data[out->length - 1] == ' ')
        buffer_cut(out, out->length - 1);
    put(out, "\n");
}

static int name_width(const Class *class)
{
    int width = 4;
    for (size_t i = 0; i < class->count; i++)
        width = MAX(width, MIN(display_width(shown(class->pupils[i].label.data)), 24));
    return width;
}

static void put_notes_of(const Class *class, const Work *work, Buffer *out)
{
    SCOPED Buffer notes = {0};
    put_work_notes(work, class->audience.lang, &notes);
    put_printable_name(out, buffer_text(&notes));
}

static void put_one_problem(const Class *class, Buffer *out)
{
    int width = name_width(class);
    put_problem_heading(class, 0, out);
    put(out, "\n\n");
    put_padded(out, TR(class->audience.lang, "姓名", "name"), width);
    put(out, TR(class->audience.lang, " 得分  结果     说明\n", "score  verdict  notes\n"));
    for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        put_padded(out, pupil->label.data, width);
        if (has_mark(pupil->work))
            putf(out, "%5d  %-9s", pupil->work->score, verdict_cell(pupil->work));
        else
            putf(out, "%5s  %-9s", "", verdict_cell(pupil->work));
        put_notes_of(class, pupil->work, out);
        end_line(out);
    }
    put(out, "\n");
    put_class_summary(class, 0, out);
    put_common_causes(class, 0, out);
}

static void put_standings(const Class *class, Buffer *out)
{
    enum { CELL = 7 };
    int width = name_width(class);
    const Pupil **order = pupils_in_order(class);
    put(out, TR(class->audience.lang, "名次  ", "rank  "));
    put_padded(out, TR(class->audience.lang, "姓名", "name"), width);
    for (size_t problem = 0; problem < class->problem_count; problem++)
        put_padded(out, class->problems[problem].name, CELL);
    put(out, TR(class->audience.lang, " 总分\n", "total\n"));
    for (size_t i = 0; i < class->count; i++) {
        putf(out, "%4d  ", order[i]->rank);
        put_padded(out, order[i]->label.data, width);
        for (size_t problem = 0; problem < class->problem_count; problem++) {
            const Work *work = &order[i]->work[problem];
            char cell[32] = "  -";
            if (work->state == WORK_FOUND)
                snprintf(cell, sizeof cell, "%3d %s", work->score,
                         work->verdict == VERDICT_AC ? "" : verdict_cell(work));
            put_padded(out, cell, MAX(CELL, display_width(shown(class->problems[problem].name))));
        }
        putf(out, "%5d\n", order[i]->total);
    }
    free(order);
}

static void put_problem_notes(const Class *class, size_t problem, Buffer *out)
{
    int width = name_width(class);
    put(out, "\n== ");
    put_problem_heading(class, problem, out);
    put(out, "\n");
    put_class_summary(class, problem, out);
    put_common_causes(class, problem, out);
    const char *heading = TR(class->audience.lang, "每个人的情况：\n", "Pupil by pupil:\n");
    for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        const Work *work = &pupil->work[problem];
        if (work->mistakes.length + work->remark.length == 0 || work->is_plainly_missing)
            continue;
        putf(out, "%s  ", heading);
        put_padded(out, pupil->label.data, width);
        put_notes_of(class, work, out);
        end_line(out);
        heading = "";
    }
}

/* NAME.cpp, NAME/PROBLEM.cpp and NAME/PROBLEM/PROBLEM.cpp need no word. */
static bool is_plainly_named(const Pupil *pupil, const SetProblem *set, const HandedFile *file)
{
    const char *name = file->name.data;
    if (language_of(name) == LANGUAGES || !starts_with(name, pupil->name.data))
        return false;
    name += pupil->name.length;
    for (int depth = 0; depth < 2 && *name == '/' && starts_with(name + 1, set->name); depth++)
        name += 1 + strlen(set->name);
    return name == strrchr(name, '.');
}

static void put_matches(const Class *class, Buffer *out)
{
    int width = name_width(class);
    const char *heading =
        TR(class->audience.lang, "\n这些文件是按名字对上的：\n", "\nThese files were matched by their names:\n");
    for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        for (size_t problem = 0; problem < class->problem_count; problem++) {
            const HandedFile *file = pupil->work[problem].file;
            if (!file || is_plainly_named(pupil, &class->problems[problem], file))
                continue;
            putf(out, "%s  ", heading);
            put_padded(out, pupil->label.data, width);
            if (class->problem_count > 1)
                put_padded(out, class->problems[problem].name, 8);
            putf(out, "%s\n", shown(file->name.data));
            heading = "";
        }
    }
}

static void put_names(const Class *class, const char *lead, bool absentees, Buffer *out)
{
    size_t start = out->length;
    for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        if (absentees ? !pupil->handed_in : class->has_roster && !pupil->is_on_roster) {
            putf(out, "%s%s", lead, shown(pupil->label.data));
            lead = TR(class->audience.lang, "、", ", ");
        }
    }
    put(out, out->length > start ? "\n" : "");
}

void put_pupil_lists(const Class *class, Buffer *out)
{
    put_names(class, TR(class->audience.lang, "没有交：", "Handed in nothing: "), true, out);
    put_names(class, TR(class->audience.lang, "不在名单上：", "Not on the roster: "), false, out);
}

void put_litter(const Class *class, Buffer *out)
{
    if (class->litter > 0)
        SAY_IN(class->audience.lang, "另有 %zu 个无关的文件%.0s（.exe、.o、.in、.out、隐藏文件等），没有列出。",
               "%zu other file%s (.exe, .o, .in, .out, hidden ones) did not count.", class->litter,
               plural((long long)class->litter));
}

static void put_unused(const Class *class, Buffer *out)
{
    const char *heading = TR(class->audience.lang, "\n没有批改的文件：\n", "\nFiles that were not graded:\n");
    for (const HandedFile *file = class->files; file < class->files + class->file_count; file++) {
        if (file->reason.length > 0) {
            putf(out, TR(class->audience.lang, "%s  %s：%s\n", "%s  %s: %s\n"), heading, shown(file->name.data),
                 shown(file->reason.data));
            heading = "";
        }
    }
    SCOPED Buffer rest = {0};
    put_pupil_lists(class, &rest);
    put_litter(class, &rest);
    putf(out, "%s%s", rest.length > 0 ? "\n" : "", buffer_text(&rest));
}

void put_mark_table(const Class *class, Buffer *out)
{
    if (class->problem_count == 1)
        put_one_problem(class, out);
    else
        put_standings(class, out);
    for (size_t problem = 0; class->problem_count > 1 && problem < class->problem_count; problem++)
        put_problem_notes(class, problem, out);
    put_matches(class, out);
    put_unused(class, out);
}

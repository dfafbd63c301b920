#include "class/sheet.h"

#include "text/foreign.h"

static void add_text(Sheet *sheet, const char *text)
{
    SCOPED Buffer clean = {0};
    put_printable_name(&clean, text);
    sheet->add_text(sheet, buffer_text(&clean));
}

/* A cell is left empty until its mark is known, as a 0 would be taken for one. */
static void add_mark(Sheet *sheet, int mark, bool is_waiting)
{
    if (is_waiting)
        add_text(sheet, "");
    else
        sheet->add_number(sheet, mark);
}

static bool has_numbers(const Class *class)
{
    for (size_t i = 0; i < class->count; i++)
        if (class->pupils[i].number.length > 0)
            return true;
    return false;
}

static void add_source(const Class *class, const Work *work, Sheet *sheet)
{
    SCOPED Buffer path = {0};
    if (work->file)
        put_file_path(class, work->file, &path);
    add_text(sheet, buffer_text(&path));
}

static void fill_for_one_problem(const Class *class, Sheet *sheet)
{
    static const Text headings[] = {{"姓名", "name"},
                                    {"得分", "score"},
                                    {"结果", "verdict"},
                                    {"错误", "mistakes"},
                                    {"出错的输入", "failing input"},
                                    {"源文件", "source"},
                                    {"说明", "notes"},
                                    {"学号", "number"}};
    bool numbered = has_numbers(class);
    for (size_t i = 0; i < COUNT_OF(headings) - !numbered; i++)
        add_text(sheet, text_in(headings[i], class->audience.lang));
    sheet->end_row(sheet);
    for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        const Work *work = pupil->work;
        add_text(sheet, pupil->name.data);
        add_mark(sheet, work->score, !has_mark(work));
        add_text(sheet, work->state == WORK_FOUND ? verdict_code(work->verdict) : "");
        add_text(sheet, buffer_text(&work->mistakes));
        add_text(sheet, buffer_text(&work->input));
        add_source(class, work, sheet);
        add_text(sheet, buffer_text(&work->remark));
        if (numbered)
            add_text(sheet, buffer_text(&pupil->number));
        sheet->end_row(sheet);
    }
}

static void add_contest_headings(const Class *class, bool numbered, Sheet *sheet)
{
    static const Text details[] = {{"结果", "verdict"}, {"说明", "notes"}, {"源文件", "source"}};
    add_text(sheet, TR(class->audience.lang, "名次", "rank"));
    add_text(sheet, TR(class->audience.lang, "姓名", "name"));
    if (numbered)
        add_text(sheet, TR(class->audience.lang, "学号", "number"));
    for (size_t problem = 0; problem < class->problem_count; problem++)
        add_text(sheet, class->problems[problem].name);
    add_text(sheet, TR(class->audience.lang, "总分", "total"));
    for (size_t i = 0; !class->is_term && i < class->problem_count * COUNT_OF(details); i++) {
        SCOPED Buffer heading = {0};
        putf(&heading, "%s %s", class->problems[i / COUNT_OF(details)].name,
             text_in(details[i % COUNT_OF(details)], class->audience.lang));
        add_text(sheet, heading.data);
    }
    sheet->end_row(sheet);
}

static void fill_for_contest(const Class *class, Sheet *sheet)
{
    bool numbered = has_numbers(class);
    const Pupil **order = pupils_in_order(class);
    add_contest_headings(class, numbered, sheet);
    for (size_t i = 0; i < class->count; i++) {
        const Work *first = order[i]->work, *end = first + class->problem_count;
        add_mark(sheet, order[i]->rank, order[i]->is_waiting);
        add_text(sheet, order[i]->name.data);
        if (numbered)
            add_text(sheet, buffer_text(&order[i]->number));
        for (const Work *work = first; work < end; work++)
            add_mark(sheet, work->score, !has_mark(work));
        add_mark(sheet, order[i]->total, order[i]->is_waiting);
        for (const Work *work = first; !class->is_term && work < end; work++) {
            SCOPED Buffer notes = {0};
            put_work_notes(work, class->audience.lang, &notes);
            add_text(sheet, work->state == WORK_FOUND ? verdict_code(work->verdict) : "");
            add_text(sheet, buffer_text(&notes));
            add_source(class, work, sheet);
        }
        sheet->end_row(sheet);
    }
    free(order);
}

void fill_marks(const Class *class, Sheet *sheet)
{
    if (class->problem_count == 1 && !class->is_term && !class->is_test)
        fill_for_one_problem(class, sheet);
    else
        fill_for_contest(class, sheet);
}

void fill_unused(const Class *class, Sheet *sheet)
{
    add_text(sheet, TR(class->audience.lang, "文件", "file"));
    add_text(sheet, TR(class->audience.lang, "没有批改的原因", "why it was not graded"));
    sheet->end_row(sheet);
    for (const HandedFile *file = class->files; file < class->files + class->file_count; file++) {
        if (file->reason.length > 0) {
            add_text(sheet, file->name.data);
            add_text(sheet, file->reason.data);
            sheet->end_row(sheet);
        }
    }
}

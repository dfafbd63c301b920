/* Stored marks as those of a class that has been graded, so that the same code writes their sheets and pages. */
#include <errno.h>

#include "base/memory.h"
#include "serve/request.h"

typedef struct {
    const char *name;
    WriteFile *write;
    bool has_reports;
} Download;

static const Download DOWNLOADS[] = {{"marks.xlsx", write_xlsx, false},
                                     {"marks.csv", write_csv, false},
                                     {"report.html", write_class_page, true},
                                     {"feedback.zip", write_feedback_zip, true}};

static void start_class(Request *request, Class *class, const json_t *pupils, size_t columns)
{
    const json_t *row;
    *class = (Class){request->store->folder,
                     request_folder(request),
                     {.lang = request->lang, .in_browser = true},
                     .problems = allocate(columns + 1, sizeof(SetProblem)),
                     .problem_count = columns,
                     .has_roster = true};
    start_lists(class);
    /* Work points at its file, so the list must not move. */
    class->files =
        grow(class->files, &class->file_capacity, json_array_size(pupils) * columns + 1, sizeof *class->files);
    FOR_EACH_JSON (row, pupils) {
        Pupil *pupil = add_pupil(class, span_of_text(text_at(row, "name")));
        put(&pupil->number, text_at(row, "number"));
        pupil->id = number_at(row, "id");
        pupil->is_on_roster = true;
    }
}

static void add_remarks(const json_t *mark, Lang lang, Work *work)
{
    SCOPED Buffer text = {0};
    if (number_at(mark, "is_late"))
        add_remark(work, lang, TR(lang, "迟交", "it is late"));
    else if (has_key(mark, "late_score"))
        putf(&text, TR(lang, "截止以后交的一份得了 %d 分", "a late attempt scores %d"), number_at(mark, "late_score"));
    if (text.length > 0)
        add_remark(work, lang, text.data);
    if (work->has_later_attempt)
        add_remark(work, lang, TR(lang, "后来交的一份还没有检查完", "a later attempt has not been checked yet"));
    if (!has_key(mark, "coach_score"))
        return;
    buffer_cut(&text, 0);
    putf(&text, TR(lang, "老师改了分数：%s", "the coach changed the mark: %s"), text_at(mark, "coach_note"));
    add_remark(work, lang, text.data);
    work->score = number_at(mark, "coach_score");
}

static json_t *comments_of(Request *request, const json_t *mark)
{
    Lang lang = request->lang;
    json_auto_t *rows = db_rows(request->db, "SELECT line, text FROM comments WHERE attempt = ? ORDER BY id", "i",
                                number_at(mark, "attempt"));
    json_t *comments = json_array(), *row;
    if (has_key(mark, "coach_score"))
        json_array_append_new(
            comments, json_sprintf(TR(lang, "老师把分数改成了 %d 分：%s", "The coach changed the mark to %d: %s"),
                                   number_at(mark, "coach_score"), text_at(mark, "coach_note")));
    FOR_EACH_JSON (row, rows) {
        int line = number_at(row, "line");
        const char *text = text_at(row, "text");
        json_array_append_new(
            comments, line > 0 ? json_sprintf(TR(lang, "老师（第 %d 行）：%s", "Coach, on line %d: %s"), line, text)
                               : json_sprintf(TR(lang, "老师：%s", "Coach: %s"), text));
    }
    return comments;
}

static void add_work(Request *request, Class *class, const json_t *folder, const json_t *item, Pupil *pupil, Work *work)
{
    Lang lang = request->lang;
    json_auto_t *mark = db_row(
        request->db,
        "SELECT m.*, a.summary, a.language, late.score AS late_score, (SELECT count(*) FROM attempts WHERE pupil = m.pupil AND item = m.item AND id <= a.id) AS place, "
        "a.id = (SELECT max(c.id) FROM attempts c INDEXED BY attempts_by_pupil JOIN items i ON i.id = c.item WHERE c.pupil = m.pupil AND i.name = ?3 AND NOT c.has_input AND NOT c.is_practice) AS is_copied "
        "FROM marks m LEFT JOIN attempts a ON a.id = m.attempt "
        "LEFT JOIN attempts late ON late.id = m.late_attempt WHERE m.item = ?1 AND m.pupil = ?2",
        "iis", number_at(item, "id"), pupil->id, text_at(item, "name"));
    bool has_attempts = number_at(mark, "attempts") > 0;
    pupil->handed_in |= has_attempts;
    if (has_key(mark, "summary")) {
        HandedFile *file = &class->files[class->file_count++];
        *file = (HandedFile){.has_no_path = !number_at(mark, "is_copied")};
        if (file->has_no_path)
            putf(&file->name, TR(lang, "第 %d 次提交", "attempt %d"), number_at(mark, "place"));
        else
            putf(&file->name, "%s/%s.%s", text_at(folder, "folder"), text_at(item, "name"), text_at(mark, "language"));
        *work = (Work){.state = WORK_FOUND,
                       .file = file,
                       .has_later_attempt = number_at(mark, "is_waiting"),
                       .attempt = number_at(mark, "attempt")};
        read_summary(json_object_get(mark, "summary"), &class->audience, work);
    } else {
        work->state = has_attempts && !has_key(mark, "coach_score") ? WORK_WAITING : WORK_MISSING;
        work->is_plainly_missing = !has_attempts;
        put(&work->remark, has_attempts
                               ? TR(lang, "已经交了，但还没有检查完", "it was handed in, but has not been checked yet")
                               : TR(lang, "没有交", "nothing was handed in"));
    }
    add_remarks(mark, lang, work);
    work->comments = comments_of(request, mark);
}

/* The class borrows its names from the rows that are returned. */
static json_t *fill_from_assignment(Request *request, Class *class)
{
    int assignment = number_argument(request, "assignment");
    json_auto_t *pupils = pupils_of_assignment(request, assignment);
    json_t *items = items_of_assignment(request, assignment), *item;
    start_class(request, class, pupils, json_array_size(items));
    json_auto_t *row = db_row(request->db, "SELECT kind FROM assignments WHERE id = ?", "i", assignment);
    class->is_test = text_is(row, "kind", "test");
    class->has_roster = assignment != LESSON || !setting_number(request->store, "open_class");
    FOR_EACH_JSON (item, items) {
        const char *title = title_of(request, json_object_get(item, "about"));
        class->problems[item_index] =
            (SetProblem){.name = assignment == LESSON ? text_at(item, "name") : title, .title = title};
        for (size_t i = 0; i < class->count; i++)
            add_work(request, class, json_array_get(pupils, i), item, &class->pupils[i],
                     &class->pupils[i].work[item_index]);
    }
    return items;
}

static json_t *fill_from_term(Request *request, Class *class)
{
    json_t *term = term_table(request, number_argument(request, "class")),
           *assignments = json_object_get(term, "assignments"), *assignment, *total;
    start_class(request, class, json_object_get(term, "pupils"), json_array_size(assignments));
    class->is_term = true;
    FOR_EACH_JSON (assignment, assignments) {
        class->problems[assignment_index] = (SetProblem){.name = text_at(assignment, "title")};
        for (size_t i = 0; i < class->count && !number_at(assignment, "is_own"); i++)
            class->pupils[i].work[assignment_index].state = WORK_UNCHECKED;
    }
    FOR_EACH_JSON (total, json_object_get(term, "totals")) {
        size_t place = 0, column = 0;
        while (place < class->count && class->pupils[place].id != number_at(total, "pupil"))
            place++;
        while (column < class->problem_count &&
               number_at(json_array_get(assignments, column), "id") != number_at(total, "assignment"))
            column++;
        if (place < class->count && column < class->problem_count)
            class->pupils[place].work[column] =
                (Work){number_at(total, "is_waiting") ? WORK_WAITING : WORK_FOUND, .score = number_at(total, "score")};
    }
    return term;
}

static bool unpack_reports(Request *request, Class *class)
{
    for (Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
        for (Work *work = pupil->work; work < pupil->work + class->problem_count; work++) {
            SCOPED Buffer report =
                db_bytes(request->db, "SELECT report FROM texts WHERE attempt = ?", "i", work->attempt);
            putf(&work->report, "%s/%d.report", class->scratch, work->attempt);
            if (report.length > 0 && !write_buffer(&report, work->report.data))
                return false;
        }
    }
    return true;
}

static const Download *download_asked_for(const Request *request)
{
    for (const Download *kind = DOWNLOADS; kind < DOWNLOADS + COUNT_OF(DOWNLOADS); kind++)
        if (strcmp(request->path + strlen("/coach/download/"), kind->name) == 0)
            return kind;
    return NULL;
}

/* The workbook's writer has a draft of its own in the request's folder. */
static Buffer download_path(Request *request)
{
    Buffer path = request_path(request, "download");
    make_folder(path.data);
    putf(&path, "/%s", download_asked_for(request)->name);
    return path;
}

static int write_download(Request *request, const void *class)
{
    SCOPED Buffer path = download_path(request);
    return download_asked_for(request)->write(class, path.data) ? 0 : errno;
}

static void reply_with_download(Request *request)
{
    SCOPED Buffer path = request_path(request, "download/");
    put(&path, download_asked_for(request)->name);
    if (request->errand_status == 0)
        reply_download(request, path.data);
    else
        DENY(request, SERVER_ERROR, "无法生成 %s：%s", "%s could not be made: %s", file_name_of(path.data),
             system_error_text(request->errand_status, request->lang));
}

/* Of an assignment, or of a class's term. */
void download(Request *request)
{
    const Download *kind = download_asked_for(request);
    bool is_term = number_argument(request, "assignment") < 0;
    Class class;
    json_t *rows = is_term ? fill_from_term(request, &class) : fill_from_assignment(request, &class);
    label_pupils(&class);
    rank_pupils(&class);
    if (!kind || (is_term && kind->has_reports))
        refuse_unknown(request);
    else if (kind->has_reports && !unpack_reports(request, &class))
        refuse_unsaved(request, system_error_text(errno, request->lang));
    else
        start_errand(request, write_download, &class, reply_with_download);
    class_free(&class);
    free(class.problems);
    json_decref(rows);
}

static void reply_with_backup(Request *request)
{
    SCOPED Buffer path = request_path(request, "backup.zip");
    SCOPED Buffer errors_path = request_path(request, "errors");
    SCOPED Buffer errors = {0};
    read_file(errors_path.data, LARGEST_FORM, &errors);
    if (request->errand_status == 0)
        reply_download(request, path.data);
    else
        refuse(request, SERVER_ERROR, "%s", buffer_text(&errors));
}

void download_backup(Request *request)
{
    SCOPED Buffer path = request_path(request, "backup.zip");
    start_command(request, (const char *const[]){"serve", "--dir", request->store->folder, "--backup", path.data, NULL},
                  reply_with_backup);
}

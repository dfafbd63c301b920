/* Every address, and who may ask for it. */
#include <fnmatch.h>

#include "base/embedded.h"
#include "markup/document.h"
#include "serve/request.h"

static const char *type_of(const char *name)
{
    return has_ending(name, ".js")      ? "text/javascript; charset=utf-8"
           : has_ending(name, ".css")   ? "text/css; charset=utf-8"
           : has_ending(name, ".woff2") ? "font/woff2"
                                        : "text/html; charset=utf-8";
}

void reply_embedded(Request *request, const char *name)
{
    static const char *const folders[] = {"web/serve", "web/stepper", "web", "share"};
    const char *text = NULL;
    for (size_t i = 0; !text && i < COUNT_OF(folders) && !strchr(name, '/') && has_ending(name, ".js .css .html"); i++)
        text = embedded_file("%s/%s", folders[i], name);
    if (text)
        reply_bytes(request, type_of(name), &(Buffer){(char *)text, strlen(text), 0});
    else
        refuse_unknown(request);
}

/* The pages, their scripts and their style say nothing of the class. */
static void show_asset(Request *request)
{
    reply_embedded(request, request->path + strlen("/static/"));
}

static void show_katex(Request *request)
{
    SCOPED Buffer path = katex_file(request->path + strlen("/katex/"));
    reply_file(request, type_of(request->path), buffer_text(&path));
}

static void show_codemirror(Request *request)
{
    const char *name = request->path + strlen("/codemirror/");
    SCOPED Buffer path = installed_file(CODEMIRROR_FOLDER, name);
    if (fnmatch("+([a-z/]).@(js|css)", name, FNM_EXTMATCH) == 0)
        reply_file(request, type_of(name), path.data);
    else
        refuse_unknown(request);
}

static void show_pupils_page(Request *request)
{
    reply_embedded(request, "pupil.html");
}

static void show_coachs_page(Request *request)
{
    reply_embedded(request, "coach.html");
}

/* The classroom page is one file with its script inside, and has a policy of its own. */
static void show_board_page(Request *request)
{
    if (!request->is_coach && is_board_locked(request)) {
        DENY(request, FORBIDDEN, "测验结束以后才能打开棋盘。", "The board is closed until the test is over.");
        return;
    }
    reply_file(request, "text/html; charset=utf-8", buffer_text(&request->server->board_page));
    add_header(request, "Content-Security-Policy", "frame-ancestors 'none'");
}

/* Those for anyone that say more than a page check the class code, a PIN or the secret themselves. */
static const Route ROUTES[] = {
    {"GET", "/", FOR_ANYONE, show_pupils_page, BODY_FORM},
    {"GET", "/static/*", FOR_ANYONE, show_asset, BODY_FORM},
    {"GET", "/katex/*", FOR_ANYONE, show_katex, BODY_FORM},
    {"GET", "/codemirror/*", FOR_ANYONE, show_codemirror, BODY_FORM},
    {"GET", "/hello", FOR_ANYONE, greet, BODY_FORM},
    {"POST", "/names", FOR_ANYONE, list_names, BODY_FORM},
    {"POST", "/join", FOR_ANYONE, join, BODY_FORM},
    {"POST", "/sign-in", FOR_ANYONE, sign_in, BODY_FORM},
    {"GET", "/key/*", FOR_ANYONE, admit_coach, BODY_FORM},
    {"GET", "/board", FOR_EITHER, show_board_page, BODY_FORM},
    {"POST", "/sign-out", FOR_PUPIL, sign_out, BODY_FORM},
    {"POST", "/pin", FOR_PUPIL, give_first_pin, BODY_FORM},
    {"GET", "/me", FOR_PUPIL, show_own_term, BODY_FORM},
    {"GET", "/item", FOR_PUPIL, show_own_item, BODY_FORM},
    {"GET", "/statement", FOR_PUPIL, show_statement, BODY_FORM},
    {"GET", "/report", FOR_PUPIL, show_own_report, BODY_FORM},
    {"GET", "/source", FOR_PUPIL, show_own_source, BODY_FORM},
    {"GET", "/ranks", FOR_PUPIL, show_ranks, BODY_FORM},
    {"GET", "/draft", FOR_PUPIL, show_draft, BODY_FORM},
    {"POST", "/draft", FOR_PUPIL, save_draft, BODY_DRAFT},
    {"POST", "/attempts", FOR_PUPIL, hand_in, BODY_PROGRAM},
    {"GET", "/coach", FOR_COACH, show_coachs_page, BODY_FORM},
    {"GET", "/coach/overview", FOR_COACH, show_overview, BODY_FORM},
    {"POST", "/coach/sign-out", FOR_COACH, sign_coach_out, BODY_FORM},
    {"POST", "/coach/new-link", FOR_COACH, replace_link, BODY_FORM},
    {"GET", "/coach/class", FOR_COACH, show_class, BODY_FORM},
    {"POST", "/coach/class", FOR_COACH, save_class, BODY_FORM},
    {"POST", "/coach/roster", FOR_COACH, add_roster, BODY_FILE},
    {"POST", "/coach/pupil", FOR_COACH, save_pupil, BODY_FORM},
    {"POST", "/coach/merge", FOR_COACH, merge_pupil, BODY_FORM},
    {"POST", "/coach/remove-pupil", FOR_COACH, remove_pupil, BODY_FORM},
    {"POST", "/coach/pins", FOR_COACH, make_pins, BODY_FORM},
    {"POST", "/coach/clear-guesses", FOR_COACH, clear_guesses, BODY_FORM},
    {"POST", "/coach/assignment", FOR_COACH, save_assignment, BODY_FORM},
    {"POST", "/coach/remove-assignment", FOR_COACH, remove_assignment, BODY_FORM},
    {"POST", "/coach/more-time", FOR_COACH, give_more_time, BODY_FORM},
    {"POST", "/coach/practice", FOR_COACH, open_for_practice, BODY_FORM},
    {"GET", "/coach/table", FOR_COACH, show_table, BODY_FORM},
    {"GET", "/coach/term", FOR_COACH, show_term, BODY_FORM},
    {"GET", "/coach/pupil", FOR_COACH, show_pupils_term, BODY_FORM},
    {"GET", "/coach/attempts", FOR_COACH, show_attempts, BODY_FORM},
    {"GET", "/coach/report", FOR_COACH, show_report, BODY_FORM},
    {"GET", "/coach/source", FOR_COACH, show_source, BODY_FORM},
    {"POST", "/coach/comment", FOR_COACH, save_comment, BODY_FORM},
    {"POST", "/coach/remove-comment", FOR_COACH, remove_comment, BODY_FORM},
    {"POST", "/coach/mark", FOR_COACH, change_mark, BODY_FORM},
    {"POST", "/coach/judge-again", FOR_COACH, judge_again, BODY_FORM},
    {"POST", "/coach/link", FOR_COACH, link_work, BODY_FORM},
    {"GET", "/coach/alike", FOR_COACH, show_alike, BODY_FORM},
    {"GET", "/coach/problems", FOR_COACH, show_problems, BODY_FORM},
    {"GET", "/coach/problem", FOR_COACH, show_problem, BODY_FORM},
    {"POST", "/coach/import", FOR_COACH, import_export, BODY_EXPORT},
    {"GET", "/coach/verify", FOR_COACH, verify_problem, BODY_FORM},
    {"POST", "/coach/file", FOR_COACH, save_problem_file, BODY_FILE},
    {"POST", "/coach/test", FOR_COACH, add_problem_test, BODY_FILE},
    {"POST", "/coach/remove-test", FOR_COACH, remove_problem_test, BODY_FORM},
    {"GET", "/coach/statement", FOR_COACH, read_problem, BODY_FORM},
    {"POST", "/coach/solve", FOR_COACH, solve_input, BODY_FILE},
    {"POST", "/coach/adopt", FOR_COACH, adopt_program, BODY_FORM},
    {"GET", "/coach/download/*", FOR_COACH, download, BODY_FORM},
    {"GET", "/coach/backup", FOR_COACH, download_backup, BODY_FORM},
};

const Route *find_route(const char *method, const char *path)
{
    for (const Route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        size_t length = strcspn(route->path, "*");
        if (strcmp(method, route->method) == 0 && strncmp(path, route->path, length + !route->path[length]) == 0)
            return route;
    }
    return NULL;
}

/* Every address, and who may ask for it. */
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
    const char *text = embedded_file("web/serve/%s", name);
    text = text                              ? text
           : strcmp(name, "base.css") == 0   ? embedded_file("web/base.css")
           : strcmp(name, "stepper.js") == 0 ? embedded_file("web/stepper/stepper.js")
           : strcmp(name, "report.css") == 0 ? embedded_file("share/report.css")
                                             : NULL;
    if (text)
        reply_bytes(request, type_of(name), &(Buffer){(char *)text, strlen(text), 0});
    else
        refuse(request, MHD_HTTP_NOT_FOUND, TR(request->lang, "没有这个页面。", "There is no such page."));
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
    reply_file(request, "text/html; charset=utf-8", buffer_text(&request->server->board_page));
    add_header(request, "Content-Security-Policy", "frame-ancestors 'none'");
}

static const Route ROUTES[] = {
    {"GET", "/", FOR_ANYONE, show_pupils_page},
    {"GET", "/static/*", FOR_ANYONE, show_asset},
    {"GET", "/katex/*", FOR_ANYONE, show_katex},
    {"GET", "/hello", FOR_ANYONE, greet},
    {"POST", "/names", FOR_ANYONE, list_names}, /* these two check the class code */
    {"POST", "/join", FOR_ANYONE, join},
    {"POST", "/leave", FOR_PUPIL, leave},
    {"GET", "/me", FOR_PUPIL, show_own_work},
    {"GET", "/statement", FOR_PUPIL, show_statement},
    {"GET", "/report", FOR_PUPIL, show_own_report},
    {"GET", "/source", FOR_PUPIL, show_own_source},
    {"POST", "/attempts", FOR_PUPIL, hand_in},
    {"GET", "/board", FOR_EITHER, show_board_page},
    {"GET", "/key/*", FOR_ANYONE, admit_coach}, /* this checks the secret */
    {"GET", "/coach", FOR_COACH, show_coachs_page},
    {"GET", "/coach/table", FOR_COACH, show_table},
    {"GET", "/coach/pupil", FOR_COACH, show_pupil},
    {"GET", "/coach/report", FOR_COACH, show_report},
    {"GET", "/coach/source", FOR_COACH, show_source},
    {"POST", "/coach/free", FOR_COACH, free_name},
    {"POST", "/coach/rejudge", FOR_COACH, rejudge},
    {"POST", "/coach/same", FOR_COACH, confirm_problem},
    {"POST", "/coach/different", FOR_COACH, part_problems},
    {"GET", "/coach/download/*", FOR_COACH, download},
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

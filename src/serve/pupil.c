/* What a pupil's page asks for. Nothing here takes another pupil's id. */
#include <ctype.h>
#include <inttypes.h>
#include <strings.h>

#include "serve/request.h"
#include "text/json.h"

void greet(Request *request)
{
    const Server *server = request->server;
    reply_json(request,
               json_pack("{sb sb}", "needsCode", server->is_on_network, "hasRoster", server->class.has_roster));
}

static bool knows_the_code(Request *request)
{
    Server *server = request->server;
    if (!server->is_on_network)
        return true;
    if (!is_within_rate(&server->limits, RATE_WRONG_CODES, request->address, false)) {
        refuse(request, MHD_HTTP_TOO_MANY_REQUESTS,
               TR(request->lang, "输错太多次了，请等一分钟。", "That is too many wrong codes. Wait a minute."));
    } else if (!is_same_secret(request->fields[FIELD_CODE].data, server->class.store.code)) {
        is_within_rate(&server->limits, RATE_WRONG_CODES, request->address, true);
        refuse(request, MHD_HTTP_FORBIDDEN,
               TR(request->lang, "班级码不对。请问一下老师。", "That is not the class code. Ask your coach."));
    }
    return !request->response;
}

void list_names(Request *request)
{
    const Class *class = &request->server->class;
    if (!knows_the_code(request))
        return;
    json_t *names = json_array();
    for (size_t i = 0; i < class->count; i++) {
        const Pupil *pupil = &class->pupils[i];
        if (pupil->is_on_roster || (class->has_roster && pupil->last_number > 0))
            json_array_append_new(names,
                                  json_pack("{so so sb}", "name", foreign_json(&pupil->name, false), "number",
                                            foreign_json(&pupil->number, false), "isTaken", *pupil->token != '\0'));
    }
    reply_json(request, names);
}

/* Takes the number off the end of 张三 102, if the class has a 张三 with a number. Returns whether it has one. */
static bool split_number(const Class *class, Buffer *name, Buffer *number)
{
    for (size_t i = 0; i < class->count; i++) {
        const Pupil *other = &class->pupils[i];
        if (other->number.length == 0 || strncasecmp(name->data, other->name.data, other->name.length) != 0)
            continue;
        const char *rest = name->data + other->name.length;
        rest += *rest == ' ';
        if (*rest && !isdigit((unsigned char)*rest) && strcmp(rest, other->number.data) != 0)
            continue;
        put(number, number->length == 0 ? rest : "");
        buffer_cut(name, other->name.length);
        return true;
    }
    return false;
}

/* With no roster to choose from, only the number tells a pupil from a namesake who has never been here. */
static Pupil *pupil_as_typed(Request *request)
{
    Class *class = &request->server->class;
    SCOPED Buffer name = {0}, number = {0};
    const char *fault = read_name(class, buffer_text(&request->fields[FIELD_NAME]), request->lang, &name);
    Pupil *pupil = fault ? NULL : pupil_called(class, name.data, buffer_text(&request->fields[FIELD_NUMBER]));
    bool needs_number = !fault && !pupil && split_number(class, &name, &number);
    if (needs_number)
        pupil = pupil_called(class, name.data, buffer_text(&number));
    if (fault) {
        refuse(request, MHD_HTTP_BAD_REQUEST, "%s", fault);
    } else if (needs_number && number.length == 0) {
        refuse(request, MHD_HTTP_CONFLICT,
               TR(request->lang, "请在名字后面写上你的学号，免得和同名的同学混在一起。",
                  "Add your student number after your name, so that you are not taken for a namesake."));
    } else if (!pupil && class->count >= MOST_SERVED_PUPILS) {
        refuse(request, MHD_HTTP_FORBIDDEN,
               TR(request->lang, "这个班已经满 %d 人了。", "The class is full, at %d pupils."), MOST_SERVED_PUPILS);
    } else if (!pupil) {
        pupil = add_pupil(class, span_of(&name));
        put(&pupil->number, buffer_text(&number));
        pupil->id = ++class->store.last_id;
    }
    return pupil;
}

static Pupil *pupil_to_join(Request *request)
{
    const Class *class = &request->server->class;
    Pupil *pupil = class->has_roster ? pupil_called(class, buffer_text(&request->fields[FIELD_NAME]),
                                                    buffer_text(&request->fields[FIELD_NUMBER]))
                                     : pupil_as_typed(request);
    if (!pupil && class->has_roster)
        refuse(request, MHD_HTTP_BAD_REQUEST,
               TR(request->lang, "请从名单里选你的名字。", "Choose your name from the list."));
    else if (pupil && *pupil->token)
        refuse(request, MHD_HTTP_CONFLICT,
               TR(request->lang, "这个名字已经有人在用了。如果是你换了电脑，请老师先释放它。",
                  "That name is taken. If you have changed machines, ask your coach to free it."));
    return request->response ? NULL : pupil;
}

void join(Request *request)
{
    Server *server = request->server;
    if (request->pupil)
        refuse(request, MHD_HTTP_CONFLICT,
               TR(request->lang, "这个浏览器已经有名字了。请刷新页面。",
                  "This browser already has a name. Reload the page."));
    else if (!is_within_rate(&server->limits, RATE_JOINS, request->address, true))
        refuse(request, MHD_HTTP_TOO_MANY_REQUESTS,
               TR(request->lang, "请求太多了，请等一分钟。", "That is too many requests. Wait a minute."));
    Pupil *pupil = !request->response && knows_the_code(request) ? pupil_to_join(request) : NULL;
    if (pupil && !set_taken(&server->class, pupil, true)) {
        refuse_for_errno(request);
    } else if (pupil) {
        reply_json(request, json_object());
        set_cookie(request, "pupil", pupil->token);
    }
}

/* Another tab of the browser may have left, and given a new name. */
static bool is_pages_pupil(Request *request)
{
    if (request->fields[FIELD_PUPIL].data && field_number(request, FIELD_PUPIL) != request->pupil->id)
        refuse(request, MHD_HTTP_CONFLICT,
               TR(request->lang, "这个浏览器已经换了名字。请刷新页面。",
                  "This browser has another name now. Reload the page."));
    return !request->response;
}

void leave(Request *request)
{
    if (!is_pages_pupil(request))
        return;
    if (set_taken(&request->server->class, request->pupil, false)) {
        reply_json(request, json_object());
        set_cookie(request, "pupil", "");
    } else {
        refuse_for_errno(request);
    }
}

void show_own_work(Request *request)
{
    const Server *server = request->server;
    const Pupil *pupil = request->pupil;
    json_t *languages = json_array();
    for (SourceLanguage written_in = 0; written_in < LANGUAGES; written_in++)
        if (server->has_language[written_in])
            json_array_append_new(languages, json_string(ending_for(written_in)));
    SCOPED Buffer label = {0};
    put_pupil_label(pupil, &label);
    reply_json(request, json_pack("{ss si so so so so so sb}", "class", server->class.store.id, "id", pupil->id, "name",
                                  foreign_json(&pupil->folder, false), "label", foreign_json(&label, false), "problems",
                                  problems_json(request), "languages", languages, "attempts",
                                  attempts_json(request, pupil), "hasBoardPage", server->board_page.length > 0));
}

void show_statement(Request *request)
{
    int problem = query_number(request, "problem");
    if (problem < 0 || (size_t)problem >= request->server->class.problem_count)
        refuse(request, MHD_HTTP_NOT_FOUND,
               TR(request->lang, "没有这道题。请刷新页面。", "There is no such problem. Reload the page."));
    else
        reply_bytes(request, "text/html; charset=utf-8", &request->server->problems[problem].statements[request->lang]);
}

void show_own_report(Request *request)
{
    reply_report(request, request->pupil);
}

void show_own_source(Request *request)
{
    reply_source(request, request->pupil);
}

/* Replaces the input with its exact form. */
static void read_own_input(Request *request, Task task, Buffer *input)
{
    Reader reader = {.cursor = cursor_on_text(input->data, input->length), .lang = request->lang};
    Example example;
    if (example_read(task, task.edition->format, &reader, &example)) {
        buffer_cut(input, 0);
        put_bytes(input, example.input.data, example.input.length);
    } else {
        refuse(request, MHD_HTTP_BAD_REQUEST,
               TR(request->lang, "输入的第 %" PRId64 " 行：%s。", "Line %" PRId64 " of the input: %s."),
               reader.place.line, buffer_text(&reader.message));
    }
    example_free(&example);
    reader_free(&reader);
}

static void vet_attempt(Request *request, const Attempt *wanted)
{
    Server *server = request->server;
    const Buffer *source = &request->fields[FIELD_SOURCE];
    Buffer *input = &request->fields[FIELD_INPUT];
    if (wanted->written_in == LANGUAGES || !server->has_language[wanted->written_in])
        refuse(request, MHD_HTTP_BAD_REQUEST,
               TR(request->lang, "这里不能检查这种语言。", "That language cannot be checked here."));
    else if (strspn(buffer_text(source), " \t\r\n") == source->length)
        refuse(request, MHD_HTTP_BAD_REQUEST,
               TR(request->lang, "请先粘贴程序，或者选一个文件。", "Paste your program, or choose a file, first."));
    else if (source->length > LARGEST_SOURCE || input->length > LARGEST_INPUT)
        refuse(request, TOO_LARGE,
               TR(request->lang, "太大了：程序和输入各自最多 64 KB。",
                  "That is too large: a source and an input may have 64 KB each."));
    else if (input->data && !has_right_program(server->class.problems[wanted->problem].task.problem))
        refuse(request, MHD_HTTP_BAD_REQUEST,
               TR(request->lang, "这道题没有标准程序，不能试自己的输入。",
                  "This problem has no right program, so you cannot try an input of your own."));
    else if (is_in_queue(request->pupil))
        refuse(request, MHD_HTTP_CONFLICT,
               TR(request->lang, "你的上一份程序还在排队或检查，请等它出结果。",
                  "Your last program is still in the queue. Wait for its verdict."));
    else if (!is_within_rate(&server->limits, RATE_ATTEMPTS, (uint32_t)wanted->pupil, true))
        refuse(request, MHD_HTTP_TOO_MANY_REQUESTS,
               TR(request->lang, "一分钟最多交 30 次，请等一会儿。",
                  "There may be 30 attempts in a minute. Wait a little."));
    else if (input->data)
        read_own_input(request, server->class.problems[wanted->problem].task, input);
}

void hand_in(Request *request)
{
    Class *class = &request->server->class;
    const Buffer *input = &request->fields[FIELD_INPUT];
    int problem = is_pages_pupil(request) ? problem_in_form(request) : -1;
    if (problem < 0)
        return;
    Attempt wanted = {.pupil = request->pupil->id, .problem = (size_t)problem, .lang = request->lang};
    while (wanted.written_in < LANGUAGES &&
           strcmp(ending_for(wanted.written_in), buffer_text(&request->fields[FIELD_LANGUAGE])) != 0)
        wanted.written_in++;
    vet_attempt(request, &wanted);
    if (request->response)
        return;
    const Attempt *attempt = add_attempt(class, wanted, &request->fields[FIELD_SOURCE], input->data ? input : NULL);
    if (attempt)
        reply_json(request, attempt_json(request, attempt));
    else
        refuse_for_errno(request);
}

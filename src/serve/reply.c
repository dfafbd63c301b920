#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/lazy.h"
#include "serve/request.h"

void add_header(Request *request, const char *name, const char *format, ...)
{
    SCOPED Buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&value, format, arguments);
    va_end(arguments);
    LAZY(MHD_add_response_header)(request->response, name, value.data);
}

static void start_reply(Request *request, const char *type, struct MHD_Response *response)
{
    if (!response)
        out_of_memory();
    if (request->response)
        LAZY(MHD_destroy_response)(request->response);
    request->response = response;
    request->status = MHD_HTTP_OK;
    add_header(request, "Content-Type", "%s", type);
}

void reply_bytes(Request *request, const char *type, const Buffer *bytes)
{
    start_reply(request, type,
                LAZY(MHD_create_response_from_buffer)(bytes->length, bytes->data, MHD_RESPMEM_MUST_COPY));
}

void reply_json(Request *request, json_t *value)
{
    SCOPED Buffer text = {0};
    put_json(&text, value);
    reply_bytes(request, "application/json", &text);
}

void reply_done(Request *request)
{
    reply_json(request, json_object());
}

void reply_file(Request *request, const char *type, const char *path)
{
    struct stat about;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file >= 0 && fstat(file, &about) == 0)
        start_reply(request, type, LAZY(MHD_create_response_from_fd64)((uint64_t)about.st_size, file));
    else
        refuse_unknown(request);
}

void reply_download(Request *request, const char *path)
{
    reply_file(request, "application/octet-stream", path);
    add_header(request, "Content-Disposition", "attachment"); /* The page's link names it. */
}

bool refuse(Request *request, unsigned status, const char *format, ...)
{
    SCOPED Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&message, format, arguments);
    va_end(arguments);
    reply_bytes(request, "text/plain; charset=utf-8", &message);
    request->status = status;
    return false;
}

void refuse_unknown(Request *request)
{
    DENY(request, NOT_FOUND, "没有找到。请刷新页面。", "That was not found. Reload the page.");
}

void refuse_unsaved(Request *request, const char *cause)
{
    const Server *server = request->server;
    server->note(TR(server->lang, "无法写入 %s：%s", "cannot write to %s: %s"), server->store.folder, cause);
    DENY(request, MHD_HTTP_INSUFFICIENT_STORAGE, "没有保存成功：老师的电脑写不了文件（%s）。请告诉老师。",
         "It was not saved: the coach's machine cannot write files (%s). Tell your coach.", cause);
}

const char *cookie_of(const Request *request, const char *role)
{
    char name[64];
    snprintf(name, sizeof name, "qipan-%s-%s", role, buffer_text(&request->server->id));
    return LAZY(MHD_lookup_connection_value)(request->connection, MHD_COOKIE_KIND, name);
}

/* A lab's machines are shared, so a cookie ends when the browser closes. */
void set_cookie(Request *request, const char *role, const char *value)
{
    add_header(request, "Set-Cookie", "qipan-%s-%s=%s; Path=/; HttpOnly; SameSite=Lax", role,
               buffer_text(&request->server->id), value);
}

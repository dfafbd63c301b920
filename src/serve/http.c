/* libmicrohttpd's side: listening, the checks that every request passes, forms, and the server's loop. */
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/lazy.h"
#include "serve/request.h"

#if MHD_VERSION < 0x00097002
typedef int Continuation;
#else
typedef enum MHD_Result Continuation;
#endif

static const char *header(const Request *request, const char *name)
{
    return LAZY(MHD_lookup_connection_value)(request->connection, MHD_HEADER_KIND, name);
}

/* Another site can point a name of its own at this machine, but not a bare address. Behind WSL the address that pupils
 * type is not one that this system knows, so on a network any will do. */
static bool is_own_host(const Server *server, const char *host)
{
    char name[256] = "", own[256] = "";
    snprintf(name, sizeof name, "%.*s", (int)strcspn(host, ":"), host);
    gethostname(own, sizeof own - 1);
    struct in_addr address;
    size_t length = strlen(own);
    bool is_own_name =
        strncasecmp(name, own, length) == 0 && (!name[length] || strcasecmp(name + length, ".local") == 0);
    return strcasecmp(name, "localhost") == 0 || strcmp(name, "127.0.0.1") == 0 ||
           (server->is_on_network && (inet_pton(AF_INET, name, &address) == 1 || is_own_name));
}

/* A link from elsewhere may open the two front pages, and nothing else. A form from elsewhere cannot add a header. */
static bool is_from_own_page(const Request *request, const char *method, const char *host)
{
    const char *origin = header(request, "Origin"), *site = header(request, "Sec-Fetch-Site");
    const char *mode = header(request, "Sec-Fetch-Mode");
    bool is_link = mode && strcmp(mode, "navigate") == 0 &&
                   (strcmp(request->path, "/") == 0 || starts_with(request->path, "/key/"));
    if (origin && (!starts_with(origin, "http://") || strcasecmp(origin + strlen("http://"), host) != 0))
        return false;
    if (site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0 && !is_link)
        return false;
    return strcmp(method, "GET") == 0 || header(request, "X-Qipan");
}

static void choose_language(Request *request)
{
    const char *chosen = LAZY(MHD_lookup_connection_value)(request->connection, MHD_GET_ARGUMENT_KIND, "lang");
    chosen = chosen ? chosen : header(request, "Accept-Language");
    request->lang = chosen && starts_with(chosen, "zh") ? LANG_ZH : LANG_EN;
}

/* This is asked again once a form has arrived, as the session may have ended meanwhile. */
static bool may_ask(Request *request)
{
    Access access = request->route->access;
    identify(request);
    if (access == FOR_COACH && !request->is_coach)
        return DENY(request, FORBIDDEN, "请用 qipan serve 显示的教师链接打开。",
                    "Open this with the coach's link that qipan serve printed.");
    if (!request->pupil && (access == FOR_PUPIL || (access == FOR_EITHER && !request->is_coach)))
        return DENY(request, UNAUTHORIZED, "请先登录。", "Sign in first.");
    return true;
}

/* A field with too long a name, or one too many, is dropped. */
static Continuation take_field(void *context, enum MHD_ValueKind kind, const char *key, const char *file,
                               const char *type, const char *encoding, const char *bytes, uint64_t offset,
                               size_t length)
{
    (void)kind, (void)file, (void)type, (void)encoding, (void)offset;
    struct Field *field = ((Request *)context)->fields, *end = field + MOST_FIELDS;
    while (key && field < end && *field->name && strcmp(field->name, key) != 0)
        field++;
    if (key && *key && field < end && strlen(key) < sizeof field->name) {
        memcpy(field->name, key, strlen(key));
        put_bytes(&field->value, bytes, length);
    }
    return MHD_YES;
}

static bool is_small_enough(Request *request, unsigned long long length)
{
    switch (request->route->body) {
    case BODY_FORM:
        return length <= LARGEST_FORM || DENY(request, TOO_LARGE, "内容太长了。", "That is too long.");
    case BODY_FILE:
        return length <= LARGEST_FORM + LARGEST_FILE ||
               DENY(request, TOO_LARGE, "太大了：最多 8 MB。", "That is too large: it may have 8 MB.");
    case BODY_EXPORT:
        return length <= LARGEST_EXPORT || DENY(request, TOO_LARGE, "太大了：最多 1 GB。更大的请用 qipan import 导入。",
                                                "That is too large: it may have 1 GB. Use qipan import for more.");
    default:
        return length <= LARGEST_FORM + LARGEST_SOURCE + LARGEST_INPUT ||
               DENY(request, TOO_LARGE, "太大了：程序和输入各自最多 64 KB。",
                    "That is too large: a source and an input may have 64 KB each.");
    }
}

static void start_body(Request *request)
{
    enum { FORM_BUFFER = 4096 };
    const char *length = header(request, "Content-Length");
    if (!length || header(request, "Transfer-Encoding")) {
        DENY(request, MHD_HTTP_LENGTH_REQUIRED, "请求没有写明长度。", "The request does not give its length.");
    } else if (!is_small_enough(request, strtoull(length, NULL, 10))) {
        return;
    } else if (request->route->body == BODY_EXPORT) {
        SCOPED Buffer path = request_path(request, "upload");
        request->upload = open(path.data, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    } else if (!(request->form =
                     LAZY(MHD_create_post_processor)(request->connection, FORM_BUFFER, take_field, request))) {
        DENY(request, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, "请求不是表单。", "The request is not a form.");
    }
}

static bool take_body(Request *request, const char *bytes, size_t length)
{
    if (request->upload && !request->upload_error && !write_all(request->upload, bytes, length))
        request->upload_error = errno;
    return request->upload || (request->form && LAZY(MHD_post_process)(request->form, bytes, length) == MHD_YES);
}

/* All of this comes before any of the body is read. */
static void admit(Request *request, const char *method)
{
    const char *host = header(request, "Host");
    request->route = find_route(method, request->path);
    if (!host || !is_own_host(request->server, host))
        DENY(request, FORBIDDEN, "请用 qipan serve 显示的地址访问。", "Use the address that qipan serve printed.");
    else if (!is_from_own_page(request, method, host))
        DENY(request, FORBIDDEN, "不接受来自其他网站的请求。", "Requests from other sites are refused.");
    else if (!request->route)
        refuse_unknown(request);
    else if (!may_ask(request))
        return;
    else if (request->route->access == FOR_PUPIL &&
             !is_within_rate(&request->server->limits, RATE_REQUESTS, request->pupil))
        DENY(request, TOO_MANY, "请求太多了，请等一分钟。", "That is too many requests. Wait a minute.");
    else if (strcmp(method, "POST") == 0)
        start_body(request);
}

static void handle(Request *request)
{
    Db *db = request->db;
    bool is_draft = request->route->body == BODY_DRAFT;
    if (request->form)
        LAZY(MHD_destroy_post_processor)(request->form); /* which gives the last field */
    request->form = NULL;
    if (is_draft)
        db_script(db, "PRAGMA synchronous = NORMAL");
    db_begin(db);
    if (may_ask(request))
        (request->after_errand ? request->after_errand : request->route->handle)(request);
    if (request->status >= BAD_REQUEST && !request->keeps_changes)
        db_roll_back(db);
    else
        db_commit(db);
    if (db->failure.length > 0)
        refuse_unsaved(request, db->failure.data);
    buffer_cut(&db->failure, 0);
    if (is_draft)
        db_script(db, "PRAGMA synchronous = FULL");
}

static Continuation send_reply(Request *request)
{
    if (!LAZY(MHD_get_response_header)(request->response, "Content-Security-Policy"))
        add_header(request, "Content-Security-Policy",
                   "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    add_header(request, "X-Content-Type-Options", "nosniff");
    add_header(request, "Cross-Origin-Resource-Policy", "same-origin");
    add_header(request, "Referrer-Policy", "same-origin");
    add_header(request, "Cache-Control", "no-store");
    return LAZY(MHD_queue_response)(request->connection, request->status, request->response);
}

/* Called once with the headers, then with each piece of the body, once more at its end, and again after an errand. */
static Continuation answer(void *owner, struct MHD_Connection *connection, const char *path, const char *method,
                           const char *version, const char *body, size_t *length, void **context)
{
    (void)version;
    Server *server = owner;
    bool is_new = !*context;
    if (is_new)
        *context =
            duplicate(&(Request){server, &server->store, &server->store.db, connection, .path = path}, sizeof(Request));
    Request *request = *context;
    if (*length > 0) {
        bool is_taken = take_body(request, body, *length);
        *length = 0;
        return is_taken ? MHD_YES : MHD_NO;
    }
    choose_language(request);
    if (is_new)
        admit(request, method);
    else if (!request->response)
        handle(request);
    return request->response && !request->is_waiting ? send_reply(request) : MHD_YES;
}

static void finish(void *server, struct MHD_Connection *connection, void **context, enum MHD_RequestTerminationCode how)
{
    (void)server, (void)connection, (void)how;
    Request *request = *context;
    if (!request)
        return;
    if (request->form)
        LAZY(MHD_destroy_post_processor)(request->form);
    if (request->response)
        LAZY(MHD_destroy_response)(request->response);
    if (request->upload > 0)
        close(request->upload);
    if (request->folder.length > 0)
        remove_tree(request->folder.data);
    for (size_t i = 0; i < MOST_FIELDS; i++)
        buffer_free(&request->fields[i].value);
    buffer_free(&request->folder);
    free(request);
}

int server_listen(Server *server, int port)
{
    enum { CONNECTION_MEMORY = 16 << 10 };
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(server->is_on_network ? INADDR_ANY : INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0)
        system_failed("socket");
    if (bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, SOMAXCONN) != 0) {
        FAIL_SYSTEM(server->store.error, "无法使用端口 %d，可以用 --port 换一个",
                    "cannot use port %d, so choose another with --port", port);
        close(listener);
        return 0;
    }
    getsockname(listener, (struct sockaddr *)&address, &size);
    server->daemon = LAZY(MHD_start_daemon)(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, answer, server, MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_NOTIFY_COMPLETED, finish, server, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)CONNECTION_MEMORY, MHD_OPTION_END);
    if (!server->daemon)
        system_failed("libmicrohttpd");
    return ntohs(address.sin_port);
}

/* The server ends by a signal, and class.db alone should then have nearly everything. */
static void empty_log(Server *server)
{
    enum { SECONDS = 5 };
    if (seconds_now() - server->last_checkpoint < SECONDS)
        return;
    db_script(&server->store.db, "PRAGMA wal_checkpoint(PASSIVE)");
    server->last_checkpoint = seconds_now();
}

void server_step(Server *server)
{
    enum { LONGEST_WAIT = 250 };
    empty_log(server);
    queue_advance(server);
    size_t jobs = server->job_count, count = jobs + server->errand_count;
    struct pollfd *watched = allocate(count + 1, sizeof *watched);
    MHD_UNSIGNED_LONG_LONG wait = LONGEST_WAIT;
    for (size_t i = 0; i < count; i++)
        watched[i] = (struct pollfd){i < jobs ? server->jobs[i].channel : server->errands[i - jobs].channel, POLLIN, 0};
    watched[count] = (struct pollfd){-1, POLLIN, 0};
    if (server->daemon) {
        watched[count].fd = LAZY(MHD_get_daemon_info)(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
        LAZY(MHD_get_timeout)(server->daemon, &wait);
    }
    poll(watched, count + 1, (int)MIN(wait, LONGEST_WAIT));
    for (size_t i = count; i-- > 0;) {
        if (watched[i].revents && i < jobs)
            queue_hear(server, &server->jobs[i]);
        else if (watched[i].revents)
            end_errand(server, &server->errands[i - jobs]);
    }
    free(watched);
    if (server->daemon)
        LAZY(MHD_run)(server->daemon);
}

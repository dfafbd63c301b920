#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/contest.h"
#include "cli/setup.h"
#include "os/cache.h"
#include "os/guard.h"
#include "serve/server.h"
#include "text/foreign.h"

enum { USUAL_PORT = 8042 };

static void refuse_unsafe_start(void)
{
    Protection protection = protection_available();
    if (!guards_files(protection) || !protection.seccomp)
        fail(T(
            "这个内核没法隔离学生的程序，它们就能读到标准程序和别人的作业，所以 serve 不能启动。内核要有 seccomp，还要有 Landlock 或者允许用户命名空间（sudo sysctl kernel.unprivileged_userns_clone=1）",
            "this kernel cannot keep a pupil's program from reading the right program and others' work, so serve will not start. It needs seccomp, and either Landlock or user namespaces (sudo sysctl kernel.unprivileged_userns_clone=1)"));
}

/* Beside the program in a build, and under share/ once installed. */
static Buffer find_board_page(void)
{
    static const char *const folders[] = {".", "../share/qipan"};
    Buffer path = {0};
    for (size_t i = 0; path.length == 0 && i < COUNT_OF(folders); i++) {
        path = installed_file(folders[i], "qipan.html");
        if (access(path.data, R_OK) != 0)
            buffer_free(&path);
    }
    return path;
}

/* Python may be missing, but a lab cannot do without the compilers. */
static void prepare_tools(Server *server)
{
    static const char all_headers[] = "#include <bits/stdc++.h>";
    progress_start(T("准备中", "Preparing"));
    for (SourceLanguage written_in = 0; written_in < LANGUAGES; written_in++) {
        Error optional = {.lang = language};
        server->has_language[written_in] =
            require_tool(&server->toolchain, written_in, written_in == LANGUAGE_PYTHON ? &optional : &fatal);
        error_clear(&optional);
    }
    toolchain_precompile(&server->toolchain,
                         &(Source){.language = LANGUAGE_CPP, .text = {(char *)all_headers, strlen(all_headers), 0}},
                         server->cores);
    progress_stop();
}

static json_t *item_options(const Options *one)
{
    RunSettings settings = settings_of(one);
    return json_pack("{ss* so* so* so*}", "edition", one->edition_chosen ? one->task.edition->name : NULL, "seconds",
                     one->value[OPT_TIME_LIMIT] ? json_real(settings.seconds) : NULL, "megabytes",
                     one->value[OPT_MEMORY_LIMIT] ? json_integer((json_int_t)(settings.memory / MEGABYTE)) : NULL,
                     "file", one->value[OPT_FILE_IO] ? name_json(settings.file_io) : NULL);
}

static void note_left_out(const char *name, const char *fault)
{
    note(T("这次没有 %s 这道题：%s", "%s is left out: %s"), shown(name), fault);
}

/* A problem that is at fault is left out, and its work stays. */
static size_t name_problems(const Options *options, NamedProblem *named)
{
    size_t count = 0;
    for (size_t i = 0; i < options->problem_count; i++) {
        const ChosenProblem *chosen = &options->problems[i];
        Options one = options_for(options, i);
        if (chosen->error.is_set)
            note_left_out(chosen->name, chosen->error.text.data);
        else
            named[count++] = (NamedProblem){chosen->task.problem, chosen->name, item_options(&one), 0};
    }
    return count;
}

static void take_class(const Options *options, Store *store)
{
    Class roster = {.audience = {.lang = language}, &fatal, &warnings};
    start_lists(&roster);
    if (options->value[OPT_ROSTER] && read_roster(&roster, options->value[OPT_ROSTER], options->value[OPT_ENCODING])) {
        if (roster.count > MOST_SERVED_PUPILS)
            fail(T("名单超过了 %d 人", "the roster has more than %d pupils"), MOST_SERVED_PUPILS);
        match_roster(store, 0, &roster);
        store_roster(store, lesson_class(store), &roster);
    }
    if (options->value[OPT_ROSTER] || options->problem_count > 0)
        set_setting(store, "open_class", "%d", options->value[OPT_ROSTER] ? 0 : lesson_class(store));
    class_free(&roster);
    note_warnings();
}

static void take_bank(const char *bank, Store *store)
{
    char *whole = bank ? realpath(bank, NULL) : NULL;
    if (bank && !whole)
        fail_system(T("无法读取 %s", "cannot read %s"), shown(bank));
    if (whole)
        set_setting(store, "bank", "%s", whole);
    free(whole);
    SCOPED Buffer chosen = bank_of(store);
    keep_secret(chosen.data);
}

/* The coach is at the terminal now, and hears of any fault before the pupils come. */
static void prepare_lesson(Server *server, const NamedProblem *named, size_t count)
{
    Db *db = &server->store.db;
    size_t usable = 0;
    for (size_t i = 0; i < count; i++)
        prepare_item(server, named[i].item, true);
    while (is_preparing(server))
        server_step(server);
    for (size_t i = 0; i < count; i++) {
        json_auto_t *row = db_row(db, "SELECT prepared FROM items WHERE id = ?", "i", named[i].item);
        const json_t *prepared = json_object_get(row, "prepared");
        put(&warnings, text_at(prepared, "warnings"));
        note_warnings();
        usable += !has_key(prepared, "fault");
        if (has_key(prepared, "fault")) {
            note_left_out(named[i].name, text_at(prepared, "fault"));
            db_run(db, "UPDATE items SET is_shown = 0 WHERE id = ?", "i", named[i].item);
        }
    }
    if (usable == 0)
        fail(T("没有一道题可以使用", "none of the problems can be used"));
}

static json_t *find_addresses(bool is_on_network, const char *given, int port)
{
    json_t *addresses = json_array();
    struct ifaddrs *all = NULL;
    if (given)
        json_array_append_new(addresses, json_sprintf("http://%s:%d/", given, port));
    else if (is_on_network)
        getifaddrs(&all);
    for (const struct ifaddrs *one = all; one; one = one->ifa_next) {
        struct sockaddr_in address;
        if (!one->ifa_addr || one->ifa_addr->sa_family != AF_INET ||
            (one->ifa_flags & (IFF_LOOPBACK | IFF_RUNNING)) != IFF_RUNNING)
            continue;
        memcpy(&address, one->ifa_addr, sizeof address);
        json_array_append_new(addresses, json_sprintf("http://%s:%d/", inet_ntoa(address.sin_addr), port));
    }
    freeifaddrs(all);
    if (json_array_size(addresses) == 0)
        json_array_append_new(addresses, json_sprintf("http://127.0.0.1:%d/", port));
    return addresses;
}

static void put_questions(Server *server, Buffer *out)
{
    json_auto_t *items = db_rows(
        &server->store.db,
        "SELECT i.name, i.maybe, coalesce(p.built_in, p.path) IS NULL AND i.id NOT IN (SELECT maybe FROM items WHERE maybe) AS is_unlinked, "
        "EXISTS (SELECT 1 FROM marks m JOIN attempts a ON a.id = m.attempt WHERE m.item = i.id AND a.conditions != json_extract(i.prepared, '$.conditions')) "
        "AS is_stale FROM items i JOIN problems p ON p.id = i.problem WHERE i.assignment = ? AND i.is_shown",
        "i", LESSON);
    const json_t *item;
    FOR_EACH_JSON (item, items) {
        const char *name = shown(text_at(item, "name"));
        if (has_key(item, "maybe"))
            SAY("%s：以前的作业可能是交给另一道题的。分数都还在；请在教师页面上确认是不是同一道题。",
                "%s: earlier work may have been for another problem. Its marks are kept; say on your page whether it is the same.",
                name);
        if (number_at(item, "is_unlinked"))
            SAY("%s：不知道这是哪道题。作业和分数都还在；请在教师页面上把它关联到一道题。",
                "%s: it is not known which problem this was. Its work and marks are kept; link it to a problem on your page.",
                name);
        if (number_at(item, "is_stale"))
            SAY("%s：评分以后，题目或 qipan 变过了。分数不变，除非你在教师页面上点“重新评测”。",
                "%s: the problem or qipan has changed since its marks were given. They stay until you choose \"Judge again\" on your page.",
                name);
    }
}

static void announce(Server *server, int port)
{
    SCOPED Buffer code = setting_of(&server->store, "code");
    SCOPED Buffer secret = setting_of(&server->store, "secret");
    Buffer text = {0}, *out = &text;
    for (size_t i = 0; i < json_array_size(server->addresses); i++)
        SAY("学生打开：%s", "Pupils open: %s", json_string_value(json_array_get(server->addresses, i)));
    if (server->is_on_network)
        SAY("班级码：%s", "Class code: %s", code.data);
    else
        SAY("现在只有这台电脑能打开它。要让全班都能用，请加 --lan。",
            "Only this machine can open it. Add --lan to let the class in.");
    SAY("教师链接（不要给学生看）：http://127.0.0.1:%d/key/%s",
        "Coach's link (keep it secret): http://127.0.0.1:%d/key/%s", port, secret.data);
    put_questions(server, out);
    SAY("作业保存在 %s。按 Ctrl-C 停止。", "The work is kept in %s. Press Ctrl-C to stop.",
        shown(server->store.folder));
    print(&text);
}

static bool write_backup_file(const void *store, const char *path)
{
    return write_backup((Store *)store, guard_start(), path);
}

static int back_up(const Options *options, Store *store)
{
    SCOPED Buffer own = path_in(store->folder, ".qipan");
    if (access(own.data, F_OK) != 0)
        fail(T("%s 不是 qipan serve 的文件夹", "%s is not a folder of qipan serve"), shown(store->folder));
    Destination file = claim_file(options->value[OPT_BACKUP], options->value[OPT_FORCE]);
    umask(077); /* it has the coach's link */
    guard_start();
    store_read(store);
    bool is_saved = save_file(file, write_backup_file, store);
    db_close(&store->db);
    return is_saved ? EXIT_DONE : EXIT_TROUBLE;
}

/* Work that could not be checked last time gets another chance. */
static size_t open_folder_for(const Options *options, Store *store, NamedProblem *named)
{
    size_t count = name_problems(options, named);
    store_open(store);
    keep_secret(store->folder);
    db_begin(&store->db);
    take_class(options, store);
    take_bank(options->value[OPT_BANK], store);
    if (options->problem_count == 0)
        list_problems(store); /* now, so that no page has to wait for it */
    if (count > 0 || options->problem_count == 0)
        open_lesson(store, named, count);
    db_run(
        &store->db,
        "UPDATE attempts SET state = 'waiting' WHERE id IN (SELECT latest FROM marks WHERE is_waiting) AND state = 'failed'",
        "");
    store_commit(store);
    return count;
}

static int run(const Options *options)
{
    static Server server;
    NamedProblem named[MOST_PROBLEMS];
    int port = (int)number_option(options, OPT_PORT, 0, 65535, USUAL_PORT);
    if (!options->value[OPT_DIR])
        fail(T("请用 --dir 指定保存作业的文件夹，如 --dir 三班",
               "give a folder for the class's work, as in --dir class3"));
    server = (Server){{.folder = options->value[OPT_DIR], .error = &fatal},
                      .lang = language,
                      .note = note,
                      .encoding = options->value[OPT_ENCODING],
                      .seed = seed_option(options),
                      .is_on_network = options->value[OPT_LAN],
                      .cores = jobs_option(options)};
    if (options->value[OPT_BACKUP])
        return back_up(options, &server.store);
    for (Option option = 0; option < OPTIONS; option++)
        if (options->problem_count == 0 && options->value[option] &&
            (CONTEST_OPTIONS | TAKES(OPT_EDITION)) & TAKES(option))
            fail(T("--%s 只用于写在命令行里的题", "--%s is only for problems that are named on the command line"),
                 option_name(option));
    if (options->value[OPT_ADDRESS] && (!server.is_on_network || inet_addr(options->value[OPT_ADDRESS]) == INADDR_NONE))
        fail(T("--address 要和 --lan 一起用，并且是 192.168.1.20 这样的地址",
               "--address goes with --lan, and takes an address such as 192.168.1.20"));
    refuse_unsafe_start();
    server.toolchain = *toolchain_of(options);
    size_t count = open_folder_for(options, &server.store, named);
    cache_fall_back_on(server.toolchain.scratch);
    prepare_tools(&server);
    server.id = setting_of(&server.store, "id");
    server.board_page = find_board_page();
    server.wanted[JOB_STATEMENT] = json_array();
    server.wanted[JOB_PLAN] = json_array();
    server.asked = json_array();
    server.retries = json_array();
    signal(SIGPIPE, SIG_IGN);
    if (options->problem_count > 0)
        prepare_lesson(&server, named, count);
    port = server_listen(&server, port);
    server.addresses = find_addresses(server.is_on_network, options->value[OPT_ADDRESS], port);
    announce(&server, port);
    for (;;)
        server_step(&server);
}

const Verb SERVE_VERB = {
    .name = "serve",
    .run = run,
    .usage =
        "qipan serve --dir DIR [--lan] [--port N] [--bank DIR]\nqipan serve [NAME=]PROBLEM... --dir DIR [--lan] [--roster FILE]\nqipan serve --dir DIR --backup FILE",
    .summary = {"在浏览器里带班：作业、测验和每个学生的进度",
                "Run classes from a browser: homework, tests and each pupil's progress"},
    .examples =
        {"qipan serve --dir 本学期 --lan\nqipan serve 过河卒 P1443 ./迷宫 --dir 三班 --lan --roster 名单.csv\nqipan serve --dir 本学期 --backup 备份.zip",
         "qipan serve --dir term --lan\nqipan serve pawn P1443 ./maze --dir class3 --lan --roster class.csv\nqipan serve --dir term --backup backup.zip"},
    .options = CONTEST_OPTIONS | TAKES(OPT_DIR) | TAKES(OPT_LAN) | TAKES(OPT_PORT) | TAKES(OPT_ROSTER) |
               TAKES(OPT_ADDRESS) | TAKES(OPT_BANK) | TAKES(OPT_BACKUP) | TAKES(OPT_FORCE) | TAKES(OPT_ENCODING) |
               TAKES(OPT_SEED) | TAKES(OPT_JOBS) | TAKES(OPT_STD),
    .takes_several = true,
    .takes_none = true,
    .outlives_problems = true,
};

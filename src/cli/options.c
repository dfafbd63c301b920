#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/wrap.h"
#include "cli/setup.h"
#include "problem/bank.h"
#include "text/encoding.h"
#include "text/foreign.h"

#define EVERY_VERB (TAKES(OPT_EDITION) | TAKES(OPT_LANG) | TAKES(OPT_HELP))

static const struct {
    const char *name, *argument;
    Text help;
} SPELLINGS[OPTIONS] = {
    [OPT_SOLUTION] = {"solution", NULL, {"输出一份能通过的程序", "print a program that a judge accepts"}},
    [OPT_CPP] = {"cpp", NULL, {"和 --solution 一起用：输出 C++ 版", "with --solution, print it in C++"}},
    [OPT_FEN] = {"fen", NULL, {"每行是一个象棋 FEN 局面（horse）", "each line is a xiangqi position in FEN (horse)"}},
    [OPT_MOD] = {"mod", "M", {"走法数对 M 取余，M 从 2 到 2^32", "count paths modulo M, from 2 to 2^32"}},
    [OPT_EXACT] = {"exact", NULL, {"走法数不取余，给出每一位", "count paths to the last digit"}},
    [OPT_FORMAT] = {"format", "NAME", {"输出格式，见上面的用法", "the form of the output, as above"}},
    [OPT_EXHAUSTIVE] = {"exhaustive",
                        NULL,
                        {"合法输入不多时，全部试一遍", "try every legal input, if there are few enough"}},
    [OPT_INPUT] = {"input", "FILE", {"只试你自己的这组输入", "try only your own input"}},
    [OPT_SAVE] = {"save", "FILE", {"把出错的输入完整地存入文件", "write the whole failing input to a file"}},
    [OPT_QUICK] = {"quick", NULL, {"只找出错的输入，不找原因", "find the failing input, but do not look for clues"}},
    [OPT_TRACE] = {"trace",
                   NULL,
                   {"列出运行的每一步：行、变量的变化、输出",
                    "list each step of the run: its line, changes and output"}},
    [OPT_SHOW_FIX] = {"show-fix",
                      NULL,
                      {"找到了改法的话，把它显示出来", "show the edit, if one was found that repairs the program"}},
    [OPT_JSON] = {"json", NULL, {"以 JSON 输出结果", "print the result as JSON"}},
    [OPT_DIR] = {"dir", "DIR", {"保存学生作业的文件夹", "the folder that keeps the class's work"}},
    [OPT_LAN] = {"lan", NULL, {"让局域网里的电脑也能访问", "let other machines on the local network in"}},
    [OPT_PORT] = {"port", "N", {"端口（默认 8042；0 表示任选）", "the port (default: 8042; 0 picks a free one)"}},
    [OPT_ADDRESS] = {"address",
                     "IP",
                     {"告诉学生这个地址，比如在 WSL 里时 Windows 的地址",
                      "the address to give pupils, such as that of Windows around WSL"}},
    [OPT_BANK] = {"bank",
                  "DIR",
                  {"用这个题库，而不是班级文件夹里的", "use this bank, and not the one in the class's folder"}},
    [OPT_BACKUP] = {"backup", "FILE", {"只把整个文件夹备份成一个 zip", "only back the whole folder up, as a zip"}},
    [OPT_ROSTER] = {"roster",
                    "FILE",
                    {"班级名单：.xlsx、CSV，或者每行一个名字", "the class list: .xlsx, CSV, or one name a line"}},
    [OPT_STRICT] = {"strict", NULL, {"按比赛的规定，路径不对就不给分", "as in a contest, only the exact path counts"}},
    [OPT_XLSX] = {"xlsx", "FILE", {"另存一份 Excel 成绩表", "also write an Excel workbook"}},
    [OPT_FEEDBACK] = {"feedback", "DIR", {"给每个学生另写一页反馈", "also write a page for each pupil"}},
    [OPT_NAME_ENCODING] = {"name-encoding",
                           "NAME",
                           {"文件名的编码，如 gbk", "the encoding of file names, such as gbk"}},
    [OPT_ENCODING] = {"encoding",
                      "NAME",
                      {"不是 UTF-8 的文字的编码，如 gbk", "the encoding of text that is not UTF-8, such as gbk"}},
    [OPT_CONTEST_IO] = {"contest-io",
                        NULL,
                        {"每道题都读写以题目命名的文件", "each problem uses files under its own name"}},
    [OPT_CSV] = {"csv", "FILE", {"另存一份 CSV 成绩表", "also write the marks as CSV"}},
    [OPT_HTML] = {"html", "FILE", {"另存为带图的网页", "write a web page with pictures"}},
    [OPT_UNCONFINED] = {"unconfined",
                        NULL,
                        {"系统无法隔离程序时也照样运行", "go on even if programs cannot be confined"}},
    [OPT_GROUP] = {"group", "NAME", {"只生成这一组的数据", "draw only from this group of tests"}},
    [OPT_OUT] = {"out", "PATH", {"写到哪里", "where to write"}},
    [OPT_SEED] = {"seed", "N", {"随机种子；种子相同，数据就相同", "the same seed gives the same inputs"}},
    [OPT_FORCE] = {"force", NULL, {"覆盖已有的文件或文件夹", "replace what is already there"}},
    [OPT_JOBS] = {"jobs",
                  "N",
                  {"同时运行几个程序（默认为处理器核数）", "programs to run at once (default: one a core)"}},
    [OPT_FILE_IO] = {"file-io",
                     "NAME",
                     {"程序读 NAME.in、写 NAME.out", "the program reads NAME.in and writes NAME.out"}},
    [OPT_STD] = {"std",
                 "STD",
                 {"语言标准（默认 c++14 或 c17，需要时用更新的）",
                  "the standard (default: c++14 or c17, newer if needed)"}},
    [OPT_TIME_LIMIT] = {"time-limit", "SECONDS", {"时间限制（默认按版本）", "the time limit (default: the edition's)"}},
    [OPT_MEMORY_LIMIT] = {"memory-limit",
                          "MB",
                          {"内存限制（默认按版本）", "the memory limit (default: the edition's)"}},
    [OPT_EDITION] = {"edition",
                     "NAME",
                     {"按哪个评测网站的数据范围，见 qipan list", "which judge's limits; see qipan list"}},
    [OPT_LANG] = {"lang", "zh|en", {"中文或英文", "Chinese or English"}},
    [OPT_HELP] = {"help", NULL, {"显示这段帮助", "show this help"}},
};

/* Like any option, it may be cut short. */
bool is_language_option(const char *word)
{
    size_t length = strcspn(word, "=");
    return length > strlen("--") && length <= strlen("--lang") && strncmp(word, "--lang", length) == 0;
}

void choose_language(int argc, char **argv)
{
    static const char *const variables[] = {"QIPAN_LANG", "LC_ALL", "LC_MESSAGES", "LANG"};
    const char *name = NULL;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        const char *equals = strchr(argv[i], '=');
        bool is_lan = strcmp(argv[i], "--lan") == 0 && !(i + 1 < argc && is_one_of(span_of_text(argv[i + 1]), "zh en"));
        if (is_language_option(argv[i]) && !is_lan)
            name = equals ? equals + 1 : argv[i + 1];
    }
    for (size_t i = 0; i < COUNT_OF(variables) && !(name && *name); i++)
        name = getenv(variables[i]);
    language = name && strncasecmp(name, "zh", 2) == 0 ? LANG_ZH : LANG_EN;
    fatal.lang = language;
}

void put_verb_help(const Verb *verb, Buffer *out)
{
    put_wrapped(out, T("用法：", "Usage: "), verb->usage, 100);
    putf(out, "\n%s\n\n%s\n", text_in(verb->summary, language), T("选项：", "Options:"));
    for (Option option = 0; option < OPTIONS; option++) {
        const char *name = SPELLINGS[option].name, *argument = SPELLINGS[option].argument;
        if ((verb->options | EVERY_VERB) & TAKES(option))
            putf(out, "  --%s %-*s %s\n", name, 19 - (int)strlen(name), argument ? argument : "",
                 text_in(SPELLINGS[option].help, language));
    }
    putf(out, "\n%s\n", T("例子：", "Examples:"));
    put_wrapped(out, "  ", text_in(verb->examples, language), 100);
}

/* Moves the words that are not options to the front of argv, and returns how many there are. */
static int take_options(const Verb *verb, int argc, char **argv, Options *options)
{
    enum { WORD = 1, FIRST_OPTION = 256 };
    /* Only the verb's own, so that a new option of another verb never makes an abbreviation ambiguous. */
    struct option table[OPTIONS + 1] = {{0}};
    for (int option = 0, count = 0; option < OPTIONS; option++)
        if ((verb->options | EVERY_VERB) & TAKES(option))
            table[count++] = (struct option){SPELLINGS[option].name, SPELLINGS[option].argument != NULL, NULL,
                                             FIRST_OPTION + option};
    int words = 0;
    for (int found, at = optind; (found = getopt_long(argc, argv, "-:h", table, NULL)) != -1; at = optind) {
        int option = found == 'h' ? OPT_HELP : found - FIRST_OPTION;
        if (found == WORD)
            argv[words++] = optarg;
        else if (found == ':')
            fail(T("%s 后面需要一个值", "%s needs a value"), argv[at]);
        else if (option < 0)
            fail(T("%1$s 没有 %2$s 这个选项；见 qipan %1$s --help", "%1$s has no option %2$s; see qipan %1$s --help"),
                 verb->name, argv[at]);
        else
            options->value[option] = SPELLINGS[option].argument ? optarg : "";
    }
    if (verb->takes_command && optind < argc)
        options->command = argv + optind;
    while (!options->command && optind < argc)
        argv[words++] = argv[optind++];
    return words;
}

static void require_encoding(const Options *options, Option option)
{
    const char *encoding = options->value[option];
    if (encoding && !is_known_encoding(encoding))
        fail(T("--%s 应是 gbk 这样的编码名，而不是“%s”", "--%s takes the name of an encoding such as gbk, not \"%s\""),
             option_name(option), shown(encoding));
}

Options parse_options(const Verb *verb, int argc, char **argv)
{
    Options options = {0};
    int words = take_options(verb, argc, argv, &options);
    choice_option(&options, OPT_LANG, (const char *const[]){"zh", "en", NULL});
    if (options.value[OPT_HELP])
        return options;
    if (verb->takes_bank && words > 0 && !task_named(argv[0]).problem)
        options.bank = bank_folders(argv[0]);
    int problems = verb->no_problem || options.bank.count > 0 ? 0
                   : verb->takes_several                      ? MAX(words - verb->most_files, verb->takes_none ? 0 : 1)
                                                              : 1;
    for (int i = 0; i < problems; i++)
        choose_problem(verb, &options, i < words ? argv[i] : NULL, problems == 1);
    if (options.value[OPT_FILE_IO] && (problems > 1 || options.value[OPT_CONTEST_IO]))
        fail(T("--file-io 只用于一道题；有几道题时请只用 --contest-io",
               "--file-io is for one problem; with several, use --contest-io alone"));
    require_encoding(&options, OPT_ENCODING);
    require_encoding(&options, OPT_NAME_ENCODING);
    options.task = options.problems->task;
    options.folder = options.problems->folder;
    options.edition_chosen = options.problems->edition_chosen;
    options.files = argv + problems;
    options.file_count = words - problems;
    int given = options.file_count + (options.command != NULL);
    if (given < verb->fewest_files)
        fail(T("缺少参数。用法：\n%s", "an argument is missing. Usage:\n%s"), verb->usage);
    if (given > verb->most_files + (options.bank.count > 0))
        fail(T("参数太多。用法：\n%s", "too many arguments. Usage:\n%s"), verb->usage);
    return options;
}

const char *option_name(Option option)
{
    return SPELLINGS[option].name;
}

uint64_t number_option(const Options *options, Option option, uint64_t low, uint64_t high, uint64_t otherwise)
{
    const char *text = options->value[option];
    if (!text)
        return otherwise;
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (!*text || text[strspn(text, "0123456789")] || errno != 0 || number < low || number > high)
        fail(T("--%s 应是 %" PRIu64 " 到 %" PRIu64 " 的整数，而不是“%s”",
               "--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\""),
             SPELLINGS[option].name, low, high, text);
    return number;
}

uint64_t seed_option(const Options *options)
{
    return number_option(options, OPT_SEED, 0, UINT64_MAX, 1);
}

size_t choice_option(const Options *options, Option option, const char *const *names)
{
    const char *text = options->value[option];
    for (size_t i = 0; names[i]; i++)
        if (!text || strcasecmp(text, names[i]) == 0)
            return i;
    Buffer list = {0};
    for (size_t i = 0; names[i]; i++)
        putf(&list, " %s", names[i]);
    fail(T("--%s 不能是“%s”。可选的有：%s", "--%s cannot be \"%s\". It takes:%s"), SPELLINGS[option].name, text,
         buffer_text(&list));
}

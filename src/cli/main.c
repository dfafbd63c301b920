#include <gmp.h>
#include <jansson.h>
#include <qipan/qipan.h>
#include <signal.h>
#include <string.h>

#include "base/memory.h"
#include "cli/options.h"
#include "clues/trace/replayer.h"

static const Verb *const VERBS[] = {&LIST_VERB,   &SHOW_VERB,  &SOLVE_VERB, &EXPLAIN_VERB,  &CHECK_VERB,
                                    &GRADE_VERB,  &SERVE_VERB, &GEN_VERB,   &VALIDATE_VERB, &PACK_VERB,
                                    &IMPORT_VERB, &NEW_VERB,   &VERIFY_VERB};

/* GMP cannot return from a failed allocation, and Jansson would only drop values. */
static void *reallocate_or_fail(void *block, size_t old_size, size_t size)
{
    (void)old_size;
    block = realloc(block, size);
    if (!block)
        out_of_memory();
    return block;
}

static void *allocate_or_fail(size_t size)
{
    return reallocate_or_fail(NULL, 0, size);
}

static void put_help(Buffer *out)
{
    put(out,
        T("qipan（棋盘）：找出让程序出错的最小输入，并说明错在哪里。\n\n用法：qipan 命令 题目 [选项]\n题目可以是内置的题，也可以是你自己的题目文件夹。\n\n",
          "qipan finds the smallest input on which a program fails, and says why.\n\nUsage: qipan VERB PROBLEM [options]\nPROBLEM is a built-in problem, or a folder with one of your own.\n\n"));
    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        putf(out, "  %-9s %s\n", VERBS[i]->name, text_in(VERBS[i]->summary, language));
    putf(out, "\n%s\n", T("例子：", "Examples:"));
    for (size_t i = 0; i < COUNT_OF(VERBS); i++) {
        const char *examples = text_in(VERBS[i]->examples, language);
        putf(out, "  %.*s\n", (int)strcspn(examples, "\n"), examples);
    }
    put(out, T("\n每个命令的选项：qipan 命令 --help。版本：qipan --version。English: --lang en\n"
               "退出状态：0 完成或正确，1 被判为错误，2 用法、输入或 qipan 自身有问题。\n",
               "\nA verb's options: qipan VERB --help. The version: qipan --version. 中文：--lang zh\n"
               "Exit status: 0 done or right, 1 judged wrong, 2 bad usage, input or a failure.\n"));
}

static int run_verb(const Verb *verb, int argc, char **argv)
{
    static Options options; /* it holds a folder's problem, which lasts as long as the built-in ones do */
    options = parse_options(verb, argc, argv);
    if (!options.value[OPT_HELP])
        return verb->run(&options);
    Buffer help = {0};
    put_verb_help(verb, &help);
    print(&help);
    return EXIT_DONE;
}

/* The verb may follow --lang. Returns its index, or argc. */
static int find_verb(int argc, char **argv)
{
    int at = 1;
    while (at < argc && is_language_option(argv[at]))
        at += strchr(argv[at], '=') ? 1 : 2;
    return MIN(at, argc);
}

int main(int argc, char **argv)
{
    choose_language(argc, argv);
    mp_set_memory_functions(allocate_or_fail, reallocate_or_fail, NULL);
    json_set_alloc_funcs(allocate_or_fail, free);
    signal(SIGXFSZ, SIG_IGN); /* so that a write past the user's file-size limit is an error like any other */
    replay_if_asked(argc, argv);

    int at = find_verb(argc, argv);
    const char *word = at < argc ? argv[at] : "";
    for (size_t i = 0; i < COUNT_OF(VERBS); i++) {
        if (strcmp(word, VERBS[i]->name) == 0) {
            memmove(argv + 2, argv + 1, (size_t)(at - 1) * sizeof *argv);
            return run_verb(VERBS[i], argc - 1, argv + 1);
        }
    }

    Buffer out = {0};
    if (strcmp(word, "--version") == 0)
        putf(&out, "qipan %s\n", qipan_version());
    else if (!*word || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        put_help(&out);
    else
        fail(T("没有“%s”这个命令；见 qipan --help", "there is no verb \"%s\"; see qipan --help"), word);
    if (!*word)
        fail("%s\n\n%s", T("缺少命令", "a verb is missing"), buffer_text(&out));
    print(&out);
    return EXIT_DONE;
}

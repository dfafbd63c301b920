/* From a word of the command line to a problem and its edition. */
#include <sys/stat.h>
#include <unistd.h>

#include "cli/setup.h"
#include "problem/bank.h"
#include "problem/disk.h"
#include "text/foreign.h"

static void refuse_bank(const char *name)
{
    SCOPED Buffer parent = parent_of(name);
    Paths folders = bank_folders(access(name, F_OK) == 0 ? name : strchr(name, '/') ? parent.data : "");
    if (folders.count > 0 && access(name, F_OK) == 0)
        fail(T("%1$s 是题库；请指定其中的一道题，如 %2$s。qipan list %1$s 会列出所有的题",
               "%1$s is a bank; name one of its problems, such as %2$s. qipan list %1$s shows them all"),
             shown(name), shown(folders.at[0]));
    if (folders.count > 0)
        fail(T("%1$s 里没有叫“%2$s”的题，也没有这个文件夹；见 qipan list %1$s",
               "%1$s has no problem or folder \"%2$s\"; see qipan list %1$s"),
             shown(parent.data), shown(file_name_of(name)));
}

static void choose_task(const Verb *verb, ChosenProblem *chosen, const char *name, const char *wanted)
{
    Buffer list = {0};
    struct stat about;
    chosen->task = name && (!strchr(name, '/') || stat(name, &about) != 0) ? task_named(name) : (Task){0};
    if (chosen->task.problem && !chosen->task.problem->native)
        chosen->folder = problem_with_id(chosen->task.problem->id);
    if (name && chosen->folder && stat(name, &about) == 0 && S_ISDIR(about.st_mode))
        note(T("%1$s 指的是内置的 %2$s；要用同名的文件夹，请写 ./%1$s",
               "%1$s means the built-in %2$s; for the folder of that name, write ./%1$s"),
             shown(name), chosen->folder->id);
    SCOPED Buffer in_bank =
        name && !chosen->task.problem && stat(name, &about) != 0 ? find_in_bank(name, &fatal) : (Buffer){0};
    name = in_bank.data ? in_bank.data : name;
    if (name && !chosen->task.problem)
        refuse_bank(name);
    if (name && !chosen->task.problem && (strchr(name, '/') || (stat(name, &about) == 0 && S_ISDIR(about.st_mode)))) {
        problem_fault_status = verb->judges_problem ? EXIT_WRONG : EXIT_TROUBLE;
        chosen->task.problem = chosen->folder =
            problem_from_disk(name, &warnings, access(name, F_OK) == 0 ? &chosen->error : &fatal);
        note_warnings();
    }
    if (!chosen->task.problem) {
        put_problem_list(&list);
        if (!name)
            fail(T("请指定一道题：\n\n%s", "name a problem:\n\n%s"), buffer_text(&list));
        /* The list is longer than a screen, so the error is said at both ends. */
        fail(T("没有叫“%1$s”的题，也没有这个文件夹。用法：\n%2$s\n\n%3$s\n上面这些题里没有“%1$s”。",
               "there is no problem \"%1$s\", and no such folder. Usage:\n%2$s\n\n%3$s\n\"%1$s\" is none of these."),
             shown(name), verb->usage, buffer_text(&list));
    }
    const Problem *problem = chosen->task.problem;
    if (wanted) {
        const Edition *edition = edition_named(problem, wanted);
        for (const Edition *known = problem->editions; !edition && known->name; known++)
            putf(&list, " %s", known->name);
        if (!edition)
            fail(T("%s 没有“%s”这个版本。可选的有：%s", "%s has no edition \"%s\". It has:%s"), problem->id,
                 shown(wanted), buffer_text(&list));
        if (chosen->task.edition && chosen->task.edition != edition)
            fail(T("%s 指的是 %s 版，与 --edition %s 矛盾", "%s means edition %s, but --edition says %s"), name,
                 chosen->task.edition->name, wanted);
        chosen->task.edition = edition;
    }
    chosen->edition_chosen = chosen->task.edition != NULL;
    if (!chosen->edition_chosen)
        chosen->task.edition = problem->editions;
}

/* NAME=PROBLEM, unless a folder really has that name. */
void choose_problem(const Verb *verb, Options *options, char *word, bool is_alone)
{
    enum { LONGEST_NAME = 60 };
    if (options->problem_count == MOST_PROBLEMS)
        fail(T("一次最多 %d 道题。作业文件夹只能有一个，写在最后",
               "there may be at most %d problems, and then one folder of work"),
             MOST_PROBLEMS);
    ChosenProblem *chosen = &options->problems[options->problem_count++];
    chosen->error = verb->outlives_problems && !is_alone ? (Error){.lang = language} : fatal;
    char *equals = word && verb->takes_several ? strchr(word, '=') : NULL;
    struct stat about;
    if (equals && stat(word, &about) != 0) {
        chosen->name = word;
        chosen->is_renamed = true;
        word = equals + 1;
        *equals = '\0';
        if (!*chosen->name || strlen(chosen->name) > LONGEST_NAME || strpbrk(chosen->name, "/\\.\"'<>|:*? \t\n"))
            fail(T("“%s”不能做题目名；请用 a、road 这样的名字",
                   "\"%s\" cannot name a problem; use a name such as a or road"),
                 shown(chosen->name));
    }
    choose_task(verb, chosen, word, options->value[OPT_EDITION]);
    const char *file = chosen->task.edition->settings.file;
    Span number = edition_number(chosen->task.edition);
    if (!chosen->name && !file && chosen->task.problem->awards && span_length(number) > 0)
        chosen->name = strndup(number.at, span_length(number));
    if (!chosen->name)
        chosen->name = file ? file : chosen->task.problem->id;
    for (const ChosenProblem *earlier = options->problems; earlier < chosen; earlier++)
        if (strcasecmp(earlier->name, chosen->name) == 0)
            fail(T("有两道题都叫 %1$s；请给其中一道改名，如 b=%1$s",
                   "two problems are called %1$s; rename one, as in b=%1$s"),
                 shown(chosen->name));
}

#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "text/foreign.h"

const Text BREAKS_A_GUARANTEE = {
    "不满足题目的保证：标准程序的 assert 或关于答案的规则不接受这组输入",
    "it breaks a guarantee of the problem: the right program's assert, or a rule on the answer, refuses it"};

static size_t fill(void *source, char *into, size_t room)
{
    Input *input = source;
    ssize_t added = input->error ? 0 : read(input->descriptor, into, room);
    if (added < 0)
        input->error = errno;
    input->done += (size_t)MAX(added, 0);
    if (input->most && MAX(input->done, input->size) > input->most) {
        input->error = EFBIG;
        return 0;
    }
    /* Once all is read, the bar would stand at 100% while the counting goes on. */
    progress_set(input->done, input->done < input->size ? input->size : 0);
    return (size_t)MAX(added, 0);
}

void input_open(Input *input, const char *path, const Problem *problem, bool strict)
{
    bool standard = !path || strcmp(path, "-") == 0;
    *input = (Input){.name = standard ? "<stdin>" : path,
                     .descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)};
    struct stat about;
    if (input->descriptor < 0 || fstat(input->descriptor, &about) != 0)
        input->error = errno;
    else
        input->size = (size_t)about.st_size;
    input->reader = (Reader){.cursor = cursor_on_stream(fill, input), .lang = language, .strict = strict};
    if (isatty(input->descriptor))
        note(T("请输入 %s；输完后另起一行按 Ctrl-D", "type %s; then press Ctrl-D on a new line"),
             problem->native ? text_in(problem->native->prompt, language) : T("数据", "the input"));
    else
        progress_start(T("计算中", "Working"));
}

void input_close(Input *input)
{
    progress_stop();
    if (input->descriptor > STDIN_FILENO)
        close(input->descriptor);
    reader_free(&input->reader);
}

void put_refusal(const Input *input, Buffer *out)
{
    const Reader *reader = &input->reader;
    if (input->error == EFBIG && input->most)
        putf(out, T("%s: 文件太大，这里最多 %zu MB\n", "%s: too large: the limit here is %zu MB\n"), shown(input->name),
             input->most >> 20);
    else if (input->error)
        putf(out, T("%s: 无法读取：%s\n", "%s: cannot be read: %s\n"), shown(input->name),
             system_error_text(input->error, language));
    else
        putf(out, "%s:%" PRId64 ":%" PRId64 ": %s\n", shown(input->name), reader->place.line, reader->place.column,
             buffer_text(&reader->message));
}

void input_finish(Input *input)
{
    if (input->error || input->reader.failed) {
        Buffer refusal = {0};
        put_refusal(input, &refusal);
        progress_stop();
        fputs(buffer_text(&refusal), stderr);
        _exit(EXIT_TROUBLE);
    }
    if (input->reader.titles > 0)
        note(T("%s：跳过了数据上方的 %" PRId64 " 行标题%.0s", "%s: skipped %" PRId64 " title line%s above the data"),
             shown(input->name), input->reader.titles, plural(input->reader.titles));
    input_close(input);
}

void require_right_program(const Problem *problem)
{
    if (!problem->solution)
        fail(T("%s 没有标准程序（std.cpp），所以不知道新的输入该得什么答案",
               "%s has no right program (std.cpp), so the answer to a new input is not known"),
             shown(problem->folder.path));
    if (problem->is_solution_unfit)
        fail(
            T("%1$s 的标准程序没有通过它的测试点，所以不知道新的输入该得什么答案；见 qipan verify %1$s",
              "the right program of %1$s does not pass its tests, so the answer to a new input is not known; see qipan verify %1$s"),
            shown(problem->folder.path));
}

Example read_folder_input(Task task, const char *path)
{
    Input input;
    SCOPED Buffer text = {0};
    Example example = {0};
    char chunk[1 << 14];
    require_right_program(task.problem);
    input_open(&input, path, task.problem, false);
    input.most = MOST_INPUT_BYTES;
    for (size_t added; (added = fill(&input, chunk, sizeof chunk)) > 0;)
        put_bytes(&text, chunk, added);
    reader_free(&input.reader);
    input.reader = (Reader){.cursor = cursor_on_text(buffer_text(&text), text.length), .lang = language};
    if (!input.error)
        example_read(task, task.edition->format, &input.reader, &example);
    input_finish(&input);
    bool is_answered = example_answer(task, &example);
    require_right_program(task.problem);
    if (!is_answered)
        fail(T("%s：%s", "%s: %s"), shown(input.name), text_in(BREAKS_A_GUARANTEE, language));
    return example;
}

Question question_of(const Options *options)
{
    const Problem *problem = options->task.problem;
    const BoardProblem *board = board_of(problem);
    bool exact = options->value[OPT_EXACT], modular = options->value[OPT_MOD], fen = options->value[OPT_FEN];
    if (fen && !(board && board->read_fen))
        fail(T("%s 不能用 --fen", "%s does not take --fen"), problem->id);
    if ((exact || modular) && !(board && board->counts_paths))
        fail(T("%s 不是数走法的题，不能用 --mod 或 --exact",
               "%s counts no paths, so it takes neither --mod nor --exact"),
             problem->id);
    if (exact && modular)
        fail(T("--mod 和 --exact 只能选一个", "choose one of --mod and --exact"));
    uint64_t modulus =
        number_option(options, OPT_MOD, 2, (uint64_t)1 << 32, exact || !board ? QIPAN_EXACT : board->modulus);
    return (Question){.task = options->task, .modulus = modulus, .fen = fen};
}

Answer answer_file(const Question *question, const Options *options)
{
    Input input;
    Answer answer = {0};
    input_open(&input, options->file_count ? options->files[0] : NULL, question->task.problem, false);
    qipan_status status = answer_question(question, &input.reader, &answer);
    input_finish(&input);
    if (status == QIPAN_TOO_LARGE)
        fail(
            T("%s：算出每一位的工作量太大，请改用 --mod。--exact 要求 H*W*(H+W) <= 10^12；给出 N 面墙的坐标时，(N+1)^2*(H+W) <= 2*10^9 也可以",
              "%s: every digit is too much work; use --mod. --exact needs H*W*(H+W) <= 10^12 or, for a list of N walls, (N+1)^2*(H+W) <= 2*10^9"),
            shown(input.name));
    if (status != QIPAN_OK)
        out_of_memory();
    return answer;
}

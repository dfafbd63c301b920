/* What a result means, in sentences that the terminal, the JSON and the class's page all use. A cause is stated only
 * when it is known; the rest are offered as possibilities. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "cli/exam.h"
#include "cli/foreign.h"

#define SAY(zh, en, ...) putf(out, T(zh "\n", en "\n"), ##__VA_ARGS__)

static void put_source_line(const Program *program, int line, Buffer *out)
{
    const char *at = buffer_text(&program->text);
    for (int passed = 1; at && passed < line; passed++)
        at = strchr(at, '\n') ? strchr(at, '\n') + 1 : NULL;
    if (!at || program->text.length == 0)
        return;
    at += strspn(at, " \t");
    Buffer text = {0}, lead = {0};
    put_bytes(&text, at, strcspn(at, "\n"));
    putf(&lead, "  %d | ", line);
    put_excerpt(out, lead.data, &text, 1, 66);
    buffer_free(&text);
    buffer_free(&lead);
}

static void put_evidence(const Program *program, const Evidence *evidence, Buffer *out)
{
    const Text *meaning = evidence_meaning(evidence);
    if (evidence->line > 0)
        putf(out, T("第 %d 行：", "Line %d: "), evidence->line);
    if (meaning)
        putf(out, T("%s（", "%s ("), text_in(*meaning, language));
    put_printable_name(out, evidence->message);
    put(out, meaning ? T("）。\n", ").\n") : "\n");
    if (evidence->line > 0)
        put_source_line(program, evidence->line, out);
}

/* In a table, the difference may lie outside the part that a report shows. */
static void put_first_difference(const Trial *trial, Buffer *out)
{
    const char *right = trial->example->answer.data, *got = buffer_text(&trial->got);
    for (int line = 1, place = 1; strchr(trial->example->answer.data, ' ') && *right; place++) {
        char *right_end, *got_end;
        long long wanted = strtoll(right, &right_end, 10), printed = strtoll(got, &got_end, 10);
        if (got_end == got)
            return;
        if (wanted != printed) {
            SAY("第一处不同在第 %d 行第 %d 个数：应是 %lld，却是 %lld。",
                "The first difference is on line %d, number %d: it should be %lld, not %lld.", line, place, wanted,
                printed);
            return;
        }
        line += *right_end == '\n';
        place = *right_end == '\n' ? 0 : place;
        right = right_end + 1;
        got = got_end;
    }
}

static void put_wrong_answer(const Result *result, const Failure *failure, Buffer *out)
{
    const Trial *trial = &failure->trial;
    put_first_difference(trial, out);
    const Mistake *mistakes = result->exam->plan.task.problem->mistakes;
    const char *file = result->exam->settings.file_io;
    for (size_t i = 0; mistakes[i].id; i++)
        if (trial->blame >> i & 1)
            SAY("错误：%s（%s）。%s\n提示：%s", "Mistake: %s (%s). %s\nHint: %s", text_in(mistakes[i].name, language),
                mistakes[i].id, text_in(mistakes[i].cause, language), text_in(mistakes[i].hint, language));
    if (result->program.uses_windows_format)
        SAY("程序里有 %%I64d，这是 Windows 的写法；在 Linux 评测机上请用 %%lld。",
            "The program has %%I64d, which works only on Windows; a Linux judge needs %%lld.");
    if (trial->blame)
        return;
    if (trial->symptom == SYMPTOM_SILENT && file)
        SAY("%1$s.out 是空的%2$s。程序应读 %1$s.in、写 %1$s.out，请核对文件名。",
            "%1$s.out is empty%2$s. The program must read %1$s.in and write %1$s.out: check the names.", file,
            result->program.printed_to_screen ? T("，程序输出到了屏幕上", ", as the program printed to the screen")
                                              : "");
    else if (trial->symptom == SYMPTOM_SILENT)
        SAY("程序什么也没输出。每一种情况最后都会输出答案吗？",
            "The program printed nothing. Does every case end by printing an answer?");
    else if (trial->symptom == SYMPTOM_EXTRA_TEXT)
        SAY("输出里有答案以外的内容。请去掉提示语和调试输出，或者把它们写到标准错误（stderr、cerr）。",
            "There is more than the answer in the output. Remove any prompt or debug text, or send it to standard error (stderr, cerr).");
    else if (trial->evidence || failure->depends_on_unset)
        SAY("未能识别这是哪种错误，不过有下面的线索。", "The mistake is not recognised, but there is a clue.");
    else if (trial->symptom == SYMPTOM_WRAPPED)
        SAY("输出与正确答案恰好相差 2^32 的整数倍，可能是 32 位整数溢出了。",
            "The output differs from the answer by a multiple of 2^32, as when a 32-bit number overflows.");
    else if (result->exam->plan.own_input)
        SAY("只凭一组输入无法判断是哪种错误；去掉 --input 再检查一次。",
            "One input cannot show which mistake this is; check again without --input.");
    else
        SAY("未能识别这是哪种错误。请用这组输入手算一遍，再和程序的每一步对照。",
            "The mistake is not recognised. Work this input through by hand, and compare each step with your program.");
}

static void put_time_out(const Result *result, const Failure *failure, Buffer *out)
{
    if (failure->trial.ending.asleep) {
        SAY("程序一直在等待，而不是在计算。可能的原因：调用了 sleep，或者在等更多输入。",
            "The program waited instead of computing. Possible causes: a sleep, or waiting for more input.");
        return;
    }
    SAY("运行超过了 %g 秒。可能的原因：死循环；递归把同一个结果算了很多遍；记忆化把 0 当成了“还没算过”。",
        "It ran for more than %g s. Possible causes: an endless loop; recursion that works out the same thing many times; a memo that takes 0 for \"not known yet\".",
        result->exam->settings.seconds);
    if (failure->growth_steps > 0)
        SAY("较小的输入用时（只列第一行）：", "Times on smaller inputs, by their first line:");
    for (size_t i = failure->growth_steps; i-- > 0;) {
        const char *input = buffer_text(&failure->growth[i].example->input);
        putf(out, "  %6.3f s  %.*s\n", failure->growth[i].seconds, (int)strcspn(input, "\n"), input);
    }
}

static void put_crash(const Trial *trial, Buffer *out)
{
    int signal = trial->ending.signal;
    if (signal == 0)
        SAY("程序的退出状态是 %d，评测机要求是 0。main 最后是 return 0 吗？",
            "The program ended with status %d, but a judge wants 0. Does main return 0?", trial->ending.exit_status);
    else if (signal == SIGSEGV || signal == SIGBUS)
        SAY("程序崩溃了（段错误）。可能的原因：数组下标越界，或者递归停不下来。",
            "The program crashed (segmentation fault). Possible causes: an index outside an array, or recursion that never ends.");
    else if (signal == SIGFPE)
        SAY("程序崩溃了（算术错误）。可能的原因：除以 0，或者对 0 取余。",
            "The program crashed (arithmetic error). Possible cause: dividing by 0, or a remainder by 0.");
    else if (signal == SIGABRT)
        SAY("程序中止了（abort）。可能的原因：assert 失败、未捕获的异常，或者写坏了内存。",
            "The program aborted. Possible causes: a failed assert, an uncaught exception, or damaged memory.");
    else
        SAY("程序被信号 %d 终止了。", "The program was ended by signal %d.", signal);
}

static void put_cause(const Result *result, const Failure *failure, Buffer *out)
{
    const Trial *trial = &failure->trial;
    size_t limit = result->exam->settings.memory / MEGABYTE, fixed = result->program.static_size;
    if (trial->verdict == VERDICT_WA)
        put_wrong_answer(result, failure, out);
    else if (trial->evidence && (trial->verdict == VERDICT_RE || trial->ending.asleep))
        SAY("程序没有正常结束，不过有下面的线索。", "The program did not end properly, but there is a clue.");
    else if (trial->verdict == VERDICT_TLE)
        put_time_out(result, failure, out);
    else if (trial->verdict == VERDICT_RE)
        put_crash(trial, out);
    else if (trial->verdict == VERDICT_MLE && fixed > result->exam->settings.memory)
        SAY("全局数组就占了 %zu MB，而限制是 %zu MB。", "The global arrays alone take %zu MB, and the limit is %zu MB.",
            fixed / MEGABYTE, limit);
    else if (trial->verdict == VERDICT_MLE)
        SAY("内存超过了 %zu MB。可能的原因：数组或队列太大，或者递归停不下来。",
            "It used more than %zu MB. Possible causes: too large an array or queue, or recursion that never ends.",
            limit);
    else if (trial->verdict == VERDICT_OLE)
        SAY("输出远远多于答案。可能的原因：输出写在了死循环里，或者留着调试输出。",
            "It printed far more than the answer. Possible causes: printing in an endless loop, or debug output.");
    else
        SAY("答案这次是对的，但只是碰巧：换一台机器或换一个编译器就可能出错。",
            "The answer is right here, but by luck: another machine or compiler may get it wrong.");
    if (failure->depends_on_unset)
        SAY("把没赋初值的变量填上乱码后，答案就变了。每个变量和数组都赋初值了吗？",
            "The output changes when variables that were never set are filled with junk. Is every variable and array set before use?");
}

bool fails_for_its_files(const Result *result, const Failure *failure)
{
    return result->program.opens_files && !result->exam->settings.file_io && failure->trial.got.length == 0 &&
           failure->trial.verdict != VERDICT_UB;
}

void put_failure_advice(const Result *result, const Failure *failure, Buffer *out)
{
    const Trial *trial = &failure->trial;
    /* With no input to read, whatever else went wrong follows from this. */
    if (fails_for_its_files(result, failure)) {
        SAY("程序用 freopen 之类的函数读写文件，而这里用的是标准输入输出。请删掉它，或者放进 #ifndef ONLINE_JUDGE；比赛要求用文件时，请加 --file-io 文件名。",
            "The program opens files, with freopen or the like, but this judge uses standard input and output. Remove that, or put it inside #ifndef ONLINE_JUDGE; if your contest wants files, use --file-io NAME.");
        return;
    }
    put_cause(result, failure, out);
    if (trial->evidence)
        put_evidence(&result->program, trial->evidence, out);
    if (failure->trait)
        putf(out, "%s\n", text_in(*failure->trait, language));

    Buffer names = {0};
    const Edition *editions = result->exam->plan.task.problem->editions;
    for (size_t i = 0; editions[i].name; i++)
        if (failure->spared >> i & 1)
            putf(&names, "%s%s", names.length ? T("、", " or ") : "", editions[i].name);
    if (names.length > 0)
        SAY("在 %s 版里不会遇到：试出的这类输入都超出了它的数据范围。",
            "This does not arise under edition %s: all such inputs that were found are outside its limits.",
            names.data);
    buffer_free(&names);
}

void put_compile_advice(const Program *program, Buffer *out)
{
    int line = program->slip.line;
    if (program->slip.kind == SLIP_UTF16)
        SAY("提示：源文件是 UTF-16 编码，请另存为 UTF-8。", "Hint: the source is saved as UTF-16. Save it as UTF-8.");
    else if (program->slip.kind == SLIP_FENCE)
        SAY("提示：第 %d 行的 ``` 是 Markdown 的代码块标记，不属于程序，请删掉。",
            "Hint: the ``` on line %d is a Markdown fence, not a part of the program. Delete it.", line);
    else if (program->slip.kind == SLIP_FULL_WIDTH)
        SAY("提示：第 %d 行有全角（中文）标点或空格。请切换到英文输入法重打。",
            "Hint: line %d has a full-width (Chinese) mark or space. Type it again in English mode.", line);
    else if (program->slip.kind == SLIP_WINDOWS_HEADER)
        SAY("提示：windows.h 和 conio.h 只有 Windows 才有，评测机上没有。请删掉它，以及用到它的代码。",
            "Hint: windows.h and conio.h exist only on Windows, not on a judge. Remove the header and what uses it.");
}

void put_warnings(const Result *result, Buffer *out)
{
    const Diagnosis *diagnosis = &result->diagnosis;
    const Program *program = &result->program;
    if (diagnosis->loose_spacing && (result->verdict == VERDICT_AC || result->verdict == VERDICT_UB))
        SAY("注意：数字都对，但空格或换行与标准答案不同；逐行比较的评测机会判错。",
            "Warning: the numbers are right but the spacing differs, which a stricter judge would fail.");
    if (diagnosis->unsteady)
        SAY("注意：有的输入重新运行后结果变了。程序可能依赖时间、随机数或没赋初值的变量，或者用时接近限制。",
            "Warning: some result changed when it was run again. The program may depend on the time, chance or an unset variable, or be close to a limit.");
    if (result->verdict == VERDICT_AC && !diagnosis->finished)
        SAY("注意：程序每次运行都很慢，所以只试了一部分输入。",
            "Warning: each run is slow, so only some of the usual inputs were tried.");
    if (program->compiled && program->subject.quick && !program->subject.has_sanitizer)
        SAY("注意：带检测器（sanitizer）的版本没能编译，所以没有检查未定义行为。",
            "Warning: the build with sanitizers failed, so undefined behaviour was not looked for.");
    if (result->exam->exhaustive_was_asked && !result->exam->plan.exhaustive)
        SAY("这道题的合法输入太多，无法全部试完；只试了通常的那些。",
            "This problem has too many legal inputs to try them all, so the usual ones were tried.");
}

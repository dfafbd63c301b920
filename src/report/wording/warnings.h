/* What is said beside the verdict. */
WORDING(MSG_WARNING, "注意：$1", "Warning: $1")
WORDING(MSG_EMPTY_SOURCE, "源文件是空的。保存过了吗？", "The source is empty. Was it saved?")
WORDING(MSG_INPUTS_DROPPED, "另有 $1 组输入不符合题目的保证，没有算在内。",
        "$1 further input${1:s} broke a guarantee of the problem, and did not count.")
WORDING(
    MSG_ONLY_TESTS,
    "这道题只有现成的测试点。在 problem.txt 里写几行输入格式和数据范围，qipan 就能再试几千组输入，并找出最小的出错输入。",
    "This problem has only its tests. With a few lines in problem.txt that describe the input, qipan would try thousands more, and find the smallest that fails.")
WORDING(MSG_OUTSIDE_EDITION, "这组输入超出了$1（$2），按这个范围出的数据里不会有它。",
        "This input is outside $1 ($2), so tests that keep to them do not have it.")
WORDING(
    MSG_NOT_UTF8,
    "源程序或输出里有不是 UTF-8 的字节，显示成了 \\xD5 这样的形式。如果它们是 Dev-C++ 存的中文，请加 --encoding gbk。",
    "The source or the output has bytes that are not UTF-8, shown like \\xD5. If they are Chinese saved by Dev-C++, add --encoding gbk.")
WORDING(MSG_TOO_MANY_TO_EXHAUST, "这道题的合法输入太多，无法全部试完；只试了通常的那些。",
        "This problem has too many legal inputs to try them all, so the usual ones were tried.")
WORDING(
    MSG_NO_SANITIZED_BUILD, "注意：没能编译出带检测器（sanitizer）的版本，所以没有检查越界、溢出这类隐患。",
    "Warning: the build with sanitizers failed, so hidden faults such as stray indices and overflows were not checked.")
WORDING(
    MSG_NO_SANITIZED_RUN, "注意：带检测器（sanitizer）的版本一次也没能运行完，所以没有检查越界、溢出这类隐患。",
    "Warning: the build with sanitizers could not run to its end, so hidden faults such as stray indices and overflows were not checked.")
WORDING(
    MSG_SOME_UNCHECKED,
    "注意：有 $1 组输入没能检查越界、溢出这类隐患：带检测器（sanitizer）的版本更慢、更占内存，没能运行完。",
    "Warning: $1 input${1:s} could not be checked for stray indices and overflows: the build with sanitizers, which is slower and larger, did not run to its end.")
WORDING(
    MSG_ADDRESS_SPACE_LIMITED, "注意：这里限制了地址空间（ulimit -v），所以没有检查经由指针或 vector 的越界。",
    "Warning: address space is limited here (ulimit -v), so overruns through a pointer or a vector were not checked.")
WORDING(MSG_UNSET_UNCHECKED, "注意：没有检查变量是否赋了初值，这需要 GCC 12 或更新的编译器。",
        "Warning: unset variables were not checked, as that needs GCC 12 or later.")
WORDING(
    MSG_NEWER_STANDARD,
    "注意：程序要用 $1 才能编译，所以按 $1 评测。提交时请选 $1 或更新的标准；只支持 $2 的评测机会判编译错误。",
    "Warning: the program needs $1, so it was judged under it. Choose $1 or later when you submit; a judge that has only $2 will refuse it.")
WORDING(
    MSG_NEAR_LIMIT, "注意：有的输入第一次运行超出了限制，重新运行又没有。程序的用时或内存很接近限制。",
    "Warning: on some input one run passed a limit and its repeat did not. The program's time or memory is close to the limit.")
WORDING(MSG_CUT_SHORT, "注意：程序每次运行都很慢，所以只试了一部分输入。",
        "Warning: each run is slow, so only some of the usual inputs were tried.")
WORDING(
    MSG_PRINTS_MINUS_ZERO, "注意：程序有时把 0 输出成 -0.00 这样带负号的形式。qipan 不计较，但逐字比较的评测机会判错。",
    "Warning: the program sometimes prints a zero with a minus sign, as in -0.00. qipan accepts that, but a judge that compares letter by letter does not.")
WORDING(
    MSG_FAILS_WITH_CRLF,
    "注意：输入的每行以 \\r\\n（CRLF）结尾时，程序会出错，而评测机上常有这样的数据。不要假定行末只有一个字符，读整行之后要去掉末尾的 \\r。",
    "Warning: the program fails when the input's lines end with \\r\\n (CRLF), as a judge's data often does. Do not count on one character at a line's end, and drop the \\r from a line that you read whole.")
WORDING(
    MSG_UNDECLARED_FUNCTION,
    "注意：第 $1 行用了没有声明的函数（$2），洛谷用的 GCC 15 会因此判编译错误。库函数要 #include 头文件，并且必须是标准 C 里有的；自己的函数要写在调用之前。",
    "Warning: line $1 calls an undeclared function, which Luogu's GCC 15 refuses ($2). A library function needs its #include and must be standard C; your own must come before the call.")
WORDING(MSG_OLD_C, "注意：第 $1 行的写法在洛谷用的 GCC 15 上是编译错误（$2）。",
        "Warning: Luogu's GCC 15 refuses line $1 ($2).")
WORDING(
    MSG_CALLS_SYSTEM,
    "注意：程序里有 system 调用，如 system(\"pause\")。有的评测机会因此判运行错误（RE），提交前请删掉。",
    "Warning: the program has a call of system, as in system(\"pause\"). Some judges give RE for it, so remove it before you submit.")
WORDING(MSG_WINDOWS_FORMAT, "注意：程序里有 %I64d，这是 Windows 的写法；在 Linux 评测机上请用 %lld。",
        "Warning: the program has %I64d, which works only on Windows; a Linux judge needs %lld.")
WORDING(MSG_PRAGMA_OPTIMIZE, "注意：洛谷和 CCF 的比赛都不允许 #pragma GCC optimize，提交前请删掉。",
        "Warning: Luogu and CCF's contests refuse #pragma GCC optimize, so remove it before you submit.")
WORDING(MSG_LONG_SOURCE, "注意：源文件超过了 100 KB，CCF 的比赛不收。",
        "Warning: the source is over 100 KB, which CCF's contests refuse.")
WORDING(MSG_ONLY_TESTS_IN_BROWSER, "", "")
WORDING(MSG_NOT_UTF8_IN_BROWSER, "", "")
WORDING(MSG_ARRAY, "数组 $1", "The array $1")
WORDING(MSG_ARRAY_ON_LINE, "第 $2 行的数组 $1", "The array $1 on line $2")
WORDING(MSG_ARRAY_TAKES, "$1要占 $2，而内存限制是 $3 MB。", "$1 takes $2, and the memory limit is $3 MB.")
WORDING(MSG_ARRAYS_TAKE, "$1要占 $2，所有全局数组共占 $4，而内存限制是 $3 MB。",
        "$1 takes $2, all the global arrays together take $4, and the memory limit is $3 MB.")
WORDING(MSG_DECLARED_TOO_MUCH, "注意：$1有的评测机按声明的大小而不是实际用量计算内存，会判内存超限（MLE）。",
        "Warning: a judge that counts declared arrays, and not just the memory in use, gives MLE. $1")
WORDING(MSG_HARMLESS_OVERFLOW, "注意：有一处溢出，不过没有影响试过的任何一个输出。$1",
        "Warning: there is an overflow, though it changed no output that was tried. $1")
WORDING(
    MSG_UNUSED_CHECKER,
    "$1 看起来是检查器（checker），但没有被使用，所以只有与标准程序相同的输出才算对。要使用它，请把源程序命名为 checker.cpp，放在标准程序旁边，并让它按输入、输出、答案（INPUT OUTPUT ANSWER）的顺序取参数；HUSTOJ 的 spj 把后两个反了过来。",
    "$1 looks like a checker, but is not used, so only the right program's own output passes. To use it, put its source beside the right program as checker.cpp, and make it take INPUT OUTPUT ANSWER; a HUSTOJ spj has the last two the other way round.")
WORDING(MSG_UNUSED_CHECKER_IN_BROWSER,
        "$1 看起来是这道题的检查器（checker），但没有被使用，所以只有与答案相同的输出才算对。请告诉老师。",
        "$1 looks like this problem's checker, but is not used, so only the answer itself passes. Tell your coach.")
WORDING(
    MSG_FAR_FROM_LIMIT, "注意：试过的输入里 $1 最大只有 $2，而它的上限写的是 $3。只在大数据上出现的错误可能没查出来。",
    "Warning: no input tried had $1 above $2, though its limit is $3. A fault that needs a large input may have been missed.")
WORDING(
    MSG_LENGTH_FAR_FROM_LIMIT,
    "注意：试过的输入里 $1 最长只有 $2 个字符，而上限写的是 $3 个。只在大数据上出现的错误可能没查出来。",
    "Warning: no input tried had $1 longer than $2, though its limit is $3. A fault that needs a large input may have been missed.")
WORDING(
    MSG_LINES_NOT_REACHED,
    "没有一组输入执行到 $1 第 ${3:list} 行的某条语句。如果它是用得上的，请加一个能走到那里的测试点。",
    "No input reaches a statement on line${2:s} ${3:list} of $1. If that code is needed, add a test that reaches it.")
WORDING(
    MSG_MUCH_DROPPED, "生成的输入有 $1% 被舍弃了。能写进 problem.txt 的保证（如树、连通图、合法括号序列），请写进去。",
    "$1% of the inputs that were made were dropped. Where problem.txt can state the guarantee, as with a tree or balanced brackets, state it there.")
WORDING(
    MSG_NO_RIGHT_PROGRAM,
    "这道题只按现成的测试点评测。把一份能通过的程序存为题目文件夹里的 std.cpp，qipan 就能把出错的输入变小。",
    "This problem has only its tests. With an accepted program in its folder as std.cpp, qipan could make a failing input smaller.")
WORDING(MSG_NO_RIGHT_PROGRAM_IN_BROWSER, "", "")
WORDING(
    MSG_ONLY_A_DRAFT,
    "problem.txt 还是草稿，所以只按现成的测试点评测。用 qipan verify 核对以后删掉“草稿”那一行，qipan 就能再试几千组输入。",
    "problem.txt is a draft, so only the problem's own tests decide. Check it with qipan verify and delete its line \"draft: yes\", and qipan will try thousands more.")
WORDING(MSG_ONLY_A_DRAFT_IN_BROWSER, "", "")
WORDING(
    MSG_INPUT_UNCHECKED, "qipan 没法判断你的输入合不合题意。如果不合，上面的结果和答案都不作数。",
    "qipan cannot tell whether the problem allows your input. If it does not, the verdict and the answer mean nothing.")
WORDING(MSG_ONLY_SAMPLES, "注意：这道题只有样例，没有别的测试点，所以通过了也不说明程序是对的。",
        "Warning: this problem has no tests but its samples, so passing them says little.")

/* What happened in a run, and what to do about it. */
WORDING(MSG_TEXT, "$1", "$1")
WORDING(MSG_SENTENCE, "$1", "${1:capital}")
WORDING(MSG_AT_LINE, "第 $1 行：$2", "Line $1: $2")
WORDING(MSG_RIGHT_ON_OWN_INPUT, "你的这一组输入答对了。", "Right on your one input.")
WORDING(MSG_RIGHT_ON_EVERY_INPUT, "数据范围内的每一组输入都答对了，共 $1 组。",
        "Right on every input within the limits: all $1.")
WORDING(MSG_RIGHT_ON_INPUTS_TRIED, "试过的 $1 组输入全部答对。", "Right on all $1 input${1:s} tried.")
WORDING(MSG_NO_STRAY_INDEX, "其中 $1 组还检查了越界这类隐患，没有发现。",
        "No stray index or the like showed on the $1 checked for them.")
WORDING(MSG_NO_HIDDEN_FAULT, "其中 $1 组还检查了越界、溢出这类隐患，没有发现。",
        "No stray index, overflow or the like showed on the $1 checked for them.")
WORDING(MSG_RIGHT_WITHIN_WIDER, "按更大的$1也试了 $2 组，全部答对。",
        "Also right on $2 inputs within $1, which are wider.")
WORDING(MSG_FAILS_WITHIN_WIDER, "但是按$1，会得到 $2 ${2:verdict}。", "But with $1 it would get $2 ${2:verdict}.")
WORDING(MSG_CHOOSE_EDITION, "要提交到那里的话，请加 --edition $1 来检查。",
        "If you submit there, check with --edition $1.")
WORDING(MSG_CHOOSE_EDITION_IN_BROWSER, "", "")
WORDING(MSG_HINT, "提示：$1", "Hint: $1")
WORDING(MSG_STATUS_NOT_0, "程序的退出状态是 $1，评测机要求是 0。",
        "The program ended with status $1, but a judge wants 0.")
WORDING(MSG_MAIN_NOT_0, "程序的退出状态是 $1，评测机要求是 0。main 最后是 return 0 吗？",
        "The program ended with status $1, but a judge wants 0. Does main return 0?")
WORDING(
    MSG_SEGMENTATION_FAULT,
    "程序访问了不属于它的内存，崩溃了（段错误）。可能的原因：数组下标越界，函数里的数组太大，或者递归停不下来。",
    "The program crashed (segmentation fault). Possible causes: an index outside an array, too large an array inside a function, or recursion that never ends.")
WORDING(MSG_ARITHMETIC_ERROR, "程序崩溃了（算术错误）。可能的原因：除以 0，或者对 0 取余。",
        "The program crashed (arithmetic error). Possible cause: dividing by 0, or a remainder by 0.")
WORDING(MSG_ABORTED, "程序中止了（abort）。可能的原因：assert 失败、未捕获的异常，或者写坏了内存。",
        "The program aborted. Possible causes: a failed assert, an uncaught exception, or damaged memory.")
WORDING(MSG_ENDED_BY_SIGNAL, "程序被信号 $1 终止了。", "The program was ended by signal $1.")
WORDING(MSG_ASLEEP, "程序一直在等待，而不是在计算。可能的原因：调用了 sleep，或者在等更多输入。",
        "The program waited instead of computing. Possible causes: a sleep, or waiting for more input.")
WORDING(MSG_TOO_SLOW, "运行超过了 $1 秒。", "It ran for more than $1 s.")
WORDING(MSG_TOO_SLOW_UNEXPLAINED, "运行超过了 $1 秒：要么是死循环，要么是方法太慢。",
        "It ran for more than $1 s: there is an endless loop, or the method is too slow.")
WORDING(MSG_TOO_GREEDY, "内存超过了 $1 MB。", "It used more than $1 MB.")
WORDING(MSG_TOO_GREEDY_UNEXPLAINED, "内存超过了 $1 MB。可能的原因：数组或队列太大，或者递归停不下来。",
        "It used more than $1 MB. Possible causes: too large an array or queue, or recursion that never ends.")
WORDING(MSG_CRASHED_AFTER_ANSWER, "答案已经输出对了，但程序随后崩溃了，评测机不会给分。",
        "It printed the right answer but then crashed, so a judge gives no marks.")
WORDING(MSG_TOO_MUCH_OUTPUT, "输出远远多于答案。可能的原因：输出写在了死循环里，或者留着调试输出。",
        "It printed far more than the answer. Possible causes: printing in an endless loop, or debug output.")
WORDING(MSG_RIGHT_BY_LUCK, "答案这次是对的，但只是碰巧：换一台机器或换一个编译器就可能出错。",
        "The answer is right here, but by luck: another machine or compiler may get it wrong.")
WORDING(MSG_ONE_INPUT_IN_BROWSER, "只凭一组输入找不出原因；提交以后 qipan 会接着找。",
        "One input cannot show the cause; hand it in, and qipan will look.")
WORDING(MSG_NO_SEARCH_IN_BROWSER, "程序在下面这组输入上答错了。", "It gets the input below wrong.")
WORDING(MSG_ONE_INPUT, "只凭一组输入找不出原因；去掉 --input 再检查一次。",
        "One input cannot show the cause; check again without --input.")
WORDING(MSG_NO_SEARCH, "去掉 --quick 再检查一次，qipan 会接着找原因。",
        "Check again without --quick, and qipan will look for the cause.")
WORDING(
    MSG_NO_CAUSE_FOUND,
    "qipan 没有找到原因。请用下面的输入手算一遍，再让程序把每一步的结果打印出来，看它从哪一步开始和你算的不同。",
    "qipan did not find the cause. Work the input below through by hand, make your program print each step, and see where the two part.")
WORDING(MSG_OTHER_VERDICT, "换一些输入，同一个错误还会造成“${1:verdict}”。",
        "On other inputs the same fault gives \"${1:verdict}\".")
WORDING(
    MSG_SEVERAL_ANSWERS, "这道题的正确答案可能不止一种，上面是其中一种；检查器（checker）没有接受程序的输出。",
    "This problem may have several right answers, and the one above is one of them. Its checker did not accept the output.")
WORDING(MSG_MISTAKE, "错误：$1。", "Mistake: $1.")
WORDING(MSG_MISTAKE_WITH_CAUSE, "错误：$1。$2", "Mistake: $1. $2")
WORDING(MSG_ARRAYS_TOO_GREEDY, "内存超过了限制。$1", "It needs too much memory. $1")
WORDING(MSG_ANOTHER_PROBLEM, "另一个问题（不一定是这次出错的原因）：$1",
        "Another problem, which may not be the cause of this failure: $1")
WORDING(MSG_CHECKER_SAYS, "检查器说：$1", "The checker says: $1")
WORDING(MSG_FIRST_DIFFERENCE, "第一处不同在第 $1 行第 $2 项：$3", "The first difference is on line $1, value $2: $3")
WORDING(MSG_FIRST_DIFFERENCE_IN_WORD, "第一处不同在第 $1 行第 $2 项的第 $4 个字符：$3",
        "The first difference is on line $1, value $2, character $4: $3")
WORDING(MSG_SHOULD_BE, "应是 $1，却是 $2。", "it should be $1, not $2.")
WORDING(MSG_FAILS_SAMPLE, "样例也没有通过。", "It fails the sample too.")
WORDING(MSG_YOUR_INPUT, "你的输入", "Your input")
WORDING(MSG_A_FAILING_INPUT, "出错的输入", "A failing input")
WORDING(MSG_SHORTEST_TEST, "最短的出错测试点", "The shortest failing test")
WORDING(MSG_SMALLEST_INPUT, "最小的出错输入", "The smallest failing input")
WORDING(MSG_SMALLEST_INPUT_FOUND, "找到的最小出错输入", "The smallest failing input found")
WORDING(MSG_OUTPUT_HAS_ENDED, "应是 $1，但输出已经结束了。", "it should be $1, but the output has ended.")
WORDING(MSG_WHICH_TEST, "这是第 $1 个测试点。", "This is test $1.")
WORDING(MSG_CHECKER_ALONE, "这个测试点没有可供对照的答案；检查器（checker）没有接受程序的输出。",
        "This test has no answer to compare with. Its checker did not accept the output.")
WORDING(MSG_GUESSED_INPUT, "更小的出错输入（靠猜测得到）", "A smaller failing input, which rests on a guess")
WORDING(
    MSG_RESTS_ON_A_GUESS,
    "这组小的输入是从真正的测试点删减来的。输入格式只是 qipan 的猜测（草稿），所以它可能不符合题意。",
    "This small input was cut down from the real test. It rests on a guess at the input's rules (a draft), so the problem may not allow it.")
WORDING(MSG_SAMPLE, "样例 $1", "Sample $1")
WORDING(
    MSG_TEST_WITHHELD, "这道题只有固定的测试点，样例以外最多给你看两个，所以这个出错的测试点不显示。",
    "This problem has only fixed tests, and you are shown at most two beside the samples. So this failing test is not shown.")
WORDING(MSG_ONLY_VERDICT, "这次作业只显示评测结果。请自己想一些输入来试。",
        "This assignment shows only the verdict. Think of some inputs to try.")
WORDING(MSG_INPUT_REFUSED, "输入的第 $1 行：$2。", "Line $1 of the input: $2.")
WORDING(MSG_INPUT_WITHOUT_ANSWER, "qipan 得不出这组输入的正确答案。它可能不符合题目的保证。",
        "qipan has no right answer for that input. It may break a guarantee of the problem.")

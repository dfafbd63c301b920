/* Where a wrong value came from, and what a trace leaves out. */
WORDING(MSG_NAME, "`$1`", "`$1`")
WORDING(MSG_READING, "`$1`（值为 $2）", "`$1` ($2)")
WORDING(MSG_UNSET_READING, "`$1`（没有值）", "`$1` (unset)")
WORDING(MSG_GARBAGE, "一个不确定的值", "garbage")
WORDING(MSG_COMMA, "$1、$2", "$1, $2")
WORDING(MSG_AND, "$1、$2", "$1 and $2")
WORDING(MSG_AND_SO_ON, "$1……$2", "$1 ... $2")
WORDING(MSG_AND_MORE, "$1 等", "$1 and more")
WORDING(MSG_PRINTS_VARIABLE, "第 $1 行输出的 $2 是 `$3`。", "The $2 that line $1 prints is `$3`.")
WORDING(MSG_PRINTS_FROM, "第 $1 行输出的 $2 来自 $3。", "The $2 that line $1 prints comes from $3.")
WORDING(MSG_PRINTS_FIXED, "输出里的 $2 是第 $1 行直接写出的文字。", "Line $1 prints $2 as fixed text.")
WORDING(MSG_PRINTS_UNKNOWN, "第 $1 行输出了 $2；没能查出它是怎么算出来的。",
        "Line $1 prints $2; where that came from is unknown.")
WORDING(MSG_PRINTS_UNSET, "第 $1 行输出了 `$2`，而它从来没有被赋过值。",
        "Line $1 prints `$2`, which was never written.")
WORDING(MSG_READS_UNWRITTEN, "第 $1 行用到了 `$2`，而它从来没有被赋过值。",
        "Line $1 reads `$2`, which was never written.")
WORDING(MSG_ORIGIN_SET, "第 $1 行把 `$2` 设成了 $3。", "Line $1 set `$2` to $3.")
WORDING(MSG_ORIGIN_TOOK, "`$2` 的这个值是第 $1 行从 $4 取来的。", "Line $1 took `$2` from $4.")
WORDING(MSG_ORIGIN_WORKED_OUT, "第 $1 行用 $4算出 `$2` = $3。", "Line $1 worked out `$2` = $3 from $4.")
WORDING(MSG_ORIGIN_PASSED, "第 $1 行调用时传给 `$2` 的是 $3。", "The call on line $1 gave `$2` the value $3.")
WORDING(MSG_ORIGIN_PASSED_FROM, "第 $1 行的调用用 $4算出参数 `$2` = $3。",
        "The call on line $1 gave the parameter `$2` the value $3, from the caller's $4.")
WORDING(MSG_ORIGIN_RETURNED, "`$2` 在第 $1 行返回了 $3。", "`$2` returned $3 on line $1.")
WORDING(MSG_ORIGIN_RETURNED_FROM, "`$2` 在第 $1 行返回了 $3，来自 $4。", "`$2` returned $3 on line $1, from $4.")
WORDING(MSG_ORIGIN_COUNTS, "第 $1 行接连把 `$2` 改了 $3 次，依次是 $4。",
        "Line $1 changed `$2` $3 times running: to $4.")
WORDING(MSG_ORIGIN_OCCASIONS, "这几次依次用到了 $1。", "Those changes used $1, in that order.")
WORDING(MSG_ORIGIN_OVERWROTE, "第 $1 行覆盖了第 $3 行放进 `$4` 的 $2。",
        "Line $1 overwrote the $2 that line $3 had put in `$4`.")
WORDING(MSG_ORIGIN_AFTER_TEST, "就在这之前，第 $1 行的条件用到了 $2。",
        "Just before, the condition on line $1 looked at $2.")
WORDING(MSG_ORIGIN_READ, "`$2` 是第 $1 行读入的。", "Line $1 read `$2` from the input.")
WORDING(MSG_ORIGIN_UNTOUCHED, "`$1` 那时还是初值 $2，没有哪一行给它赋过值。",
        "`$1` still had its starting value, $2: no line had written to it.")
WORDING(MSG_ORIGIN_STARTED, "第 $1 行把 `$2` 设成了 $3，之后它一直没有变。",
        "Line $1 set `$2` to $3, and no later line changed it.")
WORDING(MSG_ORIGIN_NEVER_WRITTEN, "`$1` 从来没有被赋过值。", "`$1` was never written.")
WORDING(MSG_ORIGIN_IN_LIBRARY, "`$2` 最后一次是第 $1 行的库函数写的，再往前的来历追查不到。",
        "A library function on line $1 was the last to write `$2`; what came before that is unknown.")
WORDING(MSG_ORIGIN_COUNTS_LATELY, "`$2` 最后 $3 次变化都在第 $1 行，依次是 $4；更早的变化没有记录。",
        "The last $3 changes of `$2` were on line $1: to $4. Earlier ones were not recorded.")
WORDING(MSG_ORIGIN_DECLARED_ANEW, "`$1` 每一轮都会重新声明，而这一轮还没有给它赋值。",
        "`$1` is declared anew in each round, and was not written in this one.")
WORDING(MSG_READS_RENEWED, "第 $1 行用到了 `$2`。它每一轮都会重新声明，而这一轮还没有给它赋值。",
        "Line $1 reads `$2`, which is declared anew in each round and was not written in this one.")
WORDING(MSG_ORIGIN_HALF_READ, "第 $1 行读入时只填了 `$2` 的一部分，其余部分没有值。",
        "Line $1 read into only a part of `$2`, and left the rest of it unset.")
WORDING(MSG_ORIGIN_NO_FURTHER, "这个值再往前的来历追查不到。", "Where that value came from is unknown.")
WORDING(MSG_ORIGIN_UNKNOWN, "`$1` 的来历追查不到。", "Where `$1` came from is unknown.")

WORDING(MSG_NO_TRACE, "没能如实记录下这次运行，所以无法单步查看。",
        "This run could not be recorded faithfully, so its steps are not shown.")
WORDING(
    MSG_TRACE_WITHOUT_VARIABLES,
    "这里只有执行的行、输入和输出。要看变量，需要 x86-64 处理器，并且程序里没有内嵌汇编和 optimize 属性。",
    "Only the lines, the input and the output are shown. Variables need an x86-64 processor, and a program with no inline assembly or optimize attribute.")
WORDING(MSG_TRACE_STOPS_AT_UNSET, "记录到第 $1 行为止：它用到了没有赋值的变量，之后怎么运行就说不准了。",
        "The trace stops on line $1, which reads an unset value. What follows depends on garbage.")
WORDING(MSG_TRACE_STOPS_AT_STRAY, "记录到第 $1 行为止：它的下标越界了，之后怎么运行就说不准了。",
        "The trace stops on line $1, where an index is outside its array. What follows depends on garbage.")
WORDING(MSG_TRACE_OF_ENDLESS_RUN, "程序没有在限制之内结束，这里是它的前 $1 步。",
        "The program did not end within the limits. These are its first $1 steps.")
WORDING(MSG_TRACE_OF_START, "这次运行太长，这里只有前 $1 步。",
        "The run is too long to keep. These are its first $1 steps.")
WORDING(MSG_TRACE_OF_START_OF_CRASH, "程序运行了很久才出错结束，这里只有前 $1 步。",
        "The run is long, and ends with an error. These are its first $1 steps.")
WORDING(MSG_TRACE_WITH_GAP, "这次运行太长，只保留了开头和结尾，中间省略了 $1 步。",
        "The run is long, so its start and its end are kept, and $1 steps between them are left out.")
WORDING(MSG_TRACE_ENDS_IN_ERROR, "程序在第 $1 行出错结束。", "The run ends with an error on line $1.")
WORDING(MSG_TRACE_READS_UNSET, "第 $1 行用到了没有赋值的变量，所以换一次运行，之后的步骤可能不一样。",
        "Line $1 reads an unset value, so the steps after it may differ from run to run.")

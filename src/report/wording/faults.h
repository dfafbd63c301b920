/* Faults that a tool has seen, slow lines and repairs. */
WORDING(MSG_FAULT_UNSET, "用到了一个没有赋初值的变量。", "a variable is used that was never set.")
WORDING(MSG_FAULT_NEGATIVE_SHIFT, "对负数做了左移。", "a negative number is shifted left.")
WORDING(MSG_FAULT_LIST_INDEX, "下标超出了列表或字符串的范围（$1）。", "an index is outside its list or string ($1).")
WORDING(MSG_FAULT_RECURSION, "递归太深了，Python 默认只允许约 1000 层（$1）。",
        "the recursion is too deep; Python allows about 1,000 levels unless it is told more ($1).")
WORDING(MSG_FAULT_ZERO_DIVISION, "除以了 0（$1）。", "a division by zero ($1).")
WORDING(MSG_FAULT_INPUT_ENDED, "输入已经读完了，程序还要再读一行（$1）。",
        "the program asks for another line after the input has ended ($1).")
WORDING(MSG_FAULT_NOT_AN_INTEGER, "int() 拿到的不是一个整数；一行里有几个数时，要先 split()（$1）。",
        "int() got something that is not one number; a line of several needs split() first ($1).")
WORDING(MSG_FAULT_UNPACKING, "等号左边的变量个数和右边的值的个数不一样（$1）。",
        "the names on the left are not as many as the values on the right ($1).")
WORDING(MSG_FAULT_TOO_MANY_DIGITS, "Python 默认不转换 4300 位以上的整数（$1）。",
        "Python does not convert numbers of over 4,300 digits unless it is told to ($1).")
WORDING(MSG_FAULT_UNKNOWN_NAME, "用到了一个还没有定义的名字（$1）。", "a name is used that has not been defined ($1).")
WORDING(MSG_FAULT_UNBOUND_LOCAL, "函数里的变量还没赋值就用了；要改全局变量，得先写 global（$1）。",
        "a function uses its variable before setting it; to change a global one it needs `global` ($1).")
WORDING(MSG_FAULT_MISSING_KEY, "字典里没有这个键（$1）。", "the dictionary has no such key ($1).")
WORDING(MSG_FAULT_WRONG_TYPE, "这个值的类型不能这样用（$1）。", "a value of this type cannot be used in this way ($1).")
WORDING(MSG_FAULT_BAD_BOOL, "bool 变量里存的不是 0 或 1。", "a bool holds something other than 0 or 1.")
WORDING(MSG_FAULT_WILD_ADDRESS, "访问了不属于程序的内存，多半是下标远远超出了数组。",
        "memory that is not the program's is used, as when an index is far outside its array.")
WORDING(MSG_FAULT_ABORT, "程序在这里中止了。", "the program aborts here.")
WORDING(MSG_FAULT_DIVISION, "除以了 0。", "a division by zero.")
WORDING(MSG_FAULT_OUTSIDE_CONTAINER, "下标超出了容器的大小。", "an index is outside its container.")
WORDING(MSG_FAULT_EMPTY_CONTAINER, "容器是空的，却要取它的元素。", "an element is taken from an empty container.")
WORDING(MSG_FAULT_OUTSIDE_HEAP, "读写到了 vector、string 或 new 出来的数组的范围之外。",
        "an index is outside a vector, a string or an array made with new.")
WORDING(MSG_FAULT_OUTSIDE_ARRAY, "读写到了数组的范围之外。", "memory outside an array is used.")
WORDING(MSG_FAULT_FREED_MEMORY, "用到的内存已经释放了，比如已经删掉的元素。",
        "memory is used after it was given back, such as an element that was removed.")
WORDING(MSG_FAULT_OVERLAP, "复制的来源和去处有重叠。", "a copy's source and target overlap.")
WORDING(MSG_FAULT_NEGATIVE_SIZE, "长度是负数，或者范围的起点在终点之后。",
        "a length is negative, or a range starts after its end.")
WORDING(MSG_FAULT_OVERFLOW, "算出的数太大，它的类型装不下。", "a number is too large for its type.")
WORDING(MSG_FAULT_LONG_SHIFT, "移位的位数或被移的数超出了类型的范围。", "a shift goes outside what its type can hold.")
WORDING(MSG_FAULT_NO_RETURN, "这个函数应该返回一个值，却没有 return 就结束了。",
        "this function should return a value, but ends without a return.")
WORDING(MSG_FAULT_NULL_POINTER, "用到了空指针，或者访问了空的 vector。",
        "a null pointer is used, or an element of an empty vector.")
WORDING(MSG_INDEX_BELOW_ZERO, "数组的下标用到了 $1，最小只能是 0。", "an array's index reaches $1, but the first is 0.")
WORDING(MSG_INDEX_PAST_LAST, "数组的下标用到了 $1，最大只能是 $2。", "an array's index reaches $1, but the last is $2.")
WORDING(MSG_INDEX_PAST_END, "数组的下标用到了 $1，超出了数组的大小。",
        "an array's index reaches $1, which is past its end.")
WORDING(MSG_OVERFLOW_128, "算出的数连 __int128 也装不下（最大约 1.7×10^38）。",
        "a number does not fit even in an __int128, which ends at about 1.7*10^38.")
WORDING(MSG_OVERFLOW_64, "$1 的结果连 long long 也装不下（最大约 9.2×10^18）。",
        "$1 does not fit even in a long long, which ends at about 9.2*10^18.")
WORDING(MSG_OVERFLOW_32, "$1 的结果 int 装不下（int 最大约 21 亿）。",
        "$1 does not fit in an int, which ends at about 2.1 billion.")
WORDING(MSG_READS_UNSET, "第 $1 行读了 $2 的值，而它这时还没有赋过值。", "Line $1 reads $2 before it is set.")
WORDING(MSG_FAULT_OTHER, "程序在这里出错了（$1）。", "the program goes wrong here ($1).")
WORDING(MSG_ASSIGNMENT_AS_TEST, "条件里的 = 是赋值；如果想比较是否相等，要用 ==。",
        "the = in this condition assigns; if you meant to compare, write ==.")
WORDING(MSG_CHAINED_COMPARISON, "a < b < c 这样连着比较，和数学里的意思不一样；要写成 a < b && b < c。",
        "a chain such as a < b < c does not mean what it does in maths; write a < b && b < c.")
WORDING(MSG_CONSTANT_COMPARISON, "这个比较的结果永远不变：它比较的是另一个比较的真假。",
        "this comparison always comes out the same, as it compares the truth of another one.")
WORDING(MSG_SELF_COMPARISON, "这里把一个值和它自己比较。", "a value is compared with itself.")
WORDING(MSG_BIT_PRECEDENCE, "比较比 &、|、^ 先算，位运算要加括号。",
        "a comparison is worked out before &, | and ^, so those need brackets.")
WORDING(MSG_EMPTY_BODY, "if 或 else 后面紧跟着分号，所以它什么也不管。",
        "a semicolon comes right after the if or else, so it controls nothing.")
WORDING(MSG_UNSET_WARNING, "用到了一个没有赋初值的变量。", "a variable is used that was never set.")
WORDING(MSG_CONSTANT_TOO_LARGE, "这个常数太大，它的类型装不下。", "this constant is too large for its type.")
WORDING(MSG_CONSTANT_OVERFLOW, "这个式子的结果 int 装不下。", "the result of this expression does not fit in an int.")
WORDING(MSG_LONG_CHARACTER, "单引号里只能有一个字符；字符串要用双引号。",
        "single quotes hold just one character; a string needs double quotes.")
WORDING(MSG_NO_EFFECT, "这里有一个式子算完就丢掉了，没有任何作用。",
        "an expression here is worked out and then thrown away.")
WORDING(MSG_MISLEADING_INDENT, "没有花括号，它只管后面的一条语句，而缩进看起来不止一条。",
        "with no braces it controls only one statement, though the indent suggests more.")
WORDING(MSG_NO_RETURN, "这个函数应该返回一个值，却没有 return。",
        "this function should return a value, but has no return.")
WORDING(MSG_SCANF_LACKS_ADDRESS, "scanf 里的变量前面少了 &。", "a variable in scanf lacks its &.")
WORDING(MSG_FORMAT_GETS_ADDRESS, "$1 要的是一个值，给它的却是字符串或地址。",
        "$1 is for a value, but it is given a string or an address.")
WORDING(MSG_FORMAT_OF_OTHER_TYPE, "$1 是给 $2 用的，这里的类型却是 $3。",
        "$1 is for the type $2, but here the type is $3.")
WORDING(MSG_NEVER_OPENS_INPUT, "程序没有打开 $1.in，所以读不到输入。",
        "The program never opens $1.in, so it gets no input.")
WORDING(MSG_NEVER_OPENS_OUTPUT, "程序没有打开 $1.out，所以 $1.out 是空的。",
        "The program never opens $1.out, so $1.out is empty.")
WORDING(MSG_FILE_NAMES_ARE_EXACT, "这道题要读 $1.in、写 $1.out。文件名要完全一致，不带文件夹。",
        "It must read $1.in and write $1.out, with exactly those names and no folder.")
WORDING(MSG_USE_STANDARD_STREAMS_IN_BROWSER, "这里用的是标准输入输出。请删掉 freopen 之类读写文件的语句。",
        "This judge uses standard input and output. Remove the freopen or the like.")
WORDING(
    MSG_USE_STANDARD_STREAMS,
    "这里用的是标准输入输出。请删掉 freopen 之类读写文件的语句；比赛要求用文件时，请加 --file-io 文件名。",
    "This judge uses standard input and output. Remove the freopen or the like; if your contest wants files, use --file-io NAME.")
WORDING(MSG_LINE_READS_FILE, "第 $2 行要读文件 $1，但评测时没有这个文件。",
        "Line $2 reads the file $1, which a judge does not have.")
WORDING(MSG_LINE_WRITES_FILE, "第 $2 行要写文件 $1，但评测机不看这个文件。",
        "Line $2 writes the file $1, which a judge does not look at.")
WORDING(MSG_READS_FILE, "程序要读文件 $1，但评测时没有这个文件。",
        "The program reads the file $1, which a judge does not have.")
WORDING(MSG_WRITES_FILE, "程序要写文件 $1，但评测机不看这个文件。",
        "The program writes the file $1, which a judge does not look at.")
WORDING(
    MSG_OUTPUT_FOLLOWS_JUNK, "qipan 试着给没赋初值的变量填上别的值，答案就变了。每个变量和数组都赋初值了吗？",
    "The output changes when qipan fills the variables that were never set with junk. Is every variable and array set before use?")
WORDING(
    MSG_NUMBER_PAST_INT, "这组输入里有一个 int 装不下的数。如果用 cin 把它读进 int，后面的变量就都读不到值了。",
    "This input has a number that does not fit in an int. If cin reads it into an int, no later variable is read at all.")
WORDING(MSG_FAILS_UNOPTIMISED, "不开优化（-O0）编译时，这组输入的答案就错了。",
        "Built without optimisation (-O0), it gets this input wrong.")
WORDING(MSG_FAILS_STATICALLY, "像有些评测机那样静态链接（-static）时，它在这组输入上就出错了。",
        "Linked statically (-static), as some judges do, it fails on this input.")
WORDING(MSG_COUNTS_ON_SMALLER_INPUTS, "输入较小时它执行的次数（只列输入的第一行）：",
        "The times that it runs on smaller inputs, by their first line:")
WORDING(MSG_TIMES_ON_SMALLER_INPUTS, "输入较小时的用时（只列输入的第一行）：",
        "The time on smaller inputs, by their first line:")
WORDING(MSG_COUNT_ON_INPUT, "  $1：${2:count}次", "  $1: ${2:count}")
WORDING(MSG_TIME_ON_INPUT, "  $1：$2 秒", "  $1: $2 s")
WORDING(MSG_SLOW_LOOP, "时间主要花在第 $1 行，以及它所在的循环里。", "The time goes to line $1 and the loop around it.")
WORDING(MSG_GREEDY_LINE, "内存用完时，第 $1 行已经执行了 ${2:count}次。",
        "By the time that memory runs out, line $1 has run ${2:count} times.")
WORDING(MSG_SLOW_LINE, "时间主要花在第 $1 行：这组输入上，它执行了 ${2:count}次。",
        "The time goes to line $1: on this input it runs ${2:count} times.")
WORDING(MSG_ENDLESS_LINE, "时间主要花在第 $1 行：这组输入上，它执行了 ${2:count}次还没结束。",
        "The time goes to line $1: on this input it has run ${2:count} times, and is not done yet.")
WORDING(
    MSG_REPEATED_CALLS, "第 $1 行的函数被调用了 ${2:count}次，而不同的参数只有 $3 种：同样的调用一遍又一遍地重复。",
    "The function on line $1 is called ${2:count} times, but with only $3 different set${3:s} of arguments: the same calls are made again and again.")
WORDING(
    MSG_REPEATED_ENTRIES, "第 $1 行往队列里放了 ${2:count}次，而不同的内容只有 $3 种：同一个东西一遍又一遍地入队。",
    "Line $1 adds to the queue ${2:count} times, but only $3 of the entries differ: the same ones enter again and again.")
WORDING(MSG_OTHER_REPAIR, "不改那里，改第 ${1:list} 行的一处，也能全对。",
        "A small change on line ${1:list} instead would also make it pass.")
WORDING(MSG_ONE_REPAIR, "只要在第 ${1:list} 行做一处小改动，试过的 $2 组输入就全对了。",
        "One small change on line ${1:list} makes it pass all $2 inputs.")
WORDING(MSG_TWO_REPAIRS, "只要在第 ${1:list} 行做两处小改动，试过的 $2 组输入就全对了。",
        "Two small changes on line ${1:list} make it pass all $2 inputs.")
WORDING(MSG_REPAIRS_ON_LINES, "只要在第 ${1:list} 行各做一处小改动，试过的 $2 组输入就全对了。",
        "A small change on each of lines ${1:list} makes it pass all $2 inputs.")
WORDING(MSG_SEVERAL_REPAIRS, "只要在第 ${1:list} 行做几处小改动，试过的 $2 组输入就全对了。",
        "A few small changes, on line${1:s} ${1:list}, make it pass all $2 inputs.")
WORDING(MSG_PARTIAL_REPAIR, "在第 $1 行做一处小改动，下面这组输入就对了，原来对的输入也不会变错。",
        "One small change on line $1 mends the failure below, and spoils no input that passed.")
WORDING(MSG_FAULT_IS_LEFT, "改完以后还剩一个错误。$1", "A second bug is then left. $1")
WORDING(MSG_FAILURE_IS_LEFT, "改完以后还剩别的错误，比如这组输入仍然不对：$1",
        "A second bug is then left, as it still fails on this input: $1")
WORDING(MSG_SEARCH_CUT_SHORT, "程序比较长或者比较慢，qipan 没能试完所有的小改动。",
        "The program is too long or too slow for qipan to try every small change.")
WORDING(MSG_EMPTY_LOOP, "循环的括号后面紧跟着分号，所以循环体是空的，后面的语句只执行一次。",
        "a semicolon comes right after the loop's brackets, so the loop is empty, and what follows runs only once.")
WORDING(MSG_SHADOWED_NAME, "这里又定义了一个 $1，它挡住了第 $2 行的 $1。这两个是不同的变量。",
        "this declares a new $1, which hides the $1 of line $2. They are two different variables.")
WORDING(MSG_FLUSHES_INPUT,
        "fflush(stdin) 只在 Windows 上会清掉输入，在评测机上不会。要跳过行末的换行，请用 getchar()。",
        "fflush(stdin) clears the input only on Windows, and not on a judge. To skip the end of a line, use getchar().")
WORDING(
    MSG_MIXED_STREAMS, "关掉同步以后，cin、cout 就不能和 scanf、printf 混用了。请只用其中一套，或者删掉这一句。",
    "once this turns syncing off, cin and cout cannot be mixed with scanf and printf. Use only one kind, or delete this statement.")
WORDING(
    MSG_LONG_COMMENT,
    "这条注释的最后一个字节是反斜杠（有些 GBK 汉字就是这样），所以下一行也成了注释。请在注释末尾加一个句号。",
    "this comment ends with a backslash, as some GBK characters do, so the next line is a comment too. Put a full stop after it.")
WORDING(MSG_VOID_MAIN_RUNS, "void main 结束时的返回值是不确定的，评测机会当作运行错误。请写 int main。",
        "void main ends with any status, which a judge takes for a crash. Write int main.")
WORDING(MSG_NEVER_CALLED, "函数 $1 从来没有运行过。要让它运行，得调用它：$1(...)。",
        "the function $1 never runs. To run it, call it: $1(...).")
WORDING(MSG_STUCK_LOOP, "这个循环的条件要看 $1，可是循环里没有任何语句改变条件里的变量，所以一旦进去就出不来。",
        "this loop's test reads $1, but nothing in the loop changes what it tests. Once it starts, it never ends.")
WORDING(MSG_LOOP_WITHOUT_EXIT, "这个循环的条件永远成立，里面又没有 break 或 return，所以永远不会结束。",
        "this loop's test is always true, and it has no break or return, so it never ends.")
WORDING(
    MSG_DEEP_RECURSION, "第 $1 行的函数已经递归了 ${2:count}层，还没有返回。请检查递归的结束条件。",
    "The function on line $1 has called itself ${2:count} levels deep, and has not come back. Look at when it is meant to stop.")
WORDING(MSG_ENDLESS_RECURSION, "这么小的输入，递归却超过了 Python 的层数限制。请检查递归的结束条件。",
        "even on this small input, the recursion goes deeper than Python allows. Look at when it is meant to stop.")
WORDING(MSG_MAY_FIT_BY_LUCK, "出错的测试点很少，这个改动也可能只是碰巧通过。",
        "Few of the tests fail, so that change may only fit them by luck.")

/* Patterns in wrong outputs. */
WORDING(MSG_ANSWERS_EXCHANGED, "比较了 $1 组出错的输入：输出都恰好是把 $2 和 $3 对调以后的答案。",
        "On all $1 failing inputs compared, it prints the answer that would be right with $2 and $3 exchanged.")
WORDING(MSG_PRINTS_FIELD, "比较了 $1 组出错的输入：输出的都恰好是 $2 本身。",
        "On all $1 failing inputs compared, it prints $2 itself.")
WORDING(MSG_OFF_BY_FIELD, "比较了 $1 组出错的输入：输出和答案都恰好相差 $2。",
        "On all $1 failing inputs compared, the output is off by exactly $2.")
WORDING(MSG_ANSWERS_ONE_LESS, "比较了 $1 组出错的输入：输出都恰好是 $2 减 1 时的答案。",
        "On all $1 failing inputs compared, it prints the answer that would be right if $2 were 1 less.")
WORDING(MSG_ANSWERS_ONE_MORE, "比较了 $1 组出错的输入：输出都恰好是 $2 加 1 时的答案。",
        "On all $1 failing inputs compared, it prints the answer that would be right if $2 were 1 more.")
WORDING(MSG_IGNORES_FIELD, "在出错的输入里只改 $1，试了 $2 次：答案变了，输出却一次也没变。",
        "Changing only $1 in a failing input changed the answer $2 times, but never the output.")
WORDING(
    MSG_ROUNDS_HALF,
    "错在舍入：真正的值恰好是一半，比如 $1，答案把它舍入成 $2，程序却舍入成 $3。round() 和 printf 处理恰好一半的方式不一样。",
    "It rounds an exact half the other way: $1 becomes $2 in the answer, but $3 in the output. round() and printf treat an exact half differently.")
WORDING(
    MSG_OFF_BY_2_TO_32, "试到的这类错误里，输出和答案都恰好相差 2^32 的整数倍：数太大、类型装不下时就是这样。",
    "In every such failure seen, the output differs from the answer by a multiple of 2^32, as happens when a number is too large for its type.")
WORDING(MSG_OFF_BY_MULTIPLE, "试到的这类错误里，输出和答案都恰好相差 $1 的整数倍。",
        "In every such failure seen, the output differs from the answer by a multiple of $1.")
WORDING(MSG_TOO_LARGE_BY, "试到的这类错误里，输出都恰好比答案大 $1。",
        "In every such failure seen, the output is too large by exactly $1.")
WORDING(MSG_TOO_SMALL_BY, "试到的这类错误里，输出都恰好比答案小 $1。",
        "In every such failure seen, the output is too small by exactly $1.")
WORDING(MSG_SAME_WRONG_NUMBER, "试到的这类错误里，程序都在该输出别的数的地方输出了 $1。",
        "In every such failure seen, the wrong number is $1.")
WORDING(MSG_WRONG_SIGN, "试到的这类错误里，都只是正负号反了。", "In every such failure seen, only the sign is wrong.")
WORDING(MSG_TIMES_THE_ANSWER, "试到的这类错误里，输出都恰好是答案的 $1 倍。",
        "In every such failure seen, the output is exactly $1 times the answer.")
WORDING(MSG_HALF_THE_ANSWER, "试到的这类错误里，输出都是答案的一半。",
        "In every such failure seen, the output is half the answer.")
WORDING(
    MSG_LAST_DIGITS_WRONG,
    "试到的这类错误里，前面几位都对，只有最后几位不对。用 float、double 或 pow 算大整数时就会这样。",
    "In every such failure seen, the first digits are right and only the last are wrong, as happens when large whole numbers go through float, double or pow.")
WORDING(MSG_ANSWER_PAST_LONG_LONG, "试到的这类错误里，正确答案都大得连 long long 也装不下。",
        "In every such failure seen, the right answer is too large even for a long long.")
WORDING(MSG_ALWAYS_NEGATIVE, "试到的这类错误里，$1都是负数，而答案不是。",
        "In every such failure seen, $1 is negative, and the answer is not.")
WORDING(MSG_ALWAYS_TOO_LARGE, "试到的这类错误里，$1都比答案大，从来不会偏小。",
        "In every such failure seen, $1 is too large, and never too small.")
WORDING(MSG_ALWAYS_TOO_SMALL, "试到的这类错误里，$1都比答案小，从来不会偏大。",
        "In every such failure seen, $1 is too small, and never too large.")
WORDING(MSG_FIRST_WRONG_NUMBER, "输出里第一个不对的数", "the first wrong number")
WORDING(MSG_THE_OUTPUT, "输出", "the output")
WORDING(MSG_INDENTED_VERDICT, "  ${1:verdict}", "  ${1:verdict}")
WORDING(MSG_INDENTED_NOTHING, "  （没有输出）", "  (nothing)")
WORDING(MSG_SWAPPED_PIECE, "试到的这类错误里，都只是把“$1”输出成了“$2”。",
        "In every such failure seen, all that is wrong is that \"$1\" is printed as \"$2\".")
WORDING(MSG_WRONG_DECISION, "试到的这类错误里，都是答案为“$1”，程序却输出了“$2”。",
        "In every such failure seen, the answer is \"$1\", but the program decides on \"$2\".")
WORDING(MSG_EXTRA_PIECE, "试到的这类错误里，都只是多输出了“$1”。",
        "In every such failure seen, all that is wrong is an extra \"$1\".")
WORDING(MSG_MISSING_PIECE, "试到的这类错误里，都只是少输出了“$1”。",
        "In every such failure seen, all that is wrong is a missing \"$1\".")
WORDING(MSG_ONE_VALUE_WRONG, "试到的这类错误里，都只有输出的第 $1 项不对。",
        "In every such failure seen, only value number $1 of the output is wrong.")
WORDING(
    MSG_LATER_CASES_WRONG, "输出的第一行总是对的，错都出在后面。每组数据开始前，变量和数组都重新设置了吗？",
    "The first line of the output is always right, and only later ones go wrong. Is every variable and array set afresh for each case?")
WORDING(MSG_RUN_TOGETHER, "内容都对，但连在了一起：中间少了空格或换行。",
        "The values are right, but run together: a space or a line break is missing.")
WORDING(MSG_EXTRA_BLANKS, "内容都对，但中间多了空格或换行。",
        "The characters are right, but there is a space or a line break too many.")
WORDING(MSG_WRONG_CASE, "只是字母的大小写不对。", "Only the case of the letters is wrong.")
WORDING(MSG_HAS_EXPONENT, "输出的数写成了带 e 的科学计数法，这是输出 double 时的默认写法。",
        "A number is printed with an e, which is how a double prints unless it is told otherwise.")
WORDING(MSG_LEADING_ZEROS, "数是对的，但前面多了 0。", "The number is right, but has extra zeros in front.")
WORDING(MSG_MINUS_ZERO, "0 的前面多了一个负号。", "A zero is printed with a minus sign.")
WORDING(MSG_OTHER_DECIMALS, "小数点后的位数和答案不一样。", "The number of decimal places is not that of the answer.")
WORDING(MSG_WRONG_ORDER, "试到的这类错误里，输出的内容都对，只是顺序不对。",
        "In every such failure seen, the values are right and only their order is wrong.")
WORDING(MSG_STOPS_EARLY, "已经输出的部分都对，但还没输出完就结束了。",
        "What it prints is right, but it stops before the end.")
WORDING(MSG_GOES_ON, "答案都输出对了，但后面又多输出了一些。", "The whole answer is printed, but then something more.")
WORDING(MSG_LACKS_END, "试到的这类错误里，前面都对，只是少了最后一段。",
        "In every such failure seen, the start is right and only the end is missing.")
WORDING(MSG_LACKS_START, "试到的这类错误里，后面都对，只是少了开头的一段。",
        "In every such failure seen, the end is right and only the start is missing.")
WORDING(MSG_LONGER_END, "试到的这类错误里，前面都对，只是最后多了一段。",
        "In every such failure seen, the answer is there, with something more at its end.")
WORDING(MSG_NOT_A_NUMBER, "试到的这类错误里，该输出数的地方都混进了别的字符。",
        "In every such failure seen, other characters are printed where a number should be.")
WORDING(MSG_LAST_VALUE_WRONG, "试到的这类错误里，都只有最后一项不对。",
        "In every such failure seen, only the last value is wrong.")
WORDING(MSG_FIRST_VALUE_WRONG, "试到的这类错误里，都只有第一项不对。",
        "In every such failure seen, only the first value is wrong.")
WORDING(MSG_FEWER_VALUES, "试到的这类错误里，输出的项数都比答案少。",
        "In every such failure seen, it prints fewer values than the answer has.")
WORDING(MSG_MORE_VALUES, "试到的这类错误里，输出的项数都比答案多。",
        "In every such failure seen, it prints more values than the answer has.")
WORDING(MSG_TOO_FEW_LINES, "内容都对，但缺少换行：答案有 $1 行，程序只输出了 $2 行。",
        "The values are right, but line breaks are missing: the answer has $1 lines, and the output only $2.")
WORDING(MSG_TOO_MANY_LINES, "内容都对，但换行多了：程序输出了 $1 行，答案只有 $2 行。",
        "The values are right, but there are too many line breaks: the output has $1 lines, and the answer only $2.")
WORDING(MSG_MISPLACED_LINE_BREAKS, "内容都对，但换行的位置不对。",
        "The values are right, but the line breaks are in the wrong places.")
WORDING(MSG_WINDOWS_FORMAT_PADS, "输出前面的空格来自 %I64d，这是 Windows 的写法；在 Linux 评测机上请用 %lld。",
        "The spaces before the output come from %I64d, which works only on Windows; a Linux judge needs %lld.")
WORDING(
    MSG_WRONG_SPACES, "内容都对，但空格的个数不对。评测机逐行比较，只有行末的空格不计较。",
    "The values are right, but the spaces before or between them are not. A judge compares whole lines, and forgives spaces only at a line's end.")
WORDING(
    MSG_OTHER_ENCODING_IN_BROWSER, "文字是对的，但编码不同：输出和答案一个是 GBK，一个是 UTF-8。请告诉老师。",
    "The words are right, but in another encoding: one of the output and the answer is GBK, and the other UTF-8. Tell your coach.")
WORDING(
    MSG_OTHER_ENCODING,
    "文字是对的，但编码不同：输出和答案一个是 GBK（Dev-C++ 存的中文），一个是 UTF-8。请把源文件另存为 UTF-8，或者加 --encoding gbk。",
    "The words are right, but in another encoding: one of the output and the answer is GBK, as Dev-C++ saves Chinese, and the other UTF-8. Save the source as UTF-8, or add --encoding gbk.")
WORDING(
    MSG_PRINTS_NUL, "内容都对，但输出里多了字符 '\\0'。它在屏幕上看不见，比较答案时却算数。",
    "The values are right, but the character '\\0' is printed too. A screen does not show it, but it counts as output.")
WORDING(MSG_EMPTY_OUTPUT_FILE, "$1.out 是空的。每一种情况最后都会把答案写进去吗？",
        "$1.out is empty. Does every case end by writing an answer to it?")
WORDING(MSG_PRINTS_NOTHING, "程序什么也没输出。每一种情况最后都会输出答案吗？",
        "The program printed nothing. Does every case end by printing an answer?")
WORDING(
    MSG_EXTRA_TEXT, "输出里有答案以外的内容。请去掉提示语和调试输出，或者把它们写到标准错误（stderr、cerr）。",
    "There is more than the answer in the output. Remove any prompt or debug text, or send it to standard error (stderr, cerr).")
WORDING(
    MSG_WRAPPED_ROUND,
    "正确答案超过了 int 的上限（约 21 亿），而输出恰好与它相差 2^32 的整数倍：int 装不下时就是这样。",
    "The right answer is above 2.1 billion, and the output differs from it by a multiple of 2^32, as happens when an int overflows.")
WORDING(MSG_ONE_RUN_GAVE, "同一组输入，两次运行得到了不同的输出。一次是：",
        "The same input gave two different outputs. One run gave:")
WORDING(MSG_ANOTHER_GAVE, "另一次是：", "Another gave:")
WORDING(MSG_ALWAYS_SILENT, "试过的每一组输入，程序都什么也没输出。",
        "The program printed nothing for every input tried.")
WORDING(MSG_ALWAYS_PRINTS, "不管输入是什么，程序都输出 $1。", "It prints $1 for every input.")
WORDING(MSG_ALWAYS_THE_SAME, "不管输入是什么，程序的输出都一样。", "It prints the same thing for every input.")
WORDING(
    MSG_PRINTS_NONE, "程序输出了 None。函数没有走到带值的 return 时，得到的就是 None；sort、append 这类方法也是。",
    "It prints None. That is what a function gives when it reaches no return with a value, and what sort and append give.")
WORDING(MSG_NEVER_NEGATIVE, "程序输出了 $1，而试过的 $2 个正确答案里没有一个是负数。请找找这个数是从哪里来的。",
        "It prints $1, but none of the $2 right answers is negative. Find where that number comes from.")

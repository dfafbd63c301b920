/* Why a source does not compile. */
WORDING(MSG_SOURCE_IS_UTF16, "提示：源文件是 UTF-16 编码，请另存为 UTF-8。",
        "Hint: the source is saved as UTF-16. Save it as UTF-8.")
WORDING(
    MSG_SOURCE_IS_NOT_UTF8,
    "提示：源文件不是 UTF-8 编码，Python 不肯读。请另存为 UTF-8；如果它是 GBK 编码，也可以在第一行写上 # coding: gbk。",
    "Hint: Python refuses a source that is not UTF-8. Save it as UTF-8 or, if it is GBK, make its first line # coding: gbk")
WORDING(MSG_MARKDOWN_FENCE, "提示：第 $1 行的 ``` 是 Markdown 的代码块标记，不属于程序，请删掉。",
        "Hint: the ``` on line $1 is a Markdown fence, not a part of the program. Delete it.")
WORDING(MSG_FULL_WIDTH_MARK, "提示：第 $1 行有全角（中文）标点或空格。请切换到英文输入法重打。",
        "Hint: line $1 has a full-width (Chinese) mark or space. Type it again in English mode.")
WORDING(MSG_WINDOWS_HEADER, "提示：windows.h 和 conio.h 只有 Windows 才有，评测机上没有。请删掉它，以及用到它的代码。",
        "Hint: windows.h and conio.h exist only on Windows, not on a judge. Remove the header and what uses it.")
WORDING(
    MSG_HUGE_INITIALISER,
    "提示：给很大的数组写 ={1} 这样的初值，整个数组都会存进程序文件，大得无法生成。请删掉这个初值，改在 main 里赋值。",
    "Hint: a large array with a start value such as ={1} is stored whole in the program's file, which grows too large to build. Delete that value, and set it in main.")
WORDING(MSG_SOURCE_IS_EMPTY, "提示：源文件是空的。保存过了吗？", "Hint: the source is empty. Was it saved?")
WORDING(MSG_PROSE, "提示：第 $1 行是一段文字，不是代码，也许是把题目粘贴了进来。请删掉它，或者改成注释。",
        "Hint: line $1 is text and not code, perhaps a part of the statement. Delete it, or make it a comment.")
WORDING(
    MSG_NAME_CLASH, "提示：$1 是标准库里已经有的名字，和你的全局变量或函数重名了（第 $2 行）。给它换个名字就行。",
    "Hint: $1 is already a name in the standard library, and clashes with your global one (line $2). Give yours another name.")
WORDING(MSG_HUGE_ARRAYS, "提示：数组太大，程序无法生成。$1",
        "Hint: the arrays are too large for the program to be built. $1")
WORDING(MSG_NO_MAIN, "程序里没有 main 函数。它的名字拼对了吗？",
        "the program has no main function. Is its name spelt right?")
WORDING(MSG_NO_SCANF_S, "scanf_s 只有 Visual Studio 才有。请改用 scanf。",
        "scanf_s exists only in Visual Studio. Use scanf.")
WORDING(MSG_UNDEFINED_FUNCTION, "程序调用了一个没有定义的函数。它的名字拼对了吗？",
        "the program calls a function that is never defined. Is its name spelt right?")
WORDING(MSG_NO_GETS, "第 $1 行的 gets 从 C++14 起就没有了。请改用 getline 或 fgets。",
        "gets, on line $1, was removed in C++14. Use getline or fgets.")
WORDING(MSG_VISUAL_STUDIO_NAME, "第 $1 行的 $2 只有 Visual Studio 才有。请去掉名字末尾的 _s。",
        "$2, on line $1, exists only in Visual Studio. Take the _s off its name.")
WORDING(MSG_NO_CIN, "第 $1 行用了 cin，前面要有 #include <iostream> 和 using namespace std;。",
        "line $1 uses cin, which needs #include <iostream> and using namespace std; above it.")
WORDING(MSG_NO_COUT, "第 $1 行用了 cout，前面要有 #include <iostream> 和 using namespace std;。",
        "line $1 uses cout, which needs #include <iostream> and using namespace std; above it.")
WORDING(
    MSG_UNDECLARED_IN_CPP,
    "第 $1 行的 $2 没有定义。它拼对了吗？定义写在它前面、在同一对花括号里吗？库里的名字要有对应的 #include。",
    "$2, on line $1, is not declared. Is it spelt right, and declared earlier inside the same braces? A name from the library needs its #include.")
WORDING(MSG_UNDECLARED, "第 $1 行的 $2 没有定义。它拼对了吗？定义写在它前面、在同一对花括号里吗？",
        "$2, on line $1, is not declared. Is it spelt right, and declared earlier inside the same braces?")
WORDING(MSG_MISSING_SEMICOLON, "第 $1 行少了分号，也可能少在上一行的末尾。",
        "a semicolon is missing on line $1, or at the end of the line before.")
WORDING(MSG_MISSING_SEPARATOR, "第 $1 行前面少了分号或逗号，多半在上一行的末尾。",
        "a semicolon or a comma is missing before line $1, most often at the end of the line before.")
WORDING(MSG_OPEN_AT_END, "到文件末尾还有括号没有合上。数一数 { 和 } 是不是一样多。",
        "a bracket is still open at the end of the file. Are there as many } as {?")
WORDING(MSG_EXTRA_BRACE, "第 $1 行的 } 是多出来的：前面的 } 比 { 多。",
        "the } on line $1 has no partner: there are more } than { up to there.")
WORDING(MSG_ROUND_BRACKETS, "第 $1 行的圆括号没有配对，或者括号里少了什么。",
        "the round brackets on line $1 do not match, or something is missing inside them.")
WORDING(MSG_ELSE_WITHOUT_IF, "第 $1 行的 else 找不到它的 if。if 后面是不是多了分号，或者几条语句没有用花括号括起来？",
        "the else on line $1 has no if. Is there a semicolon after the if, or several statements with no braces?")
WORDING(MSG_CIN_ARROWS, "第 $1 行：cin 后面要用 >>，不是 <<。", "on line $1, cin takes >> and not <<.")
WORDING(MSG_COUT_ARROWS, "第 $1 行：cout 后面要用 <<，不是 >>。", "on line $1, cout takes << and not >>.")
WORDING(MSG_MAX_TYPES, "第 $1 行：max 的两个参数必须是同一种类型。",
        "on line $1, the two arguments of max must have the same type.")
WORDING(MSG_MIN_TYPES, "第 $1 行：min 的两个参数必须是同一种类型。",
        "on line $1, the two arguments of min must have the same type.")
WORDING(MSG_DECLARED_TWICE, "第 $1 行的名字前面已经定义过了，同一个名字不能定义两次。",
        "the name on line $1 is already declared, and cannot be declared twice.")
WORDING(MSG_DEFINED_TWICE, "第 $1 行的名字前面已经定义过了，同一个名字不能定义两次。",
        "the name on line $1 is already defined, and cannot be defined twice.")
WORDING(MSG_HEADER_REFUSED, "第 $1 行要包含的文件不能读。只能包含标准库的头文件，以及和源文件放在一起的 .h 文件。",
        "the file on line $1 may not be read. Only standard headers, and .h files beside the source, can be included.")
WORDING(
    MSG_HEADER_MISSING,
    "找不到第 $1 行的头文件。它的名字拼对了吗？自己的头文件要以 .h 结尾，和源文件放在一起，不能在子文件夹里，也不能是链接。",
    "the header on line $1 was not found. Is its name spelt right? A header of your own must be a .h file beside the source, not in a subfolder, and not be a link.")
WORDING(MSG_WRONG_INDENT, "第 $1 行的缩进不对。同一层的语句要对齐，冒号的下一行要缩进。",
        "line $1 is indented wrongly. Lines of one level must line up, and the line after a colon goes further in.")
WORDING(MSG_TABS_AND_SPACES, "第 $1 行的缩进混用了 Tab 和空格。请只用一种。",
        "the indent of line $1 mixes tabs and spaces. Use only one of them.")
WORDING(MSG_MISSING_COLON, "第 $1 行的末尾少了冒号。", "a colon is missing at the end of line $1.")
WORDING(MSG_PYTHON_2, "第 $1 行是 Python 2 的写法；请写成 print(...)。",
        "line $1 is written for Python 2; write print(...).")
WORDING(MSG_NEVER_CLOSED, "第 $1 行的括号没有合上。", "a bracket on line $1 is never closed.")
WORDING(MSG_NO_ITOA, "$2 只有 Windows 才有，评测机上没有。请改用 sprintf。",
        "$2 exists only on Windows, and not on a judge. Use sprintf.")
WORDING(MSG_NO_STRREV, "$2 只有 Windows 才有，评测机上没有。请自己写循环交换首尾，C++ 里也可以用 reverse。",
        "$2 exists only on Windows, and not on a judge. Swap the ends in a loop or, in C++, use reverse.")
WORDING(MSG_NO_STRUPR, "$2 只有 Windows 才有，评测机上没有。请对每个字符用 toupper 或 tolower。",
        "$2 exists only on Windows, and not on a judge. Use toupper or tolower on each character.")
WORDING(MSG_NO_STRICMP, "$2 只有 Windows 才有，评测机上没有。请改用 strcasecmp。",
        "$2 exists only on Windows, and not on a judge. Use strcasecmp.")
WORDING(MSG_NO_GETCH, "$2 只有 Windows 才有，评测机上没有。请改用 getchar，或者删掉它。",
        "$2 exists only on Windows, and not on a judge. Use getchar, or delete it.")
WORDING(MSG_NO_INT64, "__int64 只有 Windows 才有，评测机上没有。请改用 long long，格式用 %lld。",
        "__int64 exists only on Windows, and not on a judge. Use long long, with %lld.")
WORDING(MSG_VOID_MAIN, "第 $1 行：main 必须返回 int。请写 int main。",
        "on line $1, main must return int. Write int main.")
WORDING(MSG_BACKSLASH_IN_HEADER, "第 $1 行：头文件名里的 \\ 只有 Windows 才认。请写成 /，如 <bits/stdc++.h>。",
        "on line $1, only Windows takes a \\ in a header's name. Write /, as in <bits/stdc++.h>.")

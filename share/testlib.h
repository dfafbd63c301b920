// The part of testlib's interface that checkers use, for a problem that came without that header.
// It is qipan's own (MIT licence). A problem's own testlib.h is always preferred.
#ifndef QIPAN_TESTLIB_H
#define QIPAN_TESTLIB_H

// Checkers count on testlib for these.
#include <algorithm>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <regex.h>
#include <set>
#include <sstream>
#include <string>
#include <vector>

enum TResult : int { _ok, _wa, _pe, _fail, _dirt, _points, _unexpected_eof = 8, _partially = 16 };
enum TMode { _input, _output, _answer };
#define _pc(percent) (TResult(_partially + (percent)))
#define I64 "%lld"
#define U64 "%llu"
#define ensure(condition) ensuref(condition, "%s", #condition)

// Declares `text`, made from a format and the arguments after it.
#define QIPAN_FORMAT(text, pattern)                        \
    char text[2048];                                       \
    va_list arguments;                                     \
    va_start(arguments, pattern);                          \
    std::vsnprintf(text, sizeof text, pattern, arguments); \
    va_end(arguments)

[[noreturn]] inline void quit(TResult result, const std::string &message);

inline std::string format(const char *pattern, ...)
{
    QIPAN_FORMAT(text, pattern);
    return text;
}

template <typename T> std::string toString(const T &value)
{
    std::ostringstream text;
    text << value;
    return text.str();
}

template <typename T> std::string vtos(const T &value)
{
    return toString(value);
}

inline std::string compress(const std::string &text)
{
    return text.size() <= 64 ? text : text.substr(0, 30) + "..." + text.substr(text.size() - 31);
}

inline std::string trim(const std::string &text)
{
    size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

inline std::string upperCase(std::string text)
{
    for (char &symbol : text)
        symbol = (char)std::toupper((unsigned char)symbol);
    return text;
}

inline std::string lowerCase(std::string text)
{
    for (char &symbol : text)
        symbol = (char)std::tolower((unsigned char)symbol);
    return text;
}

inline std::string englishEnding(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return endings[number % 100 / 10 == 1 || number % 10 > 3 || number < 0 ? 0 : number % 10];
}

inline double doubleDelta(double expected, double result)
{
    double error = std::fabs(result - expected);
    return std::fabs(expected) > 1e-9 ? std::min(error, std::fabs(error / expected)) : error;
}

inline bool doubleCompare(double expected, double result, double tolerance)
{
    return expected == result || doubleDelta(expected, result) <= tolerance + 1e-15;
}

class pattern
{
    std::string source;

  public:
    pattern(const std::string &text) : source(text)
    {
    }
    pattern(const char *text) : source(text)
    {
    }

    bool matches(const std::string &text) const
    {
        regex_t compiled;
        if (regcomp(&compiled, ("^(" + source + ")$").c_str(), REG_EXTENDED | REG_NOSUB) != 0)
            quit(_fail, "qipan's testlib.h cannot read the pattern " + source);
        bool fits = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
        regfree(&compiled);
        return fits;
    }
};

struct InStream {
    std::string text, name;
    size_t at = 0;
    TMode mode = _input;
    bool strict = false;

    void init(const std::string &path, TMode how)
    {
        std::ifstream file(path, std::ios::binary);
        mode = how;
        name = path;
        if (!file)
            quit(_pe, "cannot open " + path);
        text.assign(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>());
    }

    // Only the contestant's output can be wrong; a fault in the other two is the problem's.
    [[noreturn]] void quit(TResult result, const std::string &message)
    {
        ::quit(mode == _output || result == _ok ? result : _fail, message);
    }

    [[noreturn]] void quitf(TResult result, const char *pattern, ...)
    {
        QIPAN_FORMAT(message, pattern);
        quit(result, message);
    }

    void quitif(bool condition, TResult result, const char *pattern, ...)
    {
        QIPAN_FORMAT(message, pattern);
        if (condition)
            quit(result, message);
    }

    void ensuref(bool condition, const char *pattern, ...)
    {
        if (condition)
            return;
        QIPAN_FORMAT(message, pattern);
        quit(_wa, message);
    }

    void close()
    {
    }
    void reset()
    {
        at = 0;
    }
    bool eof()
    {
        return at >= text.size();
    }
    char curChar()
    {
        return eof() ? (char)EOF : text[at];
    }
    char readChar()
    {
        return eof() ? (char)EOF : text[at++];
    }
    char nextChar()
    {
        return readChar();
    }
    void skipChar()
    {
        readChar();
    }
    void unreadChar(char)
    {
        at--;
    }
    char readSpace()
    {
        return readChar(' ');
    }
    void nextLine()
    {
        readLine();
    }

    char readChar(char wanted)
    {
        if (readChar() != wanted)
            quit(_pe, std::string("'") + wanted + "' expected");
        return wanted;
    }

    void skipBlanks()
    {
        while (!eof() && std::isspace((unsigned char)text[at]))
            at++;
    }

    bool seekEof()
    {
        skipBlanks();
        return eof();
    }

    // As in testlib, this takes the line break that it finds.
    bool eoln()
    {
        if (curChar() == '\r')
            at++;
        else if (!eof() && curChar() != '\n')
            return false;
        at += curChar() == '\n';
        return true;
    }

    bool seekEoln()
    {
        while (curChar() == ' ' || curChar() == '\t')
            at++;
        return eoln();
    }

    void readEoln()
    {
        if (!eoln())
            quit(_pe, "the end of a line expected");
    }

    void readEof()
    {
        if (!eof())
            quit(_pe, "the end of the file expected");
    }

    std::string readToken()
    {
        if (seekEof())
            quit(_pe, "the output ends too soon");
        size_t start = at;
        while (!eof() && !std::isspace((unsigned char)text[at]))
            at++;
        return text.substr(start, at - start);
    }

    std::string readLine()
    {
        if (eof() && mode != _output)
            quit(_pe, "a line expected");
        size_t start = at;
        while (!eof() && text[at] != '\n' && text[at] != '\r')
            at++;
        std::string line = text.substr(start, at - start);
        eoln();
        return line;
    }

    std::string readWord()
    {
        return readToken();
    }
    std::string readString()
    {
        return readLine();
    }
    std::string readToken(const pattern &form, const std::string & = "")
    {
        return fitting(readToken(), form);
    }
    std::string readWord(const pattern &form, const std::string & = "")
    {
        return fitting(readToken(), form);
    }
    std::string readLine(const pattern &form, const std::string & = "")
    {
        return fitting(readLine(), form);
    }
    std::string readString(const pattern &form, const std::string & = "")
    {
        return fitting(readLine(), form);
    }
    void readTokenTo(std::string &word)
    {
        word = readToken();
    }
    void readWordTo(std::string &word)
    {
        word = readToken();
    }
    void readLineTo(std::string &line)
    {
        line = readLine();
    }
    void readStringTo(std::string &line)
    {
        line = readLine();
    }

    long long readLong()
    {
        std::string word = readToken();
        long long number = std::strtoll(word.c_str(), nullptr, 10);
        if (std::to_string(number) != word)
            quit(_pe, "an integer expected, but \"" + compress(word) + "\" found");
        return number;
    }

    unsigned long long readUnsignedLong()
    {
        std::string word = readToken();
        unsigned long long number = std::strtoull(word.c_str(), nullptr, 10);
        if (std::to_string(number) != word)
            quit(_pe, "an unsigned integer expected, but \"" + compress(word) + "\" found");
        return number;
    }

    double readDouble()
    {
        std::string word = readToken();
        char *end;
        double number = std::strtod(word.c_str(), &end);
        if (*end || word.find_first_not_of("0123456789+-.eE") != std::string::npos || !std::isfinite(number))
            quit(_pe, "a number expected, but \"" + compress(word) + "\" found");
        return number;
    }

    int readInt()
    {
        return readInt(INT_MIN, INT_MAX);
    }
    int readInteger()
    {
        return readInt();
    }
    double readReal()
    {
        return readDouble();
    }
    int readInt(int low, int high, const std::string &what = "")
    {
        return (int)readLong(low, high, what);
    }
    int readInteger(int low, int high, const std::string &what = "")
    {
        return readInt(low, high, what);
    }
    long long readLong(long long low, long long high, const std::string &what = "")
    {
        return within(readLong(), low, high, what);
    }
    double readDouble(double low, double high, const std::string &what = "")
    {
        return within(readDouble(), low, high, what);
    }
    double readReal(double low, double high, const std::string &what = "")
    {
        return readDouble(low, high, what);
    }
    double readStrictDouble(double low, double high, int, int, const std::string &what = "")
    {
        return readDouble(low, high, what);
    }
    double readStrictReal(double low, double high, int, int, const std::string &what = "")
    {
        return readDouble(low, high, what);
    }

    std::vector<int> readInts(int count, int low = INT_MIN, int high = INT_MAX, const std::string &what = "", int = 1)
    {
        std::vector<long long> numbers = readLongs(count, low, high, what);
        return std::vector<int>(numbers.begin(), numbers.end());
    }

    std::vector<long long> readLongs(int count, long long low = LLONG_MIN, long long high = LLONG_MAX,
                                     const std::string &what = "", int = 1)
    {
        std::vector<long long> numbers;
        while (count-- > 0)
            numbers.push_back(readLong(low, high, what));
        return numbers;
    }

    std::vector<double> readDoubles(int count, double low = -HUGE_VAL, double high = HUGE_VAL,
                                    const std::string &what = "", int = 1)
    {
        std::vector<double> numbers;
        while (count-- > 0)
            numbers.push_back(readDouble(low, high, what));
        return numbers;
    }

  private:
    std::string fitting(const std::string &found, const pattern &form)
    {
        if (!form.matches(found))
            quit(_wa, "\"" + compress(found) + "\" does not have the right form");
        return found;
    }

    template <typename T> T within(T number, T low, T high, const std::string &what)
    {
        if (number < low || number > high)
            quit(_wa, trim(what + " " + toString(number)) + " is not from " + toString(low) + " to " + toString(high));
        return number;
    }
};

static InStream inf, ouf, ans;

inline void quit(TResult result, const std::string &message)
{
    static const char *const words[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    if (result == _ok && !ouf.seekEof())
        quit(_pe, "the output goes on after the answer");
    if (result >= _partially) {
        std::fprintf(stderr, "partially correct (%d) %s\n", result - _partially, message.c_str());
        std::exit(7);
    }
    int status = result == _points ? 7 : result > _fail ? _pe : result;
    std::fprintf(stderr, "%s%s\n", result == _points ? "points " : words[status], message.c_str());
    std::exit(status);
}

[[noreturn]] inline void quitf(TResult result, const char *pattern, ...)
{
    QIPAN_FORMAT(message, pattern);
    quit(result, message);
}

inline void quitif(bool condition, TResult result, const char *pattern, ...)
{
    QIPAN_FORMAT(message, pattern);
    if (condition)
        quit(result, message);
}

inline long long stringToLongLong(InStream &stream, const std::string &word)
{
    long long number = std::strtoll(word.c_str(), nullptr, 10);
    if (std::to_string(number) != word)
        stream.quit(_pe, "an integer expected, but \"" + compress(word) + "\" found");
    return number;
}

[[noreturn]] inline void quitp(double points, const std::string &message = "")
{
    quit(_points, format("%.10g ", points) + message);
}

[[noreturn]] inline void quitp(double points, const char *pattern, ...)
{
    QIPAN_FORMAT(message, pattern);
    quitp(points, std::string(message));
}

inline void ensuref(bool condition, const char *pattern, ...)
{
    if (condition)
        return;
    QIPAN_FORMAT(message, pattern);
    quit(_fail, message);
}

template <typename T>
[[noreturn]] void expectedButFound(TResult result, const T &expected, const T &found, const char * = "", ...)
{
    quit(result, "expected '" + compress(toString(expected)) + "', found '" + compress(toString(found)) + "'");
}

inline void setName(const char *, ...)
{
}

inline void registerTestlibCmd(int count, char **arguments)
{
    if (count < 4)
        quit(_fail, "a checker takes INPUT OUTPUT ANSWER");
    inf.init(arguments[1], _input);
    ouf.init(arguments[2], _output);
    ans.init(arguments[3], _answer);
}

#endif

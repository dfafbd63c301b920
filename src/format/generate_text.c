/* Random strings and big numbers. */
#include "format/generator.h"

/* Returns how many were copied: a piece of an earlier string, so that a word is found in a text. */
static size_t copy_earlier_text(Generator *generator, const Variable *variable, char *cells, size_t room)
{
    const Walk *walk = &generator->maker.walk;
    Random *random = generator->maker.random;
    const Variable *other = &walk->format->variables[below(random, (uint64_t)variable->index + 1)];
    const Column *column = column_of(walk, other);
    size_t choices = column->count - (other == variable), copied = 0;
    if (other->kind != VALUE_STRING || choices == 0)
        return 0;
    Span text = column_text(column, (size_t)below(random, choices));
    bool other_case = random_one_in(random, 4);
    for (; copied < MIN(room, span_length(text)) && variable->ranks[(uint8_t)text.at[copied]]; copied++) {
        char symbol = text.at[copied], turned = (char)(isalpha((unsigned char)symbol) ? symbol ^ 0x20 : symbol);
        cells[copied] = other_case && variable->ranks[(uint8_t)turned] ? turned : symbol;
    }
    return copied;
}

static void fill_string(Generator *generator, const Variable *variable, char *cells, size_t length)
{
    Random *random = generator->maker.random;
    const NameStyle *style = &generator->styles[variable->index];
    const uint64_t count = strlen(variable->symbols), letters = MAX(count - !!variable->ranks[' '], 1);
    const uint64_t rarity = 2 + style->anchor / 7 % 12, space_rarity = 2 + style->anchor / 101 % 7;
    for (size_t i = 0; i < length; i++) {
        uint64_t rank = below(random, letters);
        if (style->style == STYLE_LOWEST || style->style == STYLE_HIGHEST)
            rank = style->style == STYLE_LOWEST ? 0 : letters - 1;
        else if (style->style == STYLE_LOGARITHMIC || style->style == STYLE_RISING)
            rank = below(random, rarity) == 0 ? rank : 0;
        else if (style->style == STYLE_NARROW)
            rank = (style->anchor + below(random, (uint64_t)style->window + 1)) % letters;
        else if (style->style == STYLE_BOUNDARY)
            rank = below(random, 2) * (letters - 1);
        cells[i] = variable->symbols[rank];
        if (variable->ranks[' '] && style->style < STYLE_LOWEST && below(random, space_rarity) == 0)
            cells[i] = ' ';
        else if (style->style == STYLE_REUSED && (i == 0 || cells[i - 1] == ' ' || below(random, 4) == 0) &&
                 below(random, 3))
            i += MAX(copy_earlier_text(generator, variable, cells + i, length - i), 1) - 1;
    }
    for (size_t i = 0; style->style == STYLE_FALLING && i < length / 2; i++)
        cells[length - 1 - i] = cells[i]; /* a palindrome */
}

/* The latest string of an earlier name, or else of this one; or an empty span. */
static Span earlier_string(const Walk *walk, const Variable *variable, bool own_too)
{
    for (int i = variable->index - !own_too; i >= 0; i--) {
        const Column *column = &walk->values.columns[i];
        size_t count = column->count - (i == variable->index);
        if (walk->format->variables[i].kind == VALUE_STRING && count > 0 && column->cells[count - 1] > 0)
            return column_text(column, count - 1);
    }
    return span_of_text("");
}

static void copy_symbol(const Variable *variable, char *cell, char symbol)
{
    *cell = variable->ranks[(uint8_t)symbol] ? symbol : *cell;
}

/* An earlier word then occurs as often as it can, and a later pattern is a start of the text. */
static void make_periodic(const Generator *generator, const Variable *variable, char *cells, size_t length)
{
    Span model = earlier_string(&generator->maker.walk, variable, false);
    size_t period = span_length(model) + !!variable->ranks[' '];
    if (span_length(model) == 0)
        period = 1 + generator->styles[variable->index].anchor % 5;
    for (size_t i = 0; i < length; i++) {
        if (i >= period)
            cells[i] = cells[i - period];
        else if (span_length(model) > 0)
            copy_symbol(variable, &cells[i], i < span_length(model) ? model.at[i] : ' ');
    }
}

/* The same as an earlier string, but for one symbol at most. */
static void make_near_copy(Generator *generator, const Variable *variable, char *cells, size_t length)
{
    Random *random = generator->maker.random;
    Span model = earlier_string(&generator->maker.walk, variable, true);
    size_t odd = random_one_in(random, 2) ? length - 1 : (size_t)below(random, 2 * length + 1);
    for (size_t i = 0; i < MIN(length, span_length(model)); i++)
        if (i != odd)
            copy_symbol(variable, &cells[i], model.at[i]);
}

static void add_string(Generator *generator, const Variable *variable, size_t length)
{
    const NameStyle *style = &generator->styles[variable->index];
    char *cells = column_add_text(column_of(&generator->maker.walk, variable), length);
    fill_string(generator, variable, cells, length);
    if (style->style == STYLE_PERIODIC)
        make_periodic(generator, variable, cells, length);
    if (style->style == STYLE_NEAR_TOP || (style->style == STYLE_REUSED && style->anchor % 3 == 0))
        make_near_copy(generator, variable, cells, length);
    /* Brackets of any kind, all opened before any is closed. */
    for (size_t i = 0; variable->is_balanced && style->style == STYLE_FALLING && i < length; i++)
        cells[i] = cells[i] == ')' ? '(' : cells[i] == ']' ? '[' : cells[i] == '}' ? '{' : cells[i];
}

bool generate_string(Generator *generator, const Variable *variable)
{
    enum { DRAWS = 30 };
    Walk *walk = &generator->maker.walk;
    Range range = allowed_range(walk, variable, true);
    /* Counted symbols are put right directly, so a miss means that there is no room for them. */
    int most_misses = variable->fixed_length && walk->format->total_count > 0 && !variable->is_distinct ? 8 : INT32_MAX;
    for (int draws = 0; draws < DRAWS && range.low <= range.high && generator->string_misses < most_misses; draws++) {
        int64_t length = draws < DRAWS / 2
                             ? draw_count(generator, variable, range)
                             : random_within(generator->maker.random,
                                             (Range){range.low, MIN(range.high, add_saturating(range.low, 1000))});
        if (draws > 0 && !variable->fixed_length && (is_repeated(variable) || draws % 2))
            length = MAX(length - (int64_t)below(generator->maker.random, 3), range.low);
        walk->too_large = length > MOST_INPUT_BYTES;
        if (walk->too_large)
            return false;
        add_string(generator, variable, (size_t)fit_length(variable, range, length));
        bool kept = settle_string(&generator->maker, variable);
        generator->string_misses = kept ? 0 : generator->string_misses + 1;
        if (kept)
            return true;
        if (draws == 2)
            generator->styles[variable->index].style = STYLE_UNIFORM;
    }
    return false;
}

/* Equal to an earlier number, or off in one digit. A program that compares them as doubles sees no difference. */
static bool draw_near_earlier(Generator *generator, const Variable *variable, Number *number)
{
    Random *random = generator->maker.random;
    Walk *walk = &generator->maker.walk;
    for (int i = variable->index; i >= 0; i--) {
        const Variable *other = &walk->format->variables[i];
        const Column *column = column_of(walk, other);
        if (other->kind != VALUE_BIG || column->count == 0 ||
            (i == variable->index && i > 0 && random_one_in(random, 2)))
            continue;
        Number earlier = value_at(&walk->values, other, column->count - 1, &walk->scratch);
        int64_t place = random_one_in(random, 2) ? 0 : (int64_t)below(random, (uint64_t)number_digits(earlier));
        Number change = number_multiply(&walk->scratch, whole(random_between(random, -1, 1)),
                                        number_power(&walk->scratch, whole(10), place));
        *number = number_add(&walk->scratch, earlier, change);
        return true;
    }
    return false;
}

static Number draw_big(Generator *generator, const Variable *variable, bool plainly)
{
    Random *random = generator->maker.random;
    Walk *walk = &generator->maker.walk;
    Style style = plainly ? STYLE_UNIFORM : generator->styles[variable->index].style;
    const Interval bounds = allowed_interval(walk, variable, true);
    if (style == STYLE_LOWEST || (style == STYLE_HIGHEST && generator->recipe.scale == SCALE_LARGEST))
        return style == STYLE_LOWEST ? bounds.low : bounds.high;
    Number near;
    if ((style == STYLE_REUSED || style == STYLE_PERIODIC) && draw_near_earlier(generator, variable, &near))
        return near;
    if (!plainly && (generator->recipe.at_limit & ONLY(variable->index)))
        return bounds.high;
    bool negative = number_sign(bounds.low) < 0 && (number_sign(bounds.high) <= 0 || random_one_in(random, 2));
    Range digits = {number_digits(variable->simplest), number_digits(negative ? bounds.low : bounds.high)};
    digits.high = MAX(digits.high, digits.low);
    int64_t length = digits.low + (int64_t)logarithmic(random, width_of(digits));
    if (generator->recipe.scale == SCALE_LARGEST)
        length = MAX(digits.high - (int64_t)below(random, 2), digits.low);
    /* Long runs of 9 and 0 are where carries go wrong. */
    const char *symbols = style == STYLE_HIGHEST    ? "9"
                          : style == STYLE_BOUNDARY ? "09"
                          : style == STYLE_NARROW   ? "0001"
                                                    : "0123456789";
    Buffer text = {0};
    put(&text, negative ? "-" : "");
    for (int64_t i = 0; i < length; i++) {
        char digit = symbols[below(random, strlen(symbols))];
        put_bytes(&text, i == 0 && digit == '0' && length > 1 ? "1" : &digit, 1);
    }
    Number number = number_parse(&walk->scratch, span_of(&text));
    buffer_free(&text);
    return number;
}

bool generate_big(Generator *generator, const Variable *variable)
{
    enum { DRAWS = 20 };
    for (int draws = 0; draws < DRAWS; draws++)
        if (add_big_near(&generator->maker.walk, variable, draw_big(generator, variable, draws > 0)))
            return true;
    return false;
}

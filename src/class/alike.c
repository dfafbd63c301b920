#include "class/alike.h"

#include "base/hash.h"
#include "base/memory.h"

/* A phrase is so many tokens in a row. docs/performance.md says what the rest find and miss. */
enum { PHRASE = 10, FEWEST_SHARED = 60, LEAST_PERCENT = 75, FEWEST_FOR_COMMON = 5 };

#define KEYWORDS                                                                                                             \
    "if else elif for while do return break continue switch case def class struct in and or not int long char double float " \
    "bool void const scanf printf cin cout print input range len sort"

typedef struct {
    uint64_t hash;
    int line;
} Phrase;

typedef struct {
    Phrase *at; /* by hash, each once */
    size_t count;
} Phrases;

static int compare_phrases(const void *a, const void *b)
{
    return COMPARE(((const Phrase *)a)->hash, ((const Phrase *)b)->hash);
}

/* A name counts only as how far back it last stood, so renaming changes nothing but the pattern of names remains. */
static uint64_t hash_of_phrase(const Token *first)
{
    uint64_t hash = 0;
    for (const Token *token = first; token < first + PHRASE; token++) {
        const Token *same = first;
        while (!span_equal(same->text, token->text))
            same++;
        bool is_free = (token->kind == TOKEN_NAME && !is_any(token, KEYWORDS)) || token->kind == TOKEN_QUOTED ||
                       token->kind == TOKEN_DIRECTIVE;
        hash = hash_step(hash, is_free ? (unsigned)(token - same)
                                       : (unsigned)hash_bytes(token->text.at, span_length(token->text)));
    }
    return hash;
}

static Phrases phrases_of(const Source *source)
{
    Tokens tokens = tokens_read(&source->text, source->language);
    Phrases phrases = {allocate((size_t)(tokens.end - tokens.first) + 1, sizeof(Phrase)), 0};
    size_t count = 0;
    for (const Token *token = tokens.first; tokens.end - token >= PHRASE; token++)
        phrases.at[count++] = (Phrase){hash_of_phrase(token), token[PHRASE / 2].line};
    qsort(phrases.at, count, sizeof(Phrase), compare_phrases);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || phrases.at[i].hash != phrases.at[i - 1].hash)
            phrases.at[phrases.count++] = phrases.at[i];
    tokens_free(&tokens);
    return phrases;
}

static const Phrase *find_phrase(const Phrases *phrases, const Phrase *wanted)
{
    return bsearch(wanted, phrases->at, phrases->count, sizeof(Phrase), compare_phrases);
}

static Phrases rare_phrases(const Phrases *own, const Phrases *all, size_t count)
{
    Phrases rare = {allocate(own->count + 1, sizeof(Phrase)), 0};
    for (const Phrase *phrase = own->at; phrase < own->at + own->count; phrase++) {
        size_t holders = 0;
        for (size_t i = 0; i < count; i++)
            holders += find_phrase(&all[i], phrase) != NULL;
        if (holders <= MAX((size_t)FEWEST_FOR_COMMON, count / 5))
            rare.at[rare.count++] = *phrase;
    }
    return rare;
}

static void compare_pair(const Phrases *rare, size_t first, size_t second, json_t *pairs)
{
    json_auto_t *lines = json_pack("[[][]]");
    size_t shared = 0, place = 0;
    for (const Phrase *phrase = rare[first].at; phrase < rare[first].at + rare[first].count; phrase++)
        shared += find_phrase(&rare[second], phrase) != NULL;
    int percent = (int)(100 * shared / MAX(MIN(rare[first].count, rare[second].count), 1U));
    if (shared < FEWEST_SHARED || percent < LEAST_PERCENT)
        return;
    for (const Phrase *phrase = rare[first].at, *other; phrase < rare[first].at + rare[first].count; phrase++) {
        if ((other = find_phrase(&rare[second], phrase))) {
            json_array_append_new(json_array_get(lines, 0), json_integer(phrase->line));
            json_array_append_new(json_array_get(lines, 1), json_integer(other->line));
        }
    }
    while (place < json_array_size(pairs) && number_at(json_array_get(pairs, place), "percent") >= percent)
        place++;
    json_array_insert_new(
        pairs, place,
        json_pack("{si si si sO}", "first", (int)first, "second", (int)second, "percent", percent, "lines", lines));
}

json_t *find_alike(const Source *sources, size_t count)
{
    Phrases *all = allocate(count + 1, sizeof *all), *rare = allocate(count + 1, sizeof *rare);
    json_t *pairs = json_array();
    for (size_t i = 0; i < count; i++)
        all[i] = phrases_of(&sources[i]);
    for (size_t i = 0; i < count; i++)
        rare[i] = rare_phrases(&all[i], all, count);
    for (size_t first = 0; first < count; first++)
        for (size_t second = first + 1; second < count; second++)
            compare_pair(rare, first, second, pairs);
    for (size_t i = 0; i < count; i++) {
        free(all[i].at);
        free(rare[i].at);
    }
    free(all);
    free(rare);
    return pairs;
}

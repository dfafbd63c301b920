/* Lines of two short numbers, four at a time: each line is one 64-bit lane. */
#include "base/bulk.h"

#if HAVE_AVX2
#include <immintrin.h>
#include <string.h>

enum { BLOCK = 32, CHUNK = 2048, SLACK = 16, TAG = 64 };

/* Byte i of entry m is the place of the i-th set bit of m. */
static void list_set_bits(uint64_t places[256])
{
    places[0] = 0;
    for (unsigned mask = 1; mask < 256; mask++)
        places[mask] = places[mask & (mask - 1)] << 8 | (unsigned)__builtin_ctz(mask);
}

/* Lists the offset of each LF in whole blocks. A line takes at least four bytes, so each 32-bit lane holds one LF at
 * most: summing a lane gives TAG plus its place, and the lanes that have one are packed together. Returns 0 if some
 * lane holds two. */
AVX2 static size_t find_line_feeds(const char *text, size_t blocks, const uint64_t places[256], uint32_t *offsets)
{
    const __m256i tagged_places =
        _mm256_setr_epi64x(0x4746454443424140, 0x4F4E4D4C4B4A4948, 0x5756555453525150, 0x5F5E5D5C5B5A5958);
    __m256i base = _mm256_set1_epi32(-TAG), seen = _mm256_setzero_si256();
    size_t count = 0;
    for (; blocks > 0; blocks--, text += BLOCK, base = _mm256_add_epi32(base, _mm256_set1_epi32(BLOCK))) {
        __m256i feeds = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)text), _mm256_set1_epi8('\n'));
        __m256i sums = _mm256_madd_epi16(_mm256_maddubs_epi16(tagged_places, feeds), _mm256_set1_epi16(-1));
        unsigned lanes = (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_slli_epi32(sums, 25)));
        __m256i order = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)&places[lanes]));
        _mm256_storeu_si256((void *)(offsets + count),
                            _mm256_permutevar8x32_epi32(_mm256_add_epi32(sums, base), order));
        seen = _mm256_or_si256(seen, sums);
        count += (size_t)_mm_popcnt_u32(lanes);
    }
    return _mm256_testz_si256(seen, _mm256_set1_epi32(-2 * TAG)) ? count : 0;
}

AVX2 static __m256i broadcast(const char *bytes)
{
    int64_t word;
    memcpy(&word, bytes, sizeof word);
    return _mm256_set1_epi64x(word);
}

/* The worst that a run of lines has shown. It is judged once, at the end, so that the loop has no branch. */
typedef struct {
    __m256i digit, value; /* the largest of each */
    __m256i spill;        /* the low half of a lane holds any digits beyond four */
    int not_returns;
} Worst;

/* Reads the four lines between five line feeds. `ending` is 1 for LF and 2 for CR LF. */
AVX2 __attribute__((always_inline)) static inline void read_four(const char *text, const uint32_t *feeds, int ending,
                                                                 Point *points, Worst *worst)
{
    const __m256i zero = _mm256_setzero_si256();
    __m256i lines = _mm256_blend_epi32(
        _mm256_blend_epi32(broadcast(text + feeds[0] + 1), broadcast(text + feeds[1] + 1), 0x0C),
        _mm256_blend_epi32(broadcast(text + feeds[2] + 1), broadcast(text + feeds[3] + 1), 0xC0), 0xF0);
    __m128i spans = _mm_sub_epi32(_mm_loadu_si128((const void *)(feeds + 1)), _mm_loadu_si128((const void *)feeds));

    /* Push each line to the top of its lane. One that is too long gets a negative shift, and becomes zero. */
    __m256i spare = _mm256_cvtepu32_epi64(_mm_slli_epi32(_mm_sub_epi32(_mm_set1_epi32(8 + ending), spans), 3));
    __m256i digits = _mm256_sllv_epi64(_mm256_xor_si256(lines, _mm256_set1_epi8('0')), spare);
    __m256i spaces = _mm256_cmpeq_epi8(digits, _mm256_set1_epi8(' ' ^ '0'));
    __m256i before = _mm256_andnot_si256(spaces, _mm256_add_epi64(spaces, _mm256_set1_epi64x(-1)));
    __m256i rest_bits = _mm256_sad_epu8(_mm256_andnot_si256(before, _mm256_set1_epi8(8)), zero);
    __m256i x = _mm256_sllv_epi64(digits, rest_bits);
    __m256i y = _mm256_andnot_si256(_mm256_slli_epi64(before, 8), _mm256_and_si256(digits, _mm256_set1_epi64x(-256)));

    __m256i both = _mm256_or_si256(_mm256_srli_epi64(x, 32), y);
    __m256i values =
        _mm256_madd_epi16(_mm256_maddubs_epi16(both, _mm256_set1_epi16(0x010A)), _mm256_set1_epi32(0x10064));
    values = _mm256_sub_epi32(values, _mm256_set1_epi32(1));
    _mm256_storeu_si256((void *)points, values);

    worst->digit = _mm256_max_epu8(worst->digit, both);
    worst->value = _mm256_max_epu32(worst->value, values);
    worst->spill = _mm256_or_si256(worst->spill, _mm256_or_si256(x, y));
    for (int line = 1; ending == 2 && line <= 4; line++)
        worst->not_returns |= text[feeds[line] - 1] ^ '\r';
}

/* Returns whether every line was good. */
AVX2 __attribute__((always_inline)) static inline bool read_lines(const char *text, const uint32_t *feeds, size_t lines,
                                                                  int ending, __m256i last, Point *points)
{
    const __m256i nines = _mm256_set1_epi8(9);
    Worst worst = {nines, last, _mm256_setzero_si256(), 0};
#pragma GCC unroll 2
    for (size_t done = 0; done < lines; done += 4)
        read_four(text, feeds + done, ending, points + done, &worst);
    __m256i faults = _mm256_or_si256(_mm256_xor_si256(worst.digit, nines), _mm256_xor_si256(worst.value, last));
    faults = _mm256_or_si256(faults, _mm256_slli_epi64(worst.spill, 32));
    return _mm256_testz_si256(faults, faults) && !worst.not_returns;
}

AVX2 size_t scan_points_avx2(const char **at, const char *end, Point last, Point *points, size_t room)
{
    const __m256i highest = _mm256_set1_epi64x((int64_t)(last.y - 1) << 32 | (last.x - 1));
    uint32_t feeds[CHUNK / 4 + SLACK];
    uint64_t places[256];
    list_set_bits(places);
    size_t count = 0;
    while (end - *at >= BLOCK + SLACK) {
        const char *text = *at;
        int ending = text[0] == '\r' ? 2 : 1;
        if (text[ending - 1] != '\n')
            break;
        size_t found = find_line_feeds(text, MIN((size_t)(end - text) - SLACK, CHUNK) / BLOCK, places, feeds);
        if (found == 0)
            break;
        size_t lines = MIN(found - 1, room - count) / 4 * 4;
        if (lines == 0 || !(ending == 1 ? read_lines(text, feeds, lines, 1, highest, points + count)
                                        : read_lines(text, feeds, lines, 2, highest, points + count)))
            break;
        count += lines;
        *at = text + feeds[lines] - (ending - 1);
    }
    return count;
}
#endif

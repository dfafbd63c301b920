/* Lines of two short numbers, four at a time: each line is one 64-bit lane. */
#include "base/bulk.h"

#if HAVE_AVX2
#include <immintrin.h>
#include <string.h>

enum { BLOCK = 64, CHUNK = 2048, SLACK = 16 };

/* Lists the offset of each LF in whole blocks. Writing a fixed number of offsets, right or not, avoids a branch that
 * could not be predicted. */
AVX2 static size_t find_line_feeds(const char *text, size_t blocks, uint32_t *offsets)
{
    const __m256i feed = _mm256_set1_epi8('\n');
    size_t count = 0;
    for (uint32_t base = 0; base < blocks * BLOCK; base += BLOCK) {
        const __m256i *bytes = (const void *)(text + base);
        uint64_t low = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(bytes), feed));
        uint64_t high = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(bytes + 1), feed));
        uint64_t mask = high << 32 | low;
        size_t found = (size_t)_mm_popcnt_u64(mask);
#pragma GCC unroll 10
        for (size_t i = 0; i < 10; i++, mask = _blsr_u64(mask))
            offsets[count + i] = base + (uint32_t)_tzcnt_u64(mask);
        for (size_t i = 10; i < found; i++, mask = _blsr_u64(mask))
            offsets[count + i] = base + (uint32_t)_tzcnt_u64(mask);
        count += found;
    }
    return count;
}

AVX2 static __m256i broadcast(const char *bytes)
{
    int64_t word;
    memcpy(&word, bytes, sizeof word);
    return _mm256_set1_epi64x(word);
}

/* Reads the four lines between five line feeds. `ending` is 1 for LF and 2 for CR LF. */
AVX2 static bool read_four(const char *text, const uint32_t *feeds, int ending, __m256i last, Point *points)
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

    __m256i too_long = _mm256_slli_epi64(_mm256_or_si256(x, y), 32);
    __m256i not_digits = _mm256_subs_epu8(both, _mm256_set1_epi8(9));
    __m256i out_of_range = _mm256_xor_si256(_mm256_max_epu32(values, last), last);
    __m256i faults = _mm256_or_si256(_mm256_or_si256(too_long, not_digits), out_of_range);
    return _mm256_testz_si256(faults, faults) &&
           (ending == 1 || ((text[feeds[1] - 1] ^ '\r') | (text[feeds[2] - 1] ^ '\r') | (text[feeds[3] - 1] ^ '\r') |
                            (text[feeds[4] - 1] ^ '\r')) == 0);
}

AVX2 size_t scan_points_avx2(const char **at, const char *end, Point last, Point *points, size_t room)
{
    const __m256i highest = _mm256_set1_epi64x((int64_t)(last.y - 1) << 32 | (last.x - 1));
    uint32_t feeds[CHUNK + SLACK];
    size_t count = 0;
    while (end - *at >= BLOCK + SLACK) {
        const char *text = *at;
        int ending = text[0] == '\r' ? 2 : 1;
        if (text[ending - 1] != '\n')
            break;
        size_t lines = find_line_feeds(text, MIN((size_t)(end - text) - SLACK, CHUNK) / BLOCK, feeds) - 1, done = 0;
        lines = MIN(lines, room - count) / 4 * 4;
        while (done < lines && read_four(text, feeds + done, ending, highest, points + count + done))
            done += 4;
        count += done;
        *at = text + feeds[done] - (ending - 1);
        if (done == 0 || done < lines)
            break;
    }
    return count;
}
#endif

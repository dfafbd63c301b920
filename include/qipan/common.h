/* What every engine shares: points, statuses and the version. */
#ifndef QIPAN_COMMON_H
#define QIPAN_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define QIPAN_API __attribute__((visibility("default")))
#else
#define QIPAN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Both coordinates count from 0 in every engine. On a board of rows and columns, x is the row. */
typedef struct qipan_point {
    int32_t x, y;
} qipan_point;

/* Later releases may add statuses: treat any other than QIPAN_OK as a failure. */
typedef enum qipan_status {
    QIPAN_OK = 0,
    QIPAN_INVALID = 1,   /* an argument breaks the function's rules, or a needed pointer is null */
    QIPAN_TOO_LARGE = 2, /* past a stated limit; no work was done */
    QIPAN_NO_MEMORY = 3
} qipan_status;

/* A short English phrase. Never null. */
QIPAN_API const char *qipan_status_text(qipan_status status);

/* The library's version, as "MAJOR.MINOR.PATCH". */
QIPAN_API const char *qipan_version(void);

#ifdef __cplusplus
}
#endif

#endif

#ifndef BASE_MARKUP_H
#define BASE_MARKUP_H

#include "base/buffer.h"

/* Text for an SVG or HTML element or attribute. The page needs this too, so it cannot come from a linked library. */
static inline void put_escaped(Buffer *out, const char *text)
{
    static const char *const entities[128] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['"'] = "&quot;", ['\''] = "&#39;"};
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < 128 && entities[byte])
            put(out, entities[byte]);
        else
            put_bytes(out, text, 1);
    }
}

#endif

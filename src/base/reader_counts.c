/* Naming the line that has too few numbers, or too many. */
#include <inttypes.h>

#include "base/reader_tokens.h"

void start_counting_line(Counting *counting)
{
    const LineCount *line = &counting->present;
    if (counting->misfit.wanted == 0 && line->wanted > 0 && line->found != line->wanted)
        counting->misfit = *line;
    counting->present = (LineCount){.wanted = counting->left == counting->wanted ? counting->wanted : 0};
}

/* If the lines have come back into step since, the misfit may be only the user's own layout, so it goes second.
 * Otherwise any numbers after it were misread, and what was said of them would mislead. */
void blame_misfit_line(const Reader *reader, Place *place, Buffer *message)
{
    Counting counting = reader->counting;
    bool is_at_end = reader->cursor.at == reader->cursor.end && place->line == reader->cursor.place.line &&
                     place->column == reader->cursor.place.column;
    if (place->line > counting.present.end.line || (is_at_end && counting.present.found > counting.present.wanted))
        start_counting_line(&counting);
    const LineCount *misfit = &counting.misfit;
    if (reader->strict || misfit->wanted == 0 || (misfit->end.line >= place->line && !is_at_end))
        return;
    Buffer both = {0};
    if (counting.present.wanted > 0 || counting.wanted == 0 || (counting.left == 0 && counting.present.found == 0)) {
        putf(&both,
             TR(reader->lang, "%s；另外，第 %" PRId64 " 行有 %" PRId64 " 个数%.0s，应有 %" PRId64 " 个",
                "%s; also, line %" PRId64 " has %" PRId64 " number%s, but should have %" PRId64),
             buffer_text(message), misfit->end.line, misfit->found, plural(misfit->found), misfit->wanted);
    } else {
        putf(&both,
             TR(reader->lang, "这一行有 %" PRId64 " 个数%.0s，应有 %" PRId64 " 个",
                "this line has %" PRId64 " number%s, but should have %" PRId64),
             misfit->found, plural(misfit->found), misfit->wanted);
        /* A whole list may be on one line. */
        if (misfit->end.line == reader->last.line && (misfit->found < misfit->wanted || reader->things.en))
            putf(&both, TR(reader->lang, "；照这样读下去，%s", "; as it stands, %s"), buffer_text(message));
        *place = misfit->end;
    }
    buffer_free(message);
    *message = both;
}

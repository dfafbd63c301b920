#ifndef CLASS_WORKBOOK_H
#define CLASS_WORKBOOK_H

#include "base/span.h"

/* The first sheet of an .xlsx file that has any text, with a tab between its cells. Returns false if it is none. */
bool put_workbook_as_text(Span bytes, Buffer *out);

#endif

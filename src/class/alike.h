/* Finding programs that are unusually alike, whatever their names, spacing and comments. */
#ifndef CLASS_ALIKE_H
#define CLASS_ALIKE_H

#include "source/source.h"
#include "text/json.h"

/* The pairs, the most alike first. Each has the places `first` and `second`, the `percent` of the shorter one that the
 * other has too, and the `lines` of each that they share. What many of the programs have does not count. */
json_t *find_alike(const Source *sources, size_t count);

#endif

/* libqipan: exact engines for board problems. This header includes all the others.
 *
 * A function returns a status and writes its results only on QIPAN_OK, unless it says otherwise. None prints, exits or
 * keeps global state, so threads may call them freely on separate objects. The one exception: exact counts use GMP,
 * which ends the process when it runs out of memory. */
#ifndef QIPAN_QIPAN_H
#define QIPAN_QIPAN_H

#include <qipan/common.h>
#include <qipan/hazard.h>
#include <qipan/lattice.h>
#include <qipan/xiangqi.h>

#endif

/* Every sentence of a report, as WORDING(name, Chinese, English). $1 is the first argument, and ${1:form} gives it in a
 * form: s (the ending of an English plural), count (rounded), verdict (the name of a code), list or capital.
 * In a browser, a wording whose name ends with _IN_BROWSER is used instead; if it is empty, nothing is said. */
#include "report/wording/advice.h"
#include "report/wording/compile.h"
#include "report/wording/conditions.h"
#include "report/wording/faults.h"
#include "report/wording/outputs.h"
#include "report/wording/summary.h"
#include "report/wording/trace.h"
#include "report/wording/warnings.h"

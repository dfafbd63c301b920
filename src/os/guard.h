#ifndef OS_GUARD_H
#define OS_GUARD_H

/* Makes a scratch folder and returns its path in a child process, which goes on with the work. The original process
 * stays behind as its guard: however the work ends, Ctrl-C included, the guard kills all that was started, removes the
 * folder and ends in the same way. So nothing else needs clean-up code. Call it before starting any thread. A later
 * call gives the same folder. */
const char *guard_start(void);

/* The same with a hidden folder inside another, for work that is to be moved there. */
const char *guard_start_in(const char *parent);

#endif

/* Large libraries are opened only when one of their functions is called, as LAZY(function)(arguments). Linked in
 * the usual way they would bring 25 more, and every command would wait for those and map 50 MB. */
#ifndef OS_LAZY_H
#define OS_LAZY_H

typedef void AnyFunction(void);
AnyFunction *lazy_function(const char *name);

#define LAZY(function) ((__typeof__(function) *)lazy_function(#function))

#endif

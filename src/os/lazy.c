#include "os/lazy.h"

#include <dlfcn.h>
#include <errno.h>

#include "base/span.h"
#include "os/system.h"

/* The build finds out the names of their files. */
static const char *library_of(const char *name)
{
    if (starts_with(name, "archive_"))
        return LIBARCHIVE;
    if (starts_with(name, "dwarf_"))
        return LIBDW;
    if (starts_with(name, "xml") || starts_with(name, "html"))
        return LIBXML2;
    return starts_with(name, "MHD_") ? LIBMICROHTTPD : LIBXLSXWRITER;
}

AnyFunction *lazy_function(const char *name)
{
    void *library = dlopen(library_of(name), RTLD_LAZY);
    AnyFunction *function = library ? (AnyFunction *)dlsym(library, name) : NULL;
    if (!function) {
        errno = ELIBACC;
        system_failed(library_of(name));
    }
    return function;
}

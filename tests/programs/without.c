/* Runs a command as if the kernel lacked some mechanisms: without "landlock namespaces seccomp" COMMAND... */
#include <errno.h>
#include <seccomp.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    enum { LANDLOCK_CREATE = 444 };
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    if (argc < 3)
        return 127;
    if (strstr(argv[1], "landlock"))
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), LANDLOCK_CREATE, 0);
    if (strstr(argv[1], "namespaces"))
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(unshare), 0);
    if (strstr(argv[1], "seccomp"))
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1, SCMP_A0(SCMP_CMP_EQ, PR_SET_SECCOMP));
    if (seccomp_load(filter) == 0)
        execv(argv[2], argv + 2);
    return 127;
}

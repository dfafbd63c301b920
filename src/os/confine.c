#include "os/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/system.h"

/* Landlock's numbers are given here, as the running kernel is often newer than the installed headers. */
enum { LANDLOCK_CREATE = 444, LANDLOCK_ADD = 445, LANDLOCK_RESTRICT = 446 };
enum { EXECUTE = 1 << 0, READ_FILE = 1 << 2, READ_FOLDER = 1 << 3, READ = EXECUTE | READ_FILE | READ_FOLDER };
enum { WRITE_FILE = 1 << 1, REMOVE_AND_MAKE = 0x1FF0, REFER = 1 << 13, TRUNCATE = 1 << 14 };
enum { ABI_REFER = 2, ABI_TRUNCATE = 3, ABI_TCP = 4, ABI_SIGNALS = 6 };

/* None of these can change a file that is not already open, or reach the network. */
static const char HARMLESS_CALLS[] =
    "read readv pread64 preadv write writev pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2 fsync "
    "ftruncate stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat getcwd "
    "chdir fchdir getdents getdents64 fadvise64 umask brk mmap munmap mremap mprotect madvise msync mincore membarrier execve "
    "exit exit_group wait4 waitid arch_prctl set_tid_address set_robust_list rseq futex sched_yield sched_getaffinity "
    "getcpu rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack tgkill pause alarm "
    "setitimer getitimer nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage "
    "getrlimit getpid getppid gettid getuid geteuid getgid getegid getresuid getresgid getgroups getpgrp "
    "uname sysinfo getrandom poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 "
    "restart_syscall";

/* Let through only where Landlock or a jail decides on them, or where nothing else would let the compiler work. */
static const char FILE_CALLS[] = "creat unlink unlinkat rename renameat mkdir mkdirat rmdir";

/* A system may forbid a user's namespaces in several ways, so only trying tells. */
static bool can_make_jail(void)
{
    int status = 1;
    Jail jail = jail_prepare(&(Paths){0}, &(Paths){0});
    pid_t pid = fork();
    if (pid == 0)
        _exit(!jail_enter(&jail));
    jail_free(&jail);
    return pid > 0 && TEMP_FAILURE_RETRY(waitpid(pid, &status, 0)) == pid && status == 0;
}

Protection protection_available(void)
{
    long abi = syscall(LANDLOCK_CREATE, NULL, 0, 1);
    /* Only a kernel that has filters gets as far as objecting to the null pointer. */
    bool seccomp = prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT;
    return (Protection){(int)MAX(abi, 0), seccomp, abi <= 0 && seccomp && can_make_jail()};
}

const char *protection_name(Protection protection)
{
    return guards_files(protection) && protection.seccomp ? "full"
           : protection.landlock || protection.seccomp    ? "partial"
                                                          : "none";
}

/* Makes system calls only. */
static bool allow_path(int ruleset, const char *path, uint64_t access)
{
    struct __attribute__((packed)) {
        uint64_t access;
        int32_t descriptor;
    } rule = {access, open(path, O_PATH | O_CLOEXEC)};
    struct stat about;
    if (rule.descriptor < 0)
        return false;
    if (fstat(rule.descriptor, &about) == 0 && !S_ISDIR(about.st_mode))
        rule.access &= EXECUTE | READ_FILE | WRITE_FILE | TRUNCATE;
    bool allowed = syscall(LANDLOCK_ADD, ruleset, 1, &rule, 0) == 0;
    close(rule.descriptor);
    return allowed;
}

static int make_ruleset(int abi, const Policy *policy)
{
    const uint64_t handled[] = {
        WRITE_FILE | REMOVE_AND_MAKE | (abi >= ABI_REFER ? REFER : 0U) | (abi >= ABI_TRUNCATE ? TRUNCATE : 0U) |
            (policy->readable ? READ : 0U),
        abi >= ABI_TCP ? 3 : 0,     /* bind and connect */
        abi >= ABI_SIGNALS ? 3 : 0, /* abstract sockets and signals to the outside */
    };
    int ruleset = (int)syscall(LANDLOCK_CREATE, handled, sizeof handled, 0);
    if (ruleset < 0 || !allow_path(ruleset, "/dev/null", handled[0]))
        system_failed("Landlock");
    for (size_t i = 0; i < COUNT_OF(policy->writable) && policy->writable[i]; i++)
        if (!allow_path(ruleset, policy->writable[i], handled[0]))
            system_failed(policy->writable[i]);
    /* One that has gone since it was listed, such as an entry of the cache, is simply not there to be read. */
    Paths readable = policy->readable ? paths_without_secrets(policy->readable) : (Paths){0};
    for (size_t i = 0; i < readable.count; i++)
        allow_path(ruleset, readable.at[i], READ);
    paths_free(&readable);
    return ruleset;
}

static Jail make_jail(const Policy *policy)
{
    Paths writable = {0};
    paths_add(&writable, "/dev/null");
    for (size_t i = 0; i < COUNT_OF(policy->writable) && policy->writable[i]; i++)
        paths_add(&writable, "%s", policy->writable[i]);
    Jail jail = jail_prepare(policy->readable, &writable);
    paths_free(&writable);
    return jail;
}

static void allow_calls(scmp_filter_ctx filter, const char *names)
{
    for (size_t length; *names; names += length + (names[length] == ' ')) {
        char name[32];
        length = strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name), 0); /* some exist only on x86 */
    }
}

static void allow_if(scmp_filter_ctx filter, int call, unsigned argument, uint64_t mask, uint64_t value)
{
    seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 1, SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, mask, value));
}

static void allow_files(scmp_filter_ctx filter, bool writing)
{
    const int calls[] = {[1] = SCMP_SYS(open), [2] = SCMP_SYS(openat)}; /* by the place of their flags */
    for (unsigned flags = 1; flags < COUNT_OF(calls); flags++) {
        allow_if(filter, calls[flags], flags, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY);
        if (writing) {
            allow_if(filter, calls[flags], flags, O_ACCMODE, O_WRONLY);
            allow_if(filter, calls[flags], flags, O_ACCMODE, O_RDWR);
        }
    }
}

/* A program may size its own stack and memory, since the watch counts what it uses. */
static void allow_own_limits(scmp_filter_ctx filter)
{
    static const unsigned resources[] = {RLIMIT_STACK, RLIMIT_DATA, RLIMIT_AS};
    for (size_t i = 0; i < COUNT_OF(resources); i++) {
        allow_if(filter, SCMP_SYS(setrlimit), 0, UINT32_MAX, resources[i]);
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(prlimit64), 2, SCMP_A0(SCMP_CMP_MASKED_EQ, UINT32_MAX, 0),
                         SCMP_A1(SCMP_CMP_MASKED_EQ, UINT32_MAX, resources[i]));
    }
}

/* Any other call fails with ENOSYS, so system("pause") is harmless. There is no setsid or setpgid, so one signal to the
 * group ends a whole run. */
static void add_rules(scmp_filter_ctx filter, Protection protection, Policy policy)
{
    static const unsigned requests[] = {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX};
    static const unsigned commands[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ};
    allow_calls(filter, HARMLESS_CALLS);
    allow_files(filter, guards_files(protection) || policy.writable[0]);
    if (guards_files(protection) || (policy.writable[0] && policy.may_start_processes))
        allow_calls(filter, FILE_CALLS);
    if (policy.may_start_processes) {
        allow_calls(filter, "clone fork vfork socketpair");
    } else {
        allow_if(filter, SCMP_SYS(clone), 0, CLONE_THREAD, CLONE_THREAD);
        allow_if(filter, SCMP_SYS(clone), 0, UINT32_MAX, CLONE_PARENT | SIGCHLD); /* the fork server */
    }
    if (protection.landlock >= ABI_SIGNALS)
        allow_calls(filter, "kill");
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        allow_if(filter, SCMP_SYS(ioctl), 1, UINT32_MAX, requests[i]);
    /* The other commands can send signals, or hold up another reader of a file. */
    for (size_t i = 0; policy.readable && i < COUNT_OF(commands); i++)
        allow_if(filter, SCMP_SYS(fcntl), 1, UINT32_MAX, commands[i]);
    if (!policy.readable)
        allow_calls(filter, "fcntl getpgid getsid");
    seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(prlimit64), 2, SCMP_A0(SCMP_CMP_MASKED_EQ, UINT32_MAX, 0),
                     SCMP_A2(SCMP_CMP_EQ, 0, 0)); /* reading its own limit */
    allow_own_limits(filter);
    allow_if(filter, SCMP_SYS(prctl), 0, UINT32_MAX, PR_SET_PDEATHSIG);
}

static struct sock_fprog make_filter(Protection protection, Policy policy)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    int file = memfd_create("filter", MFD_CLOEXEC);
    if (!filter || file < 0)
        system_failed("seccomp");
    add_rules(filter, protection, policy);
    struct sock_filter *code = allocate(BPF_MAXINSNS, sizeof *code);
    ssize_t size = seccomp_export_bpf(filter, file) == 0 ? pread(file, code, BPF_MAXINSNS * sizeof *code, 0) : -1;
    if (size <= 0)
        system_failed("seccomp");
    close(file);
    seccomp_release(filter);
    return (struct sock_fprog){(unsigned short)((size_t)size / sizeof *code), code};
}

Confinement confinement_prepare(Protection protection, Policy policy)
{
    Confinement confinement = {.ruleset = protection.landlock ? make_ruleset(protection.landlock, &policy) : -1};
    confinement.limits_reading = protection.landlock && policy.readable;
    confinement.filters_signals = protection.seccomp && protection.landlock < ABI_SIGNALS && policy.readable;
    if (protection.jail)
        confinement.jail = make_jail(&policy);
    if (protection.seccomp)
        confinement.filter = make_filter(protection, policy);
    return confinement;
}

/* Where Landlock cannot keep signals in, tgkill may name only this very process. A fork server's copy has another id,
 * so its abort() is turned into SIGSYS, which the watch takes for an abort. */
static bool filter_signals(void)
{
    enum { LOW_HALF = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 4 : 0 };
    struct sock_filter code[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tgkill, 0, 2),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[0]) + LOW_HALF),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)syscall(SYS_getpid), 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2]) + LOW_HALF),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SIGABRT, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
    };
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT_OF(code), code}) == 0;
}

bool confinement_enter(const Confinement *confinement, bool sees_itself)
{
    if (sees_itself && confinement->limits_reading)
        allow_path(confinement->ruleset, "/proc/self", READ_FILE | READ_FOLDER);
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           (confinement->jail.count == 0 || jail_enter(&confinement->jail)) &&
           (confinement->ruleset < 0 || syscall(LANDLOCK_RESTRICT, confinement->ruleset, 0) == 0) &&
           (!confinement->filters_signals || filter_signals()) &&
           (!confinement->filter.len || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &confinement->filter) == 0);
}

void confinement_free(Confinement *confinement)
{
    if (confinement->ruleset >= 0)
        close(confinement->ruleset);
    jail_free(&confinement->jail);
    free(confinement->filter.filter);
}

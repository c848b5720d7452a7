// The fork server: a small, confined process that starts each run by forking.
// src/sandbox/linux/fork_server.rs is its client, and describes the protocol.
//
//     fork_server exec COMMAND...   Each fork becomes the command.
//     fork_server load LIBRARY      Each fork calls the library's main. A sanitizer that is linked
//                                   into the server then starts only once.
//
// Python's launcher loads this file as a library and calls `serve` itself, so that the interpreter
// starts only once too. No code of a program runs until it has been forked and filtered.
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// The fields of the first line, in order.
enum { STDIN_PATH, STDOUT_PATH, STDERR_PATH, FILTER, OWN_ID_PLACEHOLDER, FIELD_COUNT };
// Room for any path, and for a filter of 2,048 instructions.
enum { MAX_FIELD_BYTES = 1 << 14 };
// The exit status of a fork that could not be prepared, as a shell would give it.
enum { COULD_NOT_START = 126 };

static union {
    char bytes[MAX_FIELD_BYTES];
    struct sock_filter instructions[MAX_FIELD_BYTES / sizeof(struct sock_filter)];
    unsigned number;
} fields[FIELD_COUNT];
static int field_lengths[FIELD_COUNT];

static int hex_value(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

// Reads the first line a byte at a time, so that no request is read with it.
static void read_fields(void) {
    char high, low;
    for (int field = 0; read(STDIN_FILENO, &high, 1) == 1 && high != '\n';) {
        if (high == ' ') {
            field++;
        } else if (read(STDIN_FILENO, &low, 1) == 1) {
            fields[field].bytes[field_lengths[field]++] = 16 * hex_value(high) + hex_value(low);
        }
    }
}

// Gives a fork the run's own streams in place of the pipes to the checker, and its own filter.
static void confine_fork(void) {
    for (int stream = STDIN_PATH; stream <= STDERR_PATH; stream++) {
        int opened = open(fields[stream].bytes, stream == STDIN_PATH ? O_RDONLY : O_WRONLY | O_APPEND);
        if (dup2(opened, stream) < 0 || close(opened)) _exit(COULD_NOT_START);
    }
    struct sock_fprog filter;
    filter.len = field_lengths[FILTER] / sizeof(struct sock_filter);
    filter.filter = fields[FILTER].instructions;
    for (int i = 0; i < filter.len; i++) {
        if (filter.filter[i].k == fields[OWN_ID_PLACEHOLDER].number) filter.filter[i].k = getpid();
    }
    if (prctl(PR_SET_DUMPABLE, 1L) || prctl(PR_SET_PDEATHSIG, (long)SIGKILL) ||
        prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &filter))
        _exit(COULD_NOT_START);
}

// Tells the checker a fork's id, and then how it ended and what it used.
static void report_on(int child) {
    int status;
    struct rusage used;
    dprintf(STDOUT_FILENO, "%d\n", child);
    wait4(child, &status, 0, &used);
    double seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec +
                     (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    dprintf(STDOUT_FILENO, "%d %f %ld\n", status, seconds, used.ru_maxrss);
}

// Forks once for each request. It returns in every fork, and never in the server.
void serve(void) {
    // Otherwise a program could open the server's pipes under /proc, and answer in its place.
    if (prctl(PR_SET_DUMPABLE, 0L)) _exit(1);
    // Python and Rust ignore these signals, and a program must not inherit that.
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    read_fields();
    for (char request; read(STDIN_FILENO, &request, 1) == 1;) {
        int child = fork();
        if (child < 0) _exit(1);
        if (child == 0) {
            confine_fork();
            return;
        }
        report_on(child);
    }
    _exit(0);
}

int main(int count, char **arguments) {
    if (count < 3) return 1;
    char **command = arguments + 2;
    serve();
    if (strcmp(arguments[1], "exec") == 0) {
        execv(command[0], command);
    } else {
        void *program = dlopen(command[0], RTLD_LAZY);
        if (program) exit(((int (*)(int, char **))dlsym(program, "main"))(1, command));
    }
    _exit(COULD_NOT_START);
}

/* Preloaded into a process, it makes each write to a file, each sync and each rename take DELAY_MS longer.
   Sockets and pipes keep their speed. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

_Atomic int disk_calls;

static int is_file(int fd) {
    struct stat status;
    return fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
}

#define SLOW(type, name, parameters, arguments, on_disk)             \
    type name parameters {                                           \
        if (on_disk) {                                               \
            disk_calls++;                                            \
            usleep(1000 * DELAY_MS);                                 \
        }                                                            \
        return ((type(*) parameters)dlsym(RTLD_NEXT, #name))arguments; \
    }

SLOW(ssize_t, write, (int fd, const void *data, size_t size), (fd, data, size), is_file(fd))
SLOW(ssize_t, writev, (int fd, const struct iovec *parts, int count), (fd, parts, count), is_file(fd))
SLOW(ssize_t, pwrite, (int fd, const void *data, size_t size, off_t at), (fd, data, size, at), 1)
SLOW(ssize_t, pwrite64, (int fd, const void *data, size_t size, off64_t at), (fd, data, size, at), 1)
SLOW(int, fsync, (int fd), (fd), 1)
SLOW(int, fdatasync, (int fd), (fd), 1)
SLOW(int, rename, (const char *from, const char *to), (from, to), 1)

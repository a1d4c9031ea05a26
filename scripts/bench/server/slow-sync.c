// Loaded with LD_PRELOAD, this makes each sync take 20 ms longer while the file that SLOW_SYNC_WHILE names exists.

#define _GNU_SOURCE
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int sync_slowly(long call, int file) {
  if (access(getenv("SLOW_SYNC_WHILE"), F_OK) == 0) usleep(20000);
  return syscall(call, file);
}

int fsync(int file) { return sync_slowly(SYS_fsync, file); }
int fdatasync(int file) { return sync_slowly(SYS_fdatasync, file); }

// With LD_PRELOAD, makes every sync take SYNC_MS longer, on the thread that asks for it, as a slow disk does.
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
  usleep(SYNC_MS * 1000);
  return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
  usleep(SYNC_MS * 1000);
  return syscall(SYS_fdatasync, file);
}

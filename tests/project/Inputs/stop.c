// Preloaded, this interrupts a program just before its change number STOP_AT of
// a folder: each file that hipify-half writes comes and goes by one of these
// calls. It appends SAVE_TEXT to SAVE_FILE as an editor would, or else kills.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void step(void) {
  static _Atomic int count;
  if (++count != atoi(getenv("STOP_AT")))
    return;
  const char *text = getenv("SAVE_TEXT");
  if (!text) {
    raise(SIGKILL);
    return;
  }
  const int file = open(getenv("SAVE_FILE"), O_WRONLY | O_APPEND);
  if (file >= 0 && write(file, text, strlen(text)) > 0)
    write(STDOUT_FILENO, "saved\n", 6);
}

int rename(const char *from, const char *to) {
  step();
  return ((typeof(rename) *)dlsym(RTLD_NEXT, "rename"))(from, to);
}

int renameat2(int here, const char *from, int there, const char *to, unsigned flags) {
  // As on NFS.
  if (getenv("NO_RENAME_FLAGS")) {
    errno = EINVAL;
    return -1;
  }
  step();
  return ((typeof(renameat2) *)dlsym(RTLD_NEXT, "renameat2"))(here, from, there, to, flags);
}

int remove(const char *path) {
  step();
  return ((typeof(remove) *)dlsym(RTLD_NEXT, "remove"))(path);
}

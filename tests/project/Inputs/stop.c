// Preloaded, this kills a program just before its rename number STOP_AT. Each
// file that hipify-half writes comes into its place by a rename.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>

int rename(const char *from, const char *to) {
  static _Atomic int count;
  if (++count == atoi(getenv("STOP_AT")))
    raise(SIGKILL);
  return ((int (*)(const char *, const char *))dlsym(RTLD_NEXT, "rename"))(from, to);
}

// The reader of settings files. What it takes, it must take again once dumped.

#include "project/settings/Settings.h"

using namespace hipify;
using namespace llvm;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  constexpr StringLiteral File = "/project/.hipify-half.yaml";
  if (const auto Read = expectedToOptional(parseSettings({Data, Size}, File))) {
    Read->excludes("/project/src/kernel.cu");
    if (errorToBool(parseSettings(dumpSettings(*Read), File).takeError()))
      __builtin_trap();
  }
  return 0;
}

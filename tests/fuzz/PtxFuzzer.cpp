// The parser of inline PTX.

#include "ptx/Parser.h"

using namespace hipify;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  ptx::mnemonics({Data, Size});
  llvm::consumeError(ptx::parse({Data, Size}).takeError());
  return 0;
}

// The loader of `--mappings` files.

#include "database/Database.h"

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  llvm::consumeError(
      hipify::Database::loadText({Data, Size}, "input.yaml").takeError());
  return 0;
}

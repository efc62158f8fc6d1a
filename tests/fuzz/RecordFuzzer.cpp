// The record of outputs, and the merge that trusts its hashes.

#include "base/LineMerge.h"
#include "project/output/Record.h"

using namespace hipify;
using namespace llvm;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  const StringRef Text(Data, Size);
  if (const std::optional<Record> Outputs =
          expectedToOptional(parseRecord(Text)))
    if (cantFail(parseRecord(printRecord(*Outputs))) != *Outputs)
      abort();

  const auto [Base, Sides] = Text.split('|');
  const auto [Ours, Theirs] = Sides.split('|');
  mergeLines(lineHashes(Base), Ours, Theirs);
  return 0;
}

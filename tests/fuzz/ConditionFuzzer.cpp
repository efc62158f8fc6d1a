// The evaluator of `#if`, with the words of the input as its tokens.

#include "preprocess/Condition.h"
#include "llvm/ADT/StringExtras.h"

using namespace hipify;
using namespace llvm;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  SmallVector<StringRef> Words;
  SplitString({Data, Size}, Words);
  evaluateCondition(Words, [](StringRef Name) {
    return MacroState{Name.size() % 2 ? Truth::No : Truth::Maybe};
  });
  return 0;
}

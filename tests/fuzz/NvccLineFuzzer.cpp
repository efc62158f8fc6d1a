// The parser of nvcc's command line, with each line of the input as a word.

#include "database/Database.h"
#include "flags/TranslateFlags.h"
#include "llvm/ADT/StringExtras.h"

using namespace hipify;
using namespace llvm;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  static const std::unique_ptr<Database> Db = cantFail(Database::load());
  const StringRef Input(Data, Size);
  // An options file could be any file of this machine.
  if (Input.contains("optf") || Input.contains("options-file"))
    return 0;
  std::vector<std::string> Words;
  for (const StringRef Word : split(Input, '\n'))
    Words.push_back(Word.str());
  consumeError(translateFlags(Words, *Db).takeError());
  return 0;
}

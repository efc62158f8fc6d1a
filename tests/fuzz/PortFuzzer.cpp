// The scanner and all rules, on any bytes that the command would accept.

#include "database/Database.h"
#include "index/Unit.h"
#include "rewrite/Port.h"

using namespace hipify;
using namespace llvm;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  static const std::unique_ptr<Database> Db = cantFail(Database::load());
  const std::string Text(Data, Size);
  if (StringRef(Text).contains('\0'))
    return -1;

  const BuildFlags Flags;
  const Target For;
  for (const PortOptions &Options :
       {PortOptions{}, PortOptions{.Spelling = Style::Portable},
        PortOptions{.Arithmetic = Numerics::Native, .LaunchByMacro = true},
        PortOptions{.OnlyHalf = true, .LaunchByChevrons = true}}) {
    Snapshot Files(*Db);
    SourceIndex Index(Files);
    if (const auto Source = expectedToOptional(
            Unit::create("/nowhere/input.cu", Text, Flags, For, *Db, Index)))
      port(**Source, Options);
  }
  return 0;
}

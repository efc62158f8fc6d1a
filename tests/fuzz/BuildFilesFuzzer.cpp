// The parsers and the ports of CMake's scripts and of Makefiles.

#include "buildfiles/BuildFiles.h"
#include "database/Database.h"

using namespace hipify;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  static const std::unique_ptr<Database> Db = llvm::cantFail(Database::load());
  BuildOptions Options{.CudaVersion = llvm::VersionTuple(12, 9)};
  if (Size % 2)
    Options.Renamed.insert("a.cu");
  const llvm::StringRef Text(Data, Size);
  portBuildFiles({{"CMakeLists.txt", Text}, {"Makefile", Text}}, Options, *Db);
  return 0;
}

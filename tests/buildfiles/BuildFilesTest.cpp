#include "buildfiles/BuildFiles.h"
#include "database/Database.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace hipify {
namespace {

// The program refuses a file with a NUL byte, so no lit test gets this far.
TEST(BuildFiles, LeavesAWordThatIsNoOptionAndPortsTheRest) {
  const std::unique_ptr<Database> Db = cantFail(Database::load());
  const std::string Word("-\0O3", 4);
  const std::string Make = "a: a.cu\n\tnvcc " + Word + " -lineinfo a.cu\n";
  const std::string CMake =
      "project(a CUDA)\nset(CMAKE_CUDA_FLAGS \"" + Word + " -lineinfo\")\n";
  const std::vector<PortResult> Ports =
      portBuildFiles({{"Makefile", Make}, {"CMakeLists.txt", CMake}},
                     {.CudaVersion = VersionTuple(12, 9)}, *Db);
  ASSERT_EQ(Ports.size(), 2U);
  for (const PortResult &Port : Ports) {
    EXPECT_TRUE(StringRef(Port.Text).contains(Word + " -gline-tables-only"));
    EXPECT_TRUE(any_of(Port.Findings, [](const Finding &Found) {
      return Found.Fidelity == Grade::Manual && Found.Line == 2 &&
             StringRef(Found.Message).contains("take this for a file");
    }));
  }
}

} // namespace
} // namespace hipify

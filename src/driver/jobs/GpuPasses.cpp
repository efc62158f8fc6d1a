#include "driver/jobs/GpuPasses.h"
#include "base/Files.h"
#include "gpu/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

std::string installedPart(StringRef Name) {
  const std::string Program = programPath();
  return joinPath(sys::path::parent_path(sys::path::parent_path(Program)),
                  "lib/hipify-half/" + Name.str());
}

std::vector<std::string> gpuPassOptions(const Invocation &Call) {
  if (environment("HIPIFY_HALF_GPU_PASSES") == "0")
    return {};
  std::vector<std::string> Words = {"-DHIPIFY_HALF_GPU_PASSES"};
  const auto Limits = [](StringRef Given) {
    return Given.contains("maxrregcount") ||
           Given.contains("gpu-max-threads-per-block");
  };
  // With its registers limited, any kernel may have CUDA's largest blocks.
  if (!Call.Line.has("--maxrregcount") && !Call.Line.has("--device-debug") &&
      none_of(Call.Line.Arguments,
              [&](const NvccArgument &Each) { return Limits(Each.Value); }))
    Words.push_back("--gpu-max-threads-per-block=" +
                    utostr(gpu::NoLaunchBounds));
  // Asking for any remark makes Clang keep the lines.
  if (Call.Line.has("--verbose"))
    Words.emplace_back("-Rpass=hipify-half");
  return Words;
}

static StringRef levelOf(ArrayRef<std::string> Job) {
  for (const StringRef Word : reverse(Job))
    if (Word.starts_with("-O"))
      return Word.drop_front();
  return "O0";
}

bool suitsGpuPasses(ArrayRef<std::string> Job) {
  return is_contained({"O2", "O3"}, levelOf(Job)) &&
         (is_contained(Job, "-emit-obj") ||
          is_contained(Job, "-emit-llvm-bc")) &&
         none_of(Job, [](StringRef Word) {
           return Word == "-disable-llvm-passes" ||
                  Word.starts_with("-fsanitize=") ||
                  Word.starts_with("-fpass-plugin=") ||
                  Word.starts_with("-fprofile-") || Word.starts_with("-flto") ||
                  (Word.starts_with("-Rpass") &&
                   !Word.ends_with("=kernel-resource-usage"));
         });
}

bool needsGpuPasses(StringRef Ir) {
  return Ir.contains("@hipify_half.product(") ||
         Ir.contains("@hipify_half.fragment_lane(") ||
         Ir.contains("@hipify_half.end_copy.");
}

bool restoreLaunchBounds(std::string &Ir) {
  const std::string Key = R"("amdgpu-flat-work-group-size"="1,)";
  const std::string Missing = Key + utostr(gpu::NoLaunchBounds) + '"';
  bool Found = false;
  for (size_t At = 0; (At = Ir.find(Missing, At)) != std::string::npos;
       Found = true)
    Ir.replace(At, Missing.size(), Key + "1024\"");
  return Found;
}

Expected<std::vector<std::string>>
gpuPassCommand(ArrayRef<std::string> Job, StringRef Ir, StringRef IrPath,
               StringRef Output, const Invocation &Call) {
  std::vector<std::string> Command = {
      installedPart("hipify-gpu-passes"), IrPath.str(), "-o", Output.str(),
      ("--passes=default<" + levelOf(Job) + ">").str()};
  if (is_contained(Job, "-emit-llvm-bc")) {
    if (!Ir.contains("clang version " LLVM_VERSION_STRING))
      return createStringError("with -rdc, the linker would have to read the "
                               "bitcode of LLVM " LLVM_VERSION_STRING);
    Command.emplace_back("--emit=bitcode");
  }
  for (const auto &[Option, Value] : zip(Job, Job.drop_front()))
    if (Option == "-target-cpu")
      Command.push_back("--gpu=" + Value);
    else if (Option == "-target-feature")
      Command.push_back("--feature=" + Value);
    else if (Option == "-mllvm")
      Command.push_back(Value);
  if (Call.Line.has("--verbose"))
    Command.emplace_back("--explain");
  return Command;
}

} // namespace hipify

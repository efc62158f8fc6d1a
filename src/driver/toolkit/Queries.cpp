#include "driver/toolkit/Queries.h"
#include "base/Files.h"
#include "database/Database.h"
#include "driver/Architectures.h"
#include "driver/jobs/CompilerOptions.h"
#include "driver/toolkit/Toolkit.h"
#include "flags/TranslateFlags.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Overview =
    R"(Usage  : hipify-nvcc [options] <inputfile>

Builds CUDA sources for AMD GPUs. It takes nvcc's command line, ports each
source in passing, and compiles and links with ROCm.

  --offload-arch=GPU,...  The AMD GPUs (default: HIPIFY_HALF_OFFLOAD_ARCH, or
                          those installed)
  --rocm-path=DIR         ROCm (default: ROCM_PATH, or /opt/rocm)
  --make-toolkit DIR      Write a folder for CUDA_HOME, whose nvcc is this
  --on-cpu                Build a program that runs its kernels on the CPU
  --dump-config           Print the settings that apply

Porting options are read from .hipify-half.yaml, in a source's folder or above.

Options
=======
)";

static std::string architectureNames(StringRef Prefix, StringRef Quote,
                                     StringRef Separator, const Database &Db) {
  return join(
      map_range(knownArchitectures(Db),
                [&](unsigned Arch) {
                  return (Quote + Prefix + Twine(Arch / 10) + Quote).str();
                }),
      Separator);
}

static void printHelp(const Database &Db) {
  outs() << Overview;
  for (const Flag &Row : Db.rows<Flag>()) {
    if (Row.Nvcc.contains('='))
      continue;
    std::string Head = Row.Nvcc.str();
    if (!Row.Choices.empty())
      Head += " {" + join(Row.Choices, "|") + "}";
    else if (Row.Takes != FlagValue::None)
      Head += " <value>";
    outs() << formatv("\n{0,-47} ({1})\n", Head,
                      Row.Aliases.empty() ? Row.Nvcc : Row.Aliases.front());
    const bool IsArch = Row.Nvcc == "--gpu-architecture";
    if (IsArch)
      outs() << "        -arch=all         every architecture\n"
                "        -arch=all-major   every major one\n"
                "        -arch=native      the default one\n";
    if (IsArch || Row.Nvcc == "--gpu-code")
      outs() << "        What the source is written for.\n"
                "        Allowed values for this option:  "
             << (IsArch ? "'all','all-major','native'," : "")
             << architectureNames("compute_", "'", ",", Db) << ","
             << architectureNames("sm_", "'", ",", Db) << ".\n";
    else if (Row.Nvcc == "--std")
      outs() << "        Allowed values for this option:  "
                "'c++03','c++11','c++14','c++17','c++20'.\n";
    else if (!Row.Choices.empty())
      outs() << "        Allowed values for this option:  '"
             << join(Row.Choices, "','") << "'.\n";
    else if (!Row.Refusal.empty())
      outs() << "        Refused: " << Row.Refusal << ".\n";
    else if (!Row.Note.empty() && Row.Stage != FlagStage::Driver)
      outs() << "        Note: " << Row.Note << ".\n";
  }
}

static void printVersion(const Settings &Chosen) {
  // Builds read these lines by their numbers too. Meson takes what follows the
  // last V for the version.
  outs() << formatv("nvcc: NVIDIA (R) Cuda compiler driver\n"
                    "This is hipify-nvcc " HIPIFY_HALF_VERSION ",\n"
                    "which builds for AMD GPUs and answers as that does.\n"
                    "Cuda compilation tools, release {0}, V{1}\n"
                    "Build cuda_{0}.r{0}/compiler.0_0\n",
                    Chosen.target().CudaVersion.getAsString(),
                    toolkitVersion(Chosen));
}

bool answerQuery(const NvccLine &Line, const Settings &Chosen,
                 const Database &Db) {
  if (Line.has("--help"))
    printHelp(Db);
  else if (Line.has("--version"))
    printVersion(Chosen);
  else if (Line.has("--list-gpu-arch"))
    outs() << architectureNames("compute_", "", "\n", Db) << "\n";
  else if (Line.has("--list-gpu-code"))
    outs() << architectureNames("sm_", "", "\n", Db) << "\n";
  else if (Line.has("--dump-config"))
    outs() << dumpSettings(Chosen);
  else
    return false;
  return true;
}

/// The options by which nvcc's jobs give away their architectures.
static void printArchitectures(const Invocation &Call, const Settings &Chosen) {
  // The port says what is wrong with them.
  const std::vector<unsigned> Archs =
      expectedToOptional(architecturesOf(Call.Line, Chosen, Call.Db))
          .value_or(std::vector<unsigned>());
  const std::string List = join(
      map_range(reverse(Archs), [](unsigned Arch) { return utostr(Arch); }),
      ",");
  for (const unsigned Arch : reverse(Archs))
    errs() << formatv("#$ WRITTEN_FOR= -D__CUDA_ARCH__={0} "
                      "-D__CUDA_ARCH_LIST__={1} -arch=sm_{2}\n",
                      Arch, List, Arch / 10)
                  .str();
}

void printEnvironment(const Invocation &Call, const Settings &Chosen) {
  printArchitectures(Call, Chosen);
  std::string Top = environment(ToolkitVariable);
  if (Top.empty())
    Top = Call.Toolkit;
  errs() << formatv("#$ _HERE_={0}/bin\n"
                    "#$ _TARGET_DIR_=\n"
                    "#$ TOP={0}\n"
                    "#$ NVVMIR_LIBRARY_DIR={0}/nvvm/libdevice\n"
                    "#$ PATH={1}\n"
                    "#$ INCLUDES={2}\n"
                    "#$ LIBRARIES={3}\n",
                    Top, environment("PATH"),
                    shellWord("-I" + joinPath(Top, "include")),
                    join(map_range(libraryFolders(Call), shellWord), " "))
                .str();
}

} // namespace hipify

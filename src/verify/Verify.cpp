#include "verify/Verify.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

std::vector<std::string> verifyCommand(StringRef Path, const BuildFlags &Flags,
                                       const Rocm &Against) {
  std::vector<std::string> Command = {
      "clang++",
      "-xhip",
      Path.str(),
      "-std=c++" + utostr(std::max(Flags.Standard, 17U)),
      "-D__HIP_PLATFORM_AMD__",
      "--rocm-path=" + Against.Root,
      "--hip-version=" + Against.HipVersion.getAsString() + ".0"};
  // Moving /usr/include forward would break the C++ library's #include_next.
  if (Against.Root != "/usr")
    Command.push_back("-isystem" + Against.Root + "/include");
  for (const std::string &Folder : Flags.IncludeDirs)
    Command.push_back("-I" + Folder);
  for (const std::string &Folder : Flags.QuoteDirs)
    Command.push_back("-iquote" + Folder);
  for (const std::string &Folder :
       concat<const std::string>(Flags.SystemDirs, Flags.VendorDirs))
    Command.push_back("-isystem" + Folder);
  for (const std::string &File : Flags.ForcedIncludes)
    append_values(Command, "-include", File);
  for (const std::string &Definition : Flags.Defines)
    Command.push_back("-D" + Definition);
  append_range(Command, Flags.ForCompiler);
  return Command;
}

} // namespace hipify

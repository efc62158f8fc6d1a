#ifndef HIPIFY_REWRITE_PORT_H
#define HIPIFY_REWRITE_PORT_H

#include "rewrite/Finding.h"
#include "rewrite/Rule.h"
#include "llvm/ADT/StringRef.h"
#include <functional>
#include <map>
#include <set>
#include <vector>

namespace hipify {

class Unit;

enum class Style : uint8_t { Hip, Portable };
enum class Numerics : uint8_t { Exact, Native };
enum class TensorCores : uint8_t { Native, Emulated };

/// The headers that a file included within braces cannot include itself.
struct FragmentNeeds {
  std::set<std::string> Headers, Support;
};

struct PortOptions {
  Style Spelling = Style::Hip;
  Numerics Arithmetic = Numerics::Exact;
  TensorCores Products = TensorCores::Native;
  /// Touch nothing but the narrow float types, their functions and includes.
  bool OnlyHalf = false;
  /// Write launches as `hipLaunchKernelGGL` calls.
  bool LaunchByMacro = false;
  /// Write `hipLaunchKernelGGL` calls as launches.
  bool LaunchByChevrons = false;
  /// Put the support code into the output, rather than includes of it.
  bool InlineSupport = false;
  /// The source is a string for HIPRTC, which may have no include path.
  bool ForRunTimeCompiler = false;
  /// The GPUs that the port is for, as `--offload-arch` names them.
  std::vector<std::string> Gpus = {"gfx942"};
  /// CUDA names that are to stay as they are, without a finding.
  std::set<std::string, std::less<>> KeptNames;
  /// The way from the output file to the folder that holds `hipify_half/`:
  /// empty, or such as `../../`.
  std::string SupportPrefix;
  /// Whether the includes of an earlier port are to take that way too.
  bool RedirectsSupport = false;
  /// By path; null if no fragment has been ported.
  const std::map<std::string, FragmentNeeds> *Fragments = nullptr;
  /// Given a project file's path, the new name of its port; empty if it stays.
  std::function<std::string(llvm::StringRef Path)> RenamedFile;
};

struct PortResult {
  std::string Text;
  /// In source order.
  std::vector<Finding> Findings;
  /// The support headers that Text includes, such as `warp.h`.
  std::set<std::string> SupportHeaders;
  FragmentNeeds LeftToIncluders;
  /// How often each CUDA name or header was replaced.
  std::map<std::string, unsigned> Renames;
  /// How many changes of each grade were made, reported or not.
  unsigned ExactChanges = 0, EmulatedChanges = 0;
  /// For each line of Text, the line of the source that it comes from. Empty if
  /// there was no edit.
  std::vector<unsigned> SourceLines;
};

/// Runs each rule once over \p Source.
PortResult port(Unit &Source, const PortOptions &Options,
                llvm::ArrayRef<Rule> Rules = allRules());

} // namespace hipify

#endif

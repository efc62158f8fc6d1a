#ifndef HIPIFY_REWRITE_PENDINGPORT_H
#define HIPIFY_REWRITE_PENDINGPORT_H

#include "rewrite/Edits.h"
#include "rewrite/Port.h"
#include "llvm/ADT/DenseSet.h"

namespace hipify {

struct Name;

/// A line that must come before some token. Lines stand in this order.
enum class IncludeKind : uint8_t {
  Prelude, ///< A support header that must come before the vendor's.
  Header,
  Support,
  Alias
};

struct IncludeRequest {
  IncludeKind Kind = IncludeKind::Header;
  /// A path, or the whole line of an alias.
  std::string Text;
  const Token *User = nullptr;
  /// For an alias, the name that it stands for, whose header must come first.
  const Name *For = nullptr;
};

/// A finding, before it is known whether its place is compiled at all.
struct PendingFinding {
  Finding Report;
  const Token *At = nullptr;
  /// Where it points, if not to the start of At.
  uint32_t Offset = 0;
};

/// What the rules have made of one unit so far.
struct PendingPort {
  Edits Changes;
  std::vector<IncludeRequest> Requests;
  /// In the portable style: by offset, the lines that HIP gets in place of the
  /// includes that start there. The include plan opens their block.
  std::map<uint32_t, std::vector<std::string>> IncludesForHip;
  std::vector<PendingFinding> Findings;
  std::set<std::string> SupportHeaders;
  FragmentNeeds LeftToIncluders;
  std::map<std::string, unsigned> Renames;
  unsigned ExactChanges = 0;
  /// Branches that nvcc's host pass takes, and that the port leaves off.
  llvm::DenseSet<uint32_t> ArmsTurnedOff;
};

/// Runs every rule over \p Source. Edits are not yet applied.
PendingPort runRules(Unit &Source, const PortOptions &Options,
                     llvm::ArrayRef<Rule> Rules = allRules());

/// Whether the HIP compiler may come to see \p Tok in the port.
bool isCompiled(const Unit &Source, const PendingPort &Work, const Token &Tok);

/// The edits of \p Work, with support code pasted in if \p Options ask for it.
std::vector<Edit> finalEdits(const ScannedFile &File, const PendingPort &Work,
                             const PortOptions &Options);

} // namespace hipify

#endif

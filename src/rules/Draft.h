#ifndef HIPIFY_RULES_DRAFT_H
#define HIPIFY_RULES_DRAFT_H

#include "rules/Edits.h"
#include "rules/Port.h"
#include "llvm/ADT/DenseSet.h"

namespace hipify {

/// A line that must come before some token. Lines stand in this order.
enum class NeedKind : uint8_t {
  Prelude, ///< A support header that must come before the vendor's.
  Header,
  Support,
  Alias
};

struct Need {
  NeedKind Kind = NeedKind::Header;
  /// A path, or the whole line of an alias.
  std::string Text;
  const Token *User = nullptr;
};

/// A finding, before it is known whether its place is compiled at all.
struct Note {
  Finding Report;
  const Token *At = nullptr;
  /// Where it points, if not to the start of At.
  uint32_t Offset = 0;
};

/// What the rules have made of one unit so far.
struct Draft {
  Edits Changes;
  std::vector<Need> Needs;
  std::vector<Note> Notes;
  std::set<std::string> SupportHeaders;
  std::map<std::string, unsigned> Renames;
  unsigned ExactChanges = 0;
  /// Branches that nvcc's host pass takes, and that the port leaves off.
  llvm::DenseSet<uint32_t> ArmsTurnedOff;
};

/// Runs every rule over \p Source. Edits are not yet applied.
Draft draftPort(Unit &Source, const TypeFacts &Types,
                const PortOptions &Options);

/// Whether the HIP compiler may come to see \p Tok in the port.
bool isCompiled(const Unit &Source, const Draft &Work, const Token &Tok);

/// The edits of \p Work, with support code pasted in if \p Options ask for it.
std::vector<Edit> finalEdits(const ScannedFile &File, const Draft &Work,
                             const PortOptions &Options);

} // namespace hipify

#endif

#ifndef HIPIFY_PREPROCESS_MACROS_H
#define HIPIFY_PREPROCESS_MACROS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/StringSaver.h"
#include <vector>

namespace hipify {

struct Token;

struct MacroDefinition {
  llvm::StringRef Name;
  bool FunctionLike = false;
  /// The last parameter takes all remaining arguments.
  bool Variadic = false;
  std::vector<llvm::StringRef> Parameters;
  std::vector<llvm::StringRef> Body;
};

/// A token under expansion, and the source token that it is, if any.
struct Word {
  llvm::StringRef Text;
  const Token *Origin = nullptr;
};
using Words = llvm::SmallVector<Word, 16>;

/// Expands the project's macros, as far as a port needs to know their result.
class MacroExpander {
public:
  /// Gives null for a name that is no macro, or whose definition is uncertain.
  using Lookup = llvm::function_ref<const MacroDefinition *(llvm::StringRef)>;

  explicit MacroExpander(Lookup Find) : Find(Find) {}

  /// Leaves the operand of `defined` alone. Gives nothing if the result is
  /// unreasonably large. Pasted words live as long as the expander.
  std::optional<Words> expand(llvm::ArrayRef<Word> Input) &;

  /// The names that `##` built; valid as long as the expander.
  llvm::SmallVector<llvm::StringRef> PastedNames;
  /// Source tokens that were an operand of `##`, or the whole operand of `#`.
  llvm::SmallVector<const Token *> Pasted, Quoted;

private:
  void expandInto(llvm::ArrayRef<Word> Input, Words &Output);
  Words substitute(const MacroDefinition &Macro,
                   llvm::ArrayRef<llvm::ArrayRef<Word>> Arguments);
  void paste(Words &Output, llvm::ArrayRef<Word> Right);

  Lookup Find;
  llvm::SmallVector<const MacroDefinition *> Active;
  llvm::BumpPtrAllocator Storage;
  /// What is left of the work and the depth allowed, against macros that grow
  /// exponentially.
  long Budget = 100000;
  unsigned Depth = 0;
};

} // namespace hipify

#endif

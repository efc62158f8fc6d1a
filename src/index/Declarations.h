// Tells the user's declaration of a name from a use of the vendor's.

#ifndef HIPIFY_INDEX_DECLARATIONS_H
#define HIPIFY_INDEX_DECLARATIONS_H

#include "database/tables/Name.h"
#include "lex/ScannedFile.h"

namespace hipify {

enum class Visibility : uint8_t {
  Local,     ///< Up to Declaration::End.
  Member,    ///< In its class, and in member functions defined outside it.
  Namespace, ///< In its namespace, and where that is used.
  Global,
};

struct Declaration {
  const Token *At = nullptr;
  NameKind Kind = NameKind::Variable;
  Visibility Seen = Visibility::Global;
  /// For a local name or a member, the bytes in which it is visible.
  Span Extent;
  /// For a name in a namespace, that of the innermost named one.
  llvm::StringRef Namespace;
};

/// The declaration that \p Tok is the name in, if any. \p VendorKind is what
/// the vendor means by the name; in doubt, the answer is that this is a use of
/// it.
std::optional<Declaration> declarationAt(const ScannedFile &File,
                                         const Token &Tok, NameKind VendorKind);

/// The name of a namespace scope; empty for any other, or an unnamed one.
llvm::StringRef namespaceName(const Scope &Braces);

} // namespace hipify

#endif

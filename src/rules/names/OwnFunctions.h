// The user's functions that bear a vendor's name.

#ifndef HIPIFY_RULES_NAMES_OWNFUNCTIONS_H
#define HIPIFY_RULES_NAMES_OWNFUNCTIONS_H

#include "lex/DeclarationSyntax.h"
#include "rewrite/RuleContext.h"

namespace hipify {

/// The whole declaration or definition that \p Name is declared in; nothing if
/// lines cannot be put around it, as when it begins and ends in two branches.
std::optional<DeclarationSyntax> wholeDeclarationOf(const ScannedFile &File,
                                                    const Token &Name);

/// The vendor's overload with the name and parameter types of the function that
/// \p Name declares, or null.
const Overload *overloadDeclaredBy(const Database &Db, const Token &Name);

/// The declarations of the narrow float types that the file defines itself.
llvm::SmallVector<const Declaration *> homeMadeTypes(const Unit &Source);

/// Whether a conditional around \p Tok tests \p Macro.
bool isUnderTestOf(const ScannedFile &File, const Token &Tok,
                   llvm::StringRef Macro);

/// The macro that tells whether HIP's header for \p LibraryId was included.
llvm::StringRef presenceMacro(const Database &Db, llvm::StringRef LibraryId);

} // namespace hipify

#endif

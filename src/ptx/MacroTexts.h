#ifndef HIPIFY_PTX_MACROTEXTS_H
#define HIPIFY_PTX_MACROTEXTS_H

#include "index/Unit.h"

namespace hipify::ptx {

/// The parameters of the macro in whose definition \p Tok stands, if any.
llvm::SmallVector<llvm::StringRef> parametersAround(const Unit &Source,
                                                    const Token &Tok);

/// Whether \p Strings stand in a macro's definition, and name a parameter of
/// it.
bool dependOnParameters(const Unit &Source,
                        llvm::ArrayRef<const Token *> Strings);

/// What \p Strings, in a macro's definition, expand to at the uses of that
/// macro in this file, whether direct or through other macros. Each stands
/// once.
std::vector<std::vector<std::string>>
textsAtUses(const Unit &Source, llvm::ArrayRef<const Token *> Strings);

} // namespace hipify::ptx

#endif

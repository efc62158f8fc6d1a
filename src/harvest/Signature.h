#ifndef HIPIFY_HARVEST_SIGNATURE_H
#define HIPIFY_HARVEST_SIGNATURE_H

#include "harvest/Recipe.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace hipify::harvest {

/// A function in the form that both vendors' declarations share: typedefs
/// resolved, `const T &` and `T &&` as `T`, and a member operator as a free
/// one.
struct Signature {
  std::string Text;
  std::string Result;
};

Signature signatureOf(const clang::FunctionDecl &Function,
                      const Patterns &ToCuda);

} // namespace hipify::harvest

#endif

#ifndef HIPIFY_DATABASE_YAML_H
#define HIPIFY_DATABASE_YAML_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"

namespace hipify {

/// One value of a YAML document. A null is an empty scalar.
struct YamlNode {
  enum class Shape : uint8_t { Scalar, List, Map };

  Shape Is = Shape::Scalar;
  unsigned Line = 1;
  llvm::StringRef Text;
  /// The key under which a map holds this value.
  llvm::StringRef Key;
  llvm::ArrayRef<YamlNode> Children;

  /// The value that this map holds under \p Wanted, or null.
  const YamlNode *find(llvm::StringRef Wanted) const;
};

/// Parses one document into \p Arena, within limits on its size, its nesting
/// and what its aliases repeat.
llvm::Expected<YamlNode> parseYaml(llvm::StringRef Text,
                                   llvm::StringRef FileName,
                                   llvm::BumpPtrAllocator &Arena);

/// An error that reads `FileName:Line: Cause`.
llvm::Error errorAt(llvm::StringRef FileName, unsigned Line,
                    const llvm::Twine &Cause);

} // namespace hipify

#endif

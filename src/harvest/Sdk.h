#ifndef HIPIFY_HARVEST_SDK_H
#define HIPIFY_HARVEST_SDK_H

#include "database/tables/Release.h"
#include "database/tables/Symbol.h"
#include "harvest/Recipe.h"
#include <map>
#include <set>

namespace hipify::harvest {

/// One release's folder.
struct Sdk {
  std::string Root;
  Vendor Whose = Vendor::Cuda;
  llvm::VersionTuple Version;

  std::string includeFolder() const { return Root + "/include/"; }
  /// That of CUB, Thrust and libcu++, which CUDA 13 has moved.
  std::string ccclFolder() const;
};

/// The number that \p Header defines \p Macro as.
std::optional<unsigned> definedNumber(const llvm::Twine &Header,
                                      llvm::StringRef Macro);

/// Tells the vendor and the release from the headers below \p Root.
llvm::Expected<Sdk> identifySdk(llvm::StringRef Root);

/// What one release declares under a name or a signature.
struct Declared {
  const Source *From = nullptr;
  NameKind Kind = NameKind::Function;
  Sides Callable = Sides::HostDevice;
  bool Deprecated = false;

  /// For a name.
  std::set<unsigned> Arities;

  /// For a signature.
  std::string Result;
  unsigned LeastArch = 0;
  bool Inline = true;
  bool Explicit = false;
  /// An instance of a template, of interest only where CUDA has its signature.
  bool Instance = false;
  std::set<std::string> RemovedBy;
};

struct Declarations {
  std::map<std::string, Declared> Names;
  std::map<std::string, Declared> Signatures;
  /// See Prototype.
  std::map<std::string, std::set<std::string>> Prototypes;
  /// The separately shipped headers that the folder does not have.
  std::vector<llvm::StringRef> Lacks;
};

/// Parses the public headers of \p Release.
llvm::Expected<Declarations> readSdk(const Sdk &Release,
                                     const VendorRecipe &How);

} // namespace hipify::harvest

#endif

#ifndef HIPIFY_HARVEST_RECIPE_H
#define HIPIFY_HARVEST_RECIPE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Regex.h"
#include <vector>

namespace hipify::harvest {

/// A public header, and the declarations that count as its own.
struct Source {
  llvm::StringRef Header;
  llvm::StringRef Library;
  /// Patterns for the paths of the files that declare them.
  llvm::ArrayRef<llvm::StringRef> Files;
  /// Patterns for their names.
  llvm::ArrayRef<llvm::StringRef> Names;
  /// Shipped apart from the SDK, so its absence says nothing about a release.
  bool Separate = false;
  /// Whether each overload gets a row, and not only each name.
  bool Overloads = false;

  static constexpr void fields(auto Field) {
    Field("header", &Source::Header);
    Field("library", &Source::Library);
    Field("files", &Source::Files);
    Field("names", &Source::Names);
    Field("separate", &Source::Separate);
    Field("overloads", &Source::Overloads);
  }
};

/// A fact about overloads that the harvested headers cannot show.
struct PublishedFact {
  llvm::StringRef Release;
  /// Patterns for the signatures that first appeared in Release.
  llvm::ArrayRef<llvm::StringRef> Added;
  /// Patterns for the signatures whose definitions are not inline in Release.
  llvm::ArrayRef<llvm::StringRef> NotInline;

  static constexpr void fields(auto Field) {
    Field("release", &PublishedFact::Release);
    Field("added", &PublishedFact::Added);
    Field("not_inline", &PublishedFact::NotInline);
  }
};

/// How to read one vendor's headers.
struct VendorRecipe {
  llvm::ArrayRef<llvm::StringRef> Arguments;
  /// A declaration belongs to the first source that claims it.
  llvm::ArrayRef<Source> Sources;
  /// Patterns for names that no source may claim.
  llvm::ArrayRef<llvm::StringRef> Ignored;
  /// Patterns for the macros that users define to configure a header.
  llvm::ArrayRef<llvm::StringRef> Switches;
  /// Rewrites that turn each word of a signature into CUDA's.
  llvm::ArrayRef<llvm::StringRef> ToCuda;
  llvm::ArrayRef<PublishedFact> Published;

  static constexpr void fields(auto Field) {
    Field("arguments", &VendorRecipe::Arguments);
    Field("sources", &VendorRecipe::Sources);
    Field("ignored", &VendorRecipe::Ignored);
    Field("switches", &VendorRecipe::Switches);
    Field("to_cuda", &VendorRecipe::ToCuda);
    Field("published", &VendorRecipe::Published);
  }
};

/// How the names of some libraries find their equivalents in HIP.
struct Pairing {
  llvm::ArrayRef<llvm::StringRef> Libraries;
  /// The first whose result HIP declares wins; an empty result ends the search.
  /// Case and underscores need not agree.
  llvm::ArrayRef<llvm::StringRef> Rewrites;
  /// Patterns for HIP's own names that need a row for the sake of their header.
  llvm::ArrayRef<llvm::StringRef> HipOnly;

  static constexpr void fields(auto Field) {
    Field("libraries", &Pairing::Libraries);
    Field("rewrites", &Pairing::Rewrites);
    Field("hip_only", &Pairing::HipOnly);
  }
};

/// One of CUDA's libraries, and the roc library that `-roc` calls for it.
struct RocLibrary {
  /// CUDA's names start with Id, and ROCm's with Prefix.
  llvm::StringRef Id, Prefix;
  llvm::StringRef CudaHeader, Header;
  /// The support header that converts arguments of RocRecipe::SameBits.
  llvm::StringRef Support;
  /// Patterns for the names that have no equivalent, whatever they are called.
  llvm::ArrayRef<llvm::StringRef> Skipped;
  /// The types to pair beyond those that the paired functions take.
  llvm::ArrayRef<llvm::StringRef> OtherTypes;
  /// Rewrites for the equivalents that no rule finds.
  llvm::ArrayRef<llvm::StringRef> Pairs;

  static constexpr void fields(auto Field) {
    Field("id", &RocLibrary::Id);
    Field("prefix", &RocLibrary::Prefix);
    Field("cuda_header", &RocLibrary::CudaHeader);
    Field("header", &RocLibrary::Header);
    Field("support", &RocLibrary::Support);
    Field("skipped", &RocLibrary::Skipped);
    Field("other_types", &RocLibrary::OtherTypes);
    Field("pairs", &RocLibrary::Pairs);
  }
};

struct RocRecipe {
  /// Two names correspond if they are equal without their prefixes,
  /// underscores, case and a final `_t`: as they stand, or after the first few
  /// of these rewrites of CUDA's.
  llvm::ArrayRef<llvm::StringRef> Rewrites;
  /// The enumerations to which the blas-cast rule converts numbers. A number
  /// that is cast to another is reported if its meaning differs.
  llvm::ArrayRef<llvm::StringRef> Converted;
  /// Rewrites between types that differ in name alone, and between those that
  /// have the same bits.
  llvm::ArrayRef<llvm::StringRef> SameTypes, SameBits;
  llvm::ArrayRef<RocLibrary> Libraries;

  static constexpr void fields(auto Field) {
    Field("rewrites", &RocRecipe::Rewrites);
    Field("converted", &RocRecipe::Converted);
    Field("same_types", &RocRecipe::SameTypes);
    Field("same_bits", &RocRecipe::SameBits);
    Field("libraries", &RocRecipe::Libraries);
  }
};

/// A library that lives in a namespace, and in a folder of the same name.
struct NamespacePair {
  llvm::StringRef Cuda, Hip;
  /// Patterns for the paths of the headers to parse.
  llvm::ArrayRef<llvm::StringRef> CudaHeaders, HipHeaders;

  static constexpr void fields(auto Field) {
    Field("cuda", &NamespacePair::Cuda);
    Field("hip", &NamespacePair::Hip);
    Field("cuda_headers", &NamespacePair::CudaHeaders);
    Field("hip_headers", &NamespacePair::HipHeaders);
  }
};

/// Which names of `cuda::std` a port takes from the standard library.
struct StandardNames {
  llvm::ArrayRef<llvm::StringRef> Headers;
  /// Patterns for the names that it does not take.
  llvm::ArrayRef<llvm::StringRef> Ignored;
  /// Names that CUDA 12 has, and C++20 does not.
  llvm::ArrayRef<llvm::StringRef> BeforeCxx20;

  static constexpr void fields(auto Field) {
    Field("headers", &StandardNames::Headers);
    Field("ignored", &StandardNames::Ignored);
    Field("before_cxx20", &StandardNames::BeforeCxx20);
  }
};

/// All that the harvester knows about the two APIs. A pattern is a POSIX
/// extended regular expression that must match the whole text, with any `|` in
/// parentheses. A rewrite is
/// `pattern -> replacement`, with `\1` for a group.
struct Recipe {
  VendorRecipe Cuda;
  VendorRecipe Hip;
  llvm::ArrayRef<Pairing> Pairings;
  RocRecipe Roc;
  llvm::ArrayRef<NamespacePair> Namespaces;
  /// The folders of PyTorch's headers that have other names on ROCm.
  llvm::ArrayRef<llvm::StringRef> PytorchFolders;
  StandardNames Libcudacxx;

  static constexpr void fields(auto Field) {
    Field("cuda", &Recipe::Cuda);
    Field("hip", &Recipe::Hip);
    Field("pairings", &Recipe::Pairings);
    Field("roc", &Recipe::Roc);
    Field("namespaces", &Recipe::Namespaces);
    Field("pytorch_folders", &Recipe::PytorchFolders);
    Field("libcudacxx", &Recipe::Libcudacxx);
  }
};

/// Reads the recipe that the files at \p Paths make up together.
llvm::Expected<Recipe> readRecipe(llvm::ArrayRef<std::string> Paths,
                                  llvm::BumpPtrAllocator &Arena);

/// Compiled patterns or rewrites of a recipe.
class Patterns {
public:
  explicit Patterns(llvm::ArrayRef<llvm::StringRef> Texts);

  bool matches(llvm::StringRef Text) const;

  /// The result of each rewrite that matches, in order.
  std::vector<std::string> rewrite(llvm::StringRef Text) const;
  /// The result of the first rewrite that matches, or else \p Text.
  std::string rewriteOnce(llvm::StringRef Text) const;

private:
  struct Pattern {
    /// How every match starts. It spares most runs of the expression.
    llvm::StringRef Start;
    llvm::Regex Expression;
    llvm::StringRef Replacement;

    bool matches(llvm::StringRef Text) const {
      return Text.starts_with(Start) && Expression.match(Text);
    }
  };
  std::vector<Pattern> All;
};

} // namespace hipify::harvest

#endif

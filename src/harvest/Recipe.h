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

/// How the names of some libraries find their HIP twins.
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

/// All that the harvester knows about the two APIs. A pattern is a POSIX
/// extended regular expression that must match the whole text, with any `|` in
/// parentheses. A rewrite is
/// `pattern -> replacement`, with `\1` for a group.
struct Recipe {
  VendorRecipe Cuda;
  VendorRecipe Hip;
  llvm::ArrayRef<Pairing> Pairings;

  static constexpr void fields(auto Field) {
    Field("cuda", &Recipe::Cuda);
    Field("hip", &Recipe::Hip);
    Field("pairings", &Recipe::Pairings);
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

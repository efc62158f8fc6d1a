// CUDA's vector types are aggregates, and HIP's are classes. A support header
// makes them CUDA's, provided that it comes before every header of HIP.

#include "database/VendorNames.h"
#include "index/Outline.h"
#include "rewrite/CudaSource.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/dialect/VectorTypes.h"

using namespace llvm;

namespace hipify {

/// Whether \p Source or one of its project headers has the name of a vector.
static bool seesVectors(const Unit &Source) {
  const std::vector<std::string> Names = vectorTypeNames(Source.db());
  SmallVector<WordId, 64> Words;
  transform(Names, std::back_inserter(Words), wordId);
  const auto NamesOne = [&](const Outline *File) {
    return File && any_of(Words, [&](WordId Word) {
             return binary_search(File->Words, Word);
           });
  };
  return NamesOne(&Source.outline()) ||
         any_of(Source.dependencies(), [&](const std::string &Path) {
           return supportHeaderIn(Path).empty() &&
                  NamesOne(Source.index().outline(Path));
         });
}

static void makeVectorsPlain(RuleContext &Context) {
  const Unit &Source = Context.unit();
  // An earlier port has found the place. Once its includers are ported, a
  // header cannot tell them from those of other back ends.
  const bool IsSettled =
      Source.outline().IsPort &&
      (isHeaderPath(Source.path()) ||
       Source.file().text().contains("hipify_half/vectors.h"));
  if (Context.options().ForRunTimeCompiler || Source.isHip() || IsSettled ||
      Source.path().ends_with(".c") ||
      !(isCudaPath(Source.path()) || isCudaSource(Source)) ||
      !seesVectors(Source))
    return;
  const auto Precede = [&](const Token &Tok) {
    if (Source.isLive(Tok) && !Tok.Off)
      Context.needPrelude("vectors.h", Tok);
  };
  // Any include may reach HIP, and so may those that the port adds for its
  // code.
  for (const Directive &Line : Context.file().directives())
    if (Line.Kind == DirectiveKind::Include && Line.AtFileScope &&
        supportHeaderIn(Line.Path).empty())
      Precede(Line.Tokens[0]);
  for (const Occurrence &Use : Source.occurrences())
    Precede(*Use.Tokens.First);
}

static const RegisterRule Registered({.Name = "vector-forms",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = makeVectorsPlain});

} // namespace hipify

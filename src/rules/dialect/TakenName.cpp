// HIP's headers define some macros whose names CUDA leaves to programs.

#include "database/WordLists.h"
#include "index/Outline.h"
#include "index/Preprocessing.h"
#include "index/SourceIndex.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static bool spells(const Outline *File, StringRef Name) {
  return File && binary_search(File->Words, wordId(Name));
}

/// Whether nvcc reads \p Name in this file, or in a header that it includes.
/// All files that share the header must agree on the name.
static bool reachesNvcc(const Unit &Source, StringRef Name) {
  const auto IsReadByNvcc = [&](StringRef Path) {
    return spells(Source.index().outline(Path), Name) &&
           any_of(Source.index().includersOf(Path).ByDirectives, isCudaPath);
  };
  return isCudaSource(Source) || IsReadByNvcc(Source.path()) ||
         any_of(Source.dependencies(), IsReadByNvcc);
}

static void renameTakenNames(RuleContext &Context) {
  const Unit &Source = Context.unit();
  DenseSet<StringRef> Taken;
  for (const StringRef Name : wordsOf(Context.db(), ListId::MacrosOfHipAlone))
    if (spells(&Source.outline(), Name) && reachesNvcc(Source, Name))
      Taken.insert(Name);
  if (Taken.empty() || Source.isHip())
    return;
  for (const Token &Tok : Context.file().tokens()) {
    // A macro of the program's own replaces HIP's by itself.
    if (!Tok.isIdentifier() || !Taken.contains(Tok.Text) ||
        !Source.shouldPort(Tok) || !Context.file().isCode(Tok) ||
        Source.preprocessing().Macros.likelyDefinition(Tok.Text))
      continue;
    Context.replace(Tok, Tok.Text + "_own");
  }
  for (const Directive &Line : Context.file().directives()) {
    const Token &Name = Line.Tokens.back();
    if (Line.Kind == DirectiveKind::Ifndef && Taken.contains(Name.Text) &&
        Source.shouldPort(Name))
      Context.report(
          Name, Grade::Manual, Name.Text,
          "HIP's headers define '" + Name.Text +
              "' too, so this test may find theirs: give yours another name");
  }
}

static const RegisterRule Registered({.Name = "taken-name",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = renameTakenNames});

} // namespace hipify

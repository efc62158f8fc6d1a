#include "analysis/Doubts.h"
#include "analysis/Restrictions.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "index/Unit.h"
#include "lex/DeclarationSyntax.h"

using namespace llvm;

namespace hipify {

/// Whether \p Tok lies in a macro, or in the body of a template or of a member
/// of one.
static bool isGeneric(const ScannedFile &File, const Token &Tok) {
  for (const Scope *Around = &File.scopeOf(Tok); Around->Head;
       Around = &File.scopes()[Around->Parent])
    if (any_of(TokenRange(*Around->Head, *Around->Open), [](const Token &Word) {
          return Word.isOneOf({"template", "auto"});
        }))
      return true;
  return Tok.Directive != 0;
}

/// \p Macros are those whose uses have been looked at.
static bool mayBeHostCode(const Unit &Source, const Token &Tok,
                          DenseSet<StringRef> &Macros) {
  const ScannedFile &File = Source.file();
  if (Source.sideOf(Tok) == Side::Device ||
      Source.preprocessing().Branches[Tok.Branch].Reached.Holds[CudaHost] ==
          Truth::No)
    return false;
  const Directive &Line = File.directiveOf(Tok);
  if (Line.Kind == DirectiveKind::Define && !isHeaderPath(Source.path())) {
    const Token &Macro = Line.operands().front();
    return Macros.size() > MaxNesting ||
           (Macros.insert(Macro.Text).second &&
            any_of(File.tokens(), [&](const Token &Use) {
              return Use.is(Macro.Text) && File.isCode(Use) &&
                     mayBeHostCode(Source, Use, Macros);
            }));
  }
  const Scope &Body = File.scopes()[File.scopeOf(Tok).Function];
  if (!Body.Head) {
    auto Read = declarationAround(File, Tok);
    if (Read && Read->Enclosing)
      Read = declarationAround(File, *Read->Enclosing);
    return Tok.Directive || !Read ||
           Source.sideOf({*Read->Whole.First, Tok}) != Side::Device;
  }
  // The parse cannot judge a function whose specifier is an unknown macro.
  return none_of(TokenRange(*Body.Head, *Body.Open), [&](const Token &Word) {
    return Word.isIdentifier() && Word.Text.ends_with("_DEVICE") &&
           !Source.preprocessing().Macros.likelyDefinition(Word.Text);
  });
}

static void doubtName(const Unit &Source, const Occurrence &Use, Doubts &Into) {
  const Token &At = *Use.Tokens.First;
  for (const Overload &Row : Source.db().overloads(Use.Entry->Cuda)) {
    const Restrictions Limits =
        restrictionsOf(Row, Source.target(), Source.db());
    DenseSet<StringRef> Macros;
    // On the host, every compiler refuses `atomicAdd` and its like by itself.
    const bool IsHostCall = Limits.IsDeviceOnly &&
                            isNarrowFloat(Source.db(), Use.Entry->Library) &&
                            mayBeHostCode(Source, At, Macros);
    if ((!IsHostCall && !Limits.concernDevice()) ||
        !Source.usesLibrary(Row.Library) || !Source.shouldPort(At) ||
        !Source.isLive(At))
      continue;
    if (!Into)
      Into.Reason = ("it names '" + Row.Name + "', which " +
                     (IsHostCall ? "is device-only, outside a device function"
                                 : "this CUDA release or GPU may lack"))
                        .str();
    Into.ConcernsDevice |= Limits.concernDevice();
    Into.DependsOnUsers = Into.DependsOnUsers || isGeneric(Source.file(), At);
  }
}

/// No token shows where operators and conversions are used.
static void doubtOperators(const Unit &Source, Doubts &Into) {
  for (const Overload *Row :
       restrictedOperators(Source.target(), Source.db())) {
    if (!Source.usesLibrary(Row->Library))
      continue;
    if (!Into)
      Into.Reason = "this CUDA release restricts the operators of its types";
    Into.ConcernsDevice |=
        restrictionsOf(*Row, Source.target(), Source.db()).concernDevice();
    Into.DependsOnUsers = true;
  }
}

static void doubtLegacyType(const Unit &Source, Doubts &Into) {
  if (!binary_search(Source.outline().Words, wordId(LegacyBfloat16)) ||
      none_of(Source.occurrences(), [&](const Occurrence &Use) {
        return Use.Entry->Library == "bf16" &&
               Use.Entry->Kind == NameKind::Type &&
               !Use.Tokens.First->is(LegacyBfloat16);
      }))
    return;
  if (!Into)
    Into.Reason = "it names both of HIP's bfloat16 types";
  Into.ConcernsDevice = true;
}

static std::vector<Span> unportedSpans(const Unit &Source) {
  const ScannedFile &File = Source.file();
  std::vector<Span> Spans = File.offRegions();
  for (const auto &[Arm, State] :
       zip(File.branches(), Source.preprocessing().Branches))
    if (const ArrayRef<Token> Code = File.contents(Arm);
        State.For != WrittenFor::Both && !Code.empty())
      Spans.push_back({Code.front().Offset, Code.back().endOffset()});
  return Spans;
}

Doubts doubtsAbout(const Unit &Source) {
  Doubts Found;
  if (!Source.isHip()) {
    for (const Occurrence &Use :
         concat<const Occurrence>(Source.occurrences(), Source.pastedNames()))
      doubtName(Source, Use, Found);
    // Other backends share headers with the CUDA one, but not its types.
    if (isCudaPath(Source.path()) || !Source.occurrences().empty())
      doubtOperators(Source, Found);
  }
  doubtLegacyType(Source, Found);
  if (Found)
    Found.Unported = unportedSpans(Source);
  return Found;
}

} // namespace hipify

// From Clang's locations, through macros and templates, to tokens of files.

#include "analysis/Observation.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace hipify {

std::string pathOf(SourceLocation Where, const SourceManager &Sources) {
  SmallString<128> Path = Sources.getFilename(Sources.getFileLoc(Where));
  llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return std::string(Path);
}

namespace {

/// Consecutive tokens of one file.
struct Spelling {
  SourceRange Tokens;
  /// The use of the macro in whose definition they stand, if any.
  FileID Expansion;
};

class Placer {
public:
  Placer(const Observations &All, const ParseInputs &Inputs,
         const SourceManager &Sources, const LangOptions &Language)
      : All(All), Inputs(Inputs), Sources(Sources), Language(Language) {}

  FactsByFile run() {
    // What shows outside instances comes first: see placeEdit.
    for (const bool InInstance : {false, true})
      for (const Observation &Seen : All.Seen) {
        if (Seen.InInstance != InInstance || Seen.Where.isInvalid())
          continue;
        if (isEdit(Seen.Kind))
          placeEdit(Seen);
        else if (!Seen.NeedsHostCaller || hasHostCaller(Seen.Within))
          placeReport(Seen, Seen.Kind, Seen.Detail);
      }
    placeOffsets(All.Typed, &TypeFacts::Typed);
    placeOffsets(All.Untyped, &TypeFacts::Untyped);
    return std::move(Facts);
  }

private:
  /// \p Token, then each macro use or parameter that it begins, or ends.
  SmallVector<SourceLocation> outwards(SourceLocation Token, bool AtEnd) const {
    SmallVector<SourceLocation> Levels{Token};
    while (Token.isMacroID()) {
      const int Length = static_cast<int>(Lexer::MeasureTokenLength(
          Sources.getSpellingLoc(Token), Sources, Language));
      if (AtEnd ? !Sources.isAtEndOfImmediateMacroExpansion(
                      Token.getLocWithOffset(Length), &Token)
                : !Sources.isAtStartOfImmediateMacroExpansion(Token, &Token))
        break;
      Levels.push_back(Token);
    }
    return Levels;
  }

  bool areTogether(SourceLocation First, SourceLocation Last) const {
    if (Sources.isMacroArgExpansion(First) && Sources.isMacroArgExpansion(Last))
      return Sources.getImmediateExpansionRange(First).getBegin() ==
             Sources.getImmediateExpansionRange(Last).getBegin();
    return Sources.getFileID(First) == Sources.getFileID(Last);
  }

  /// The tokens that expand to just \p Range. A whole argument of a macro is
  /// its parameter in the definition, which may use it in other ways too.
  std::optional<Spelling> spell(SourceRange Range) const {
    const SmallVector<SourceLocation> Firsts =
                                          outwards(Range.getBegin(), false),
                                      Lasts = outwards(Range.getEnd(), true);
    for (const SourceLocation First : llvm::reverse(Firsts))
      for (const SourceLocation Last : llvm::reverse(Lasts)) {
        if (!areTogether(First, Last))
          continue;
        if (First.isFileID())
          return Spelling{{First, Last}};
        const SourceRange Written(Sources.getImmediateSpellingLoc(First),
                                  Sources.getImmediateSpellingLoc(Last));
        if (Sources.isMacroArgExpansion(First))
          return spell(Written);
        return Spelling{Written, Sources.getFileID(First)};
      }
    return std::nullopt;
  }

  TokenSpan offsets(SourceRange Tokens) const {
    return {Sources.getFileOffset(Tokens.getBegin()),
            Sources.getFileOffset(Tokens.getEnd())};
  }

  bool isPorted(SourceLocation Where) const {
    return Inputs.Files.lookup(pathOf(Where, Sources)) != Coverage::None;
  }

  void placeEdit(const Observation &Seen) {
    const std::optional<Spelling> Edited = spell(Seen.Where);
    std::optional<Spelling> Anchor = Edited;
    if (Seen.Anchor.isValid())
      Anchor = spell(Seen.Anchor);
    if (!Edited || !Anchor || Edited->Expansion != Anchor->Expansion ||
        Sources.getFileID(Edited->Tokens.getBegin()) !=
            Sources.getFileID(Anchor->Tokens.getBegin()))
      return placeReport(Seen, FactKind::OutOfReach,
                         "tokens that several macros put together");

    const SourceLocation First = Edited->Tokens.getBegin();
    const std::string Path = pathOf(First, Sources);
    if (isPorted(First)) {
      Facts[Path].Facts.insert({offsets(Edited->Tokens), Seen.Kind, Seen.To,
                                offsets(Anchor->Tokens), Seen.Subject});
      return;
    }
    // A header's own port mends what shows without this file.
    if (!Seen.InInstance && Edited->Expansion.isInvalid())
      ShowAlone.insert(First);
    else if (!ShowAlone.contains(First))
      placeReport(Seen, FactKind::OutOfReach,
                  Inputs.Files.contains(Path)
                      ? (llvm::sys::path::filename(Path) + ":" +
                         Twine(Sources.getSpellingLineNumber(First)) +
                         ", which is not being ported with this file")
                            .str()
                      : "the standard library");
  }

  void placeOffsets(ArrayRef<SourceLocation> Places,
                    std::vector<uint32_t> TypeFacts::*Member) {
    std::map<FileID, std::vector<uint32_t>> ByFile;
    for (const SourceLocation Where : Places) {
      const auto [File, Offset] = Sources.getDecomposedSpellingLoc(Where);
      ByFile[File].push_back(Offset);
    }
    for (auto &[File, Offsets] : ByFile) {
      const SourceLocation Start = Sources.getLocForStartOfFile(File);
      if (!isPorted(Start))
        continue;
      llvm::sort(Offsets);
      Offsets.erase(llvm::unique(Offsets), Offsets.end());
      TypeFacts Found;
      Found.*Member = std::move(Offsets);
      Facts[pathOf(Start, Sources)].merge(Found);
    }
  }

  /// The calls of the instance \p Callee, then those of its callers.
  std::vector<CallSite> callsLeadingTo(const FunctionDecl *Callee,
                                       bool ThroughDevice) const {
    std::vector<CallSite> Calls;
    llvm::SetVector<const FunctionDecl *> Reached;
    Reached.insert(Callee);
    for (size_t Next = 0; Next < Reached.size(); ++Next)
      for (const CallSite &Call : All.CallsOf.lookup(Reached[Next])) {
        Calls.push_back(Call);
        if (ThroughDevice || Call.From != Sides::Device)
          Reached.insert(Call.Caller);
      }
    return Calls;
  }

  bool hasHostCaller(const FunctionDecl *Callee) const {
    return llvm::any_of(
        callsLeadingTo(Callee, /*ThroughDevice=*/false),
        [](const CallSite &Call) { return Call.From == Sides::Host; });
  }

  /// Reports in a file that is being ported, at the call that leads there.
  void placeReport(const Observation &Seen, FactKind Kind, StringRef Detail) {
    SourceLocation Where = Seen.Where.getBegin();
    if (!isPorted(Where) && Seen.InInstance)
      for (const CallSite &Call :
           callsLeadingTo(Seen.Within, /*ThroughDevice=*/true))
        if (Call.Where.isValid() && isPorted(Call.Where)) {
          Where = Call.Where;
          break;
        }
    if (isPorted(Where))
      Facts[pathOf(Where, Sources)].Facts.insert(
          {.Where = offsets(Sources.getFileLoc(Where)),
           .Kind = Kind,
           .Subject = Seen.Subject,
           .Detail = Detail.str()});
  }

  const Observations &All;
  const ParseInputs &Inputs;
  const SourceManager &Sources;
  const LangOptions &Language;
  llvm::DenseSet<SourceLocation> ShowAlone;
  FactsByFile Facts;
};

} // namespace

FactsByFile place(const Observations &All, const ParseInputs &Inputs,
                  const SourceManager &Sources, const LangOptions &Language) {
  return Placer(All, Inputs, Sources, Language).run();
}

} // namespace hipify

#include "check/Standings.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace hipify {

class Standings::Watcher final : public PPCallbacks {
public:
  Watcher(Standings &Log, const SourceManager &Sources)
      : Log(Log), Sources(Sources) {}

  void FileChanged(SourceLocation Start, FileChangeReason Why,
                   SrcMgr::CharacteristicKind, FileID) override {
    if (Why == EnterFile)
      Log.Entered.push_back(
          Sources.getLocForStartOfFile(Sources.getFileID(Start)));
  }
  void SourceRangeSkipped(SourceRange Range, SourceLocation Closer) override {
    Log.Skipped.emplace_back(Range.getBegin(), Closer);
  }
  void If(SourceLocation At, SourceRange Test, ConditionValueKind) override {
    noteTest(At, Test.getEnd());
  }
  void Elif(SourceLocation At, SourceRange Test, ConditionValueKind Value,
            SourceLocation) override {
    if (Value != CVK_NotEvaluated)
      noteTest(At, Test.getEnd());
  }
  void Ifdef(SourceLocation At, const clang::Token &Name,
             const clang::MacroDefinition &) override {
    noteTest(At, Name.getLocation());
  }
  void Ifndef(SourceLocation At, const clang::Token &Name,
              const clang::MacroDefinition &) override {
    noteTest(At, Name.getLocation());
  }
  void MacroDefined(const clang::Token &,
                    const MacroDirective *Macro) override {
    Log.Expansions.try_emplace(Macro->getMacroInfo());
  }
  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Macro, SourceRange,
                    const MacroArgs *) override {
    Log.Expansions[Macro.getMacroInfo()].push_back(Name.getLocation());
  }

private:
  void noteTest(SourceLocation Keyword, SourceLocation End) {
    const int Column =
        static_cast<int>(Sources.getSpellingColumnNumber(Keyword));
    Log.Tested.emplace_back(Keyword.getLocWithOffset(1 - Column),
                            Sources.getExpansionRange(End).getEnd());
  }

  Standings &Log;
  const SourceManager &Sources;
};

void Standings::watch(Preprocessor &Reader) {
  Reader.addPPCallbacks(
      std::make_unique<Watcher>(*this, Reader.getSourceManager()));
}

/// For locations in files. Those of one file are in order, and no other's lie
/// among them.
static bool holds(SourceRange Range, SourceLocation Where) {
  return Range.getBegin() <= Where && Where <= Range.getEnd();
}

static bool holds(ArrayRef<SourceRange> Ranges, SourceLocation Where) {
  return llvm::any_of(Ranges,
                      [&](SourceRange Each) { return holds(Each, Where); });
}

class Standings::Finder {
public:
  Finder(const Standings &Log, const Inspection &Pass)
      : Log(Log), Pass(Pass), Sources(Pass.sources()) {
    for (const Decl *Each : Pass.code().definitions())
      if (const SourceRange Text = extentOf(*Each); Text.isValid())
        Definitions.push_back(Text);
    for (const Decl *Each : Pass.code().emitted())
      if (const SourceRange Text = extentOf(*Each); Text.isValid())
        Emitted.emplace_back(Text, Each);
    for (const auto &[Macro, Uses] : Log.Expansions)
      if (Macro && !Macro->tokens_empty() &&
          Pass.isInPort(Macro->getDefinitionLoc()))
        Macros.emplace_back(SourceRange(Macro->tokens().front().getLocation(),
                                        Macro->getDefinitionEndLoc()),
                            Uses);
  }

  Standing of(SourceLocation Where) {
    if (holds(Log.Skipped, Where) && !holds(Log.Tested, Where))
      return Standing::Unseen;
    for (const auto &[Body, Uses] : Macros) {
      if (!holds(Body, Where))
        continue;
      Standing Most = Standing::Dormant;
      for (const SourceLocation Use : Uses) {
        const Standing There = ofCode(Sources.getFileLoc(Use));
        if (There == Standing::Emitted)
          return There;
        Most = std::min(Most, There);
      }
      return Most;
    }
    return ofCode(Where);
  }

private:
  /// Invalid unless the definition is in a port.
  SourceRange extentOf(const Decl &Declared) const {
    const Decl &Written = writtenDefinition(Declared);
    SourceRange Whole = Written.getSourceRange();
    if (const TemplateDecl *Template = Written.getDescribedTemplate())
      Whole.setBegin(Template->getBeginLoc());
    if (Whole.isInvalid() || !Pass.isInPort(Whole.getEnd()))
      return {};
    Whole = Sources.getExpansionRange(Whole).getAsRange();
    return Sources.isWrittenInSameFile(Whole.getBegin(), Whole.getEnd())
               ? Whole
               : SourceRange();
  }

  /// The branches that a constant turns off, and the bodies of lambdas.
  ArrayRef<SourceRange> gapsIn(const Decl &Definition) {
    const auto [Known, IsNew] = Gaps.try_emplace(&Definition);
    std::vector<SourceRange> &Found = Known->second;
    const auto Add = [&](const Stmt &Owner, const Stmt *Part) {
      // The parts of a statement in a macro's definition have no places apart.
      if (Part && Part->getSourceRange().isValid() &&
          Sources.getFileLoc(Owner.getBeginLoc()) ==
              Sources.getSpellingLoc(Owner.getBeginLoc()))
        Found.emplace_back(Sources.getFileLoc(Part->getBeginLoc()),
                           Sources.getFileLoc(Part->getEndLoc()));
    };
    if (IsNew)
      forEachStatement(Definition, [&](const Stmt &Code) {
        if (const auto *Lambda = dyn_cast<LambdaExpr>(&Code))
          Add(Code, Lambda->getBody());
        else if (const auto *Branch = dyn_cast<IfStmt>(&Code))
          if (const auto Holds = constantCondition(*Branch, Pass.ast()))
            Add(Code, *Holds ? Branch->getElse() : Branch->getThen());
      });
    return Found;
  }

  Standing ofCode(SourceLocation Where) {
    // A file may be included within a function.
    for (; Where.isValid(); Where = Sources.getFileLoc(Sources.getIncludeLoc(
                                Sources.getFileID(Where)))) {
      for (const auto &[Text, Definition] : Emitted)
        if (holds(Text, Where) && !holds(gapsIn(*Definition), Where))
          return Standing::Emitted;
      if (holds(Definitions, Where))
        return Standing::Dormant;
    }
    return Standing::Declared;
  }

  const Standings &Log;
  const Inspection &Pass;
  const SourceManager &Sources;
  std::vector<SourceRange> Definitions;
  std::vector<std::pair<SourceRange, const Decl *>> Emitted;
  std::vector<std::pair<SourceRange, ArrayRef<SourceLocation>>> Macros;
  std::map<const Decl *, std::vector<SourceRange>> Gaps;
};

std::vector<Standing> Standings::find(const Inspection &Pass) const {
  std::multimap<unsigned, SourceLocation> Starts;
  for (const SourceLocation Start : Entered)
    if (const std::optional<PortOffset> Place = Pass.placeOf(Start))
      Starts.emplace(Place->Port, Start);
  Finder Places(*this, Pass);
  std::vector<Standing> Found;
  for (const PortOffset Asked : Pass.request().Asked) {
    Standing &Most = Found.emplace_back(Standing::Unseen);
    for (const auto &Start : llvm::make_range(Starts.equal_range(Asked.Port)))
      Most = std::max(Most, Places.of(Start.second.getLocWithOffset(
                                static_cast<int>(Asked.Offset))));
  }
  return Found;
}

} // namespace hipify

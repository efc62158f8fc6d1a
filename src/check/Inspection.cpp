#include "check/Inspection.h"
#include "check/PortedDisk.h"
#include "check/fixes/LastResorts.h"
#include "rewrite/SupportFiles.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace hipify {

static std::vector<Check> &allChecks() {
  static std::vector<Check> All;
  return All;
}

static std::vector<ErrorFix> &allFixes() {
  static std::vector<ErrorFix> All;
  return All;
}

RegisterCheck::RegisterCheck(Check Added) { allChecks().push_back(Added); }

RegisterFixes::RegisterFixes(std::initializer_list<ErrorFix> Added) {
  llvm::append_range(allFixes(), Added);
}

static bool runsOn(const Check &Wanted, bool IsDevice) {
  return Wanted.On != (IsDevice ? Check::Host : Check::Device);
}

static bool isSettledOn(StringRef Rule, bool IsDevice) {
  return llvm::any_of(allChecks(), [&](const Check &Each) {
    return Each.Rule == Rule && runsOn(Each, IsDevice);
  });
}

bool isSettledOnDevice(StringRef Rule) { return isSettledOn(Rule, true); }
bool isSettledOnHost(StringRef Rule) { return isSettledOn(Rule, false); }
bool isSettledByCheck(StringRef Rule) {
  return isSettledOnDevice(Rule) || isSettledOnHost(Rule);
}

Inspection::Inspection(ASTContext &Context, const CompileRequest &Request,
                       const Database &Db, const PortedDisk &Disk,
                       ArrayRef<Diagnosed> Diagnostics, CompileResult &Result)
    : Context(Context), Request(Request), Db(Db), Disk(Disk),
      Diagnostics(Diagnostics), Result(Result),
      Code(Context, !Request.IsForOneBuild ||
                        Context.getLangOpts().GPURelocatableDeviceCode) {
  const auto Keep = [&](ArrayRef<const Decl *> All,
                        std::vector<const FunctionDecl *> &Kept) {
    for (const Decl *Each : All)
      if (const auto *Function = dyn_cast<FunctionDecl>(Each);
          Function && Function->getBody() &&
          isInPort(Function->getBody()->getBeginLoc()))
        Kept.push_back(Function);
  };
  Keep(Code.emitted(), EmittedFunctions);
  Keep(Code.definitions(), WrittenFunctions);
}

std::optional<PortOffset> Inspection::placeOf(SourceLocation Where) const {
  if (Where.isInvalid())
    return std::nullopt;
  const auto [Id, Offset] =
      sources().getDecomposedLoc(sources().getFileLoc(Where));
  const OptionalFileEntryRef File = sources().getFileEntryRefForID(Id);
  const auto Port = File ? Disk.portOf(File->getUniqueID()) : std::nullopt;
  return Port ? std::optional(PortOffset{*Port, Offset}) : std::nullopt;
}

SourceLocation Inspection::spelledInPort(SourceLocation Where,
                                         bool IsEnd) const {
  while (Where.isMacroID() && !isInPort(sources().getSpellingLoc(Where))) {
    if (sources().isMacroArgExpansion(Where)) {
      Where = sources().getImmediateSpellingLoc(Where);
      continue;
    }
    const CharSourceRange Use = sources().getImmediateExpansionRange(Where);
    Where = IsEnd ? Use.getEnd() : Use.getBegin();
  }
  return sources().getSpellingLoc(Where);
}

const ScannedFile *Inspection::scanned(unsigned Port) {
  auto Known = Scanned.find(Port);
  if (Known == Scanned.end())
    Known = Scanned
                .emplace(Port, llvm::expectedToOptional(
                                   ScannedFile::scan(Request.Ports[Port].Text)))
                .first;
  const std::optional<ScannedFile> &File = Known->second;
  return File ? &*File : nullptr;
}

const Token *Inspection::tokenAt(SourceLocation Where) {
  const auto Place = placeOf(spelledInPort(Where, /*IsEnd=*/false));
  const ScannedFile *File = Place ? scanned(Place->Port) : nullptr;
  return Place && File ? &File->tokenAt(Place->Offset) : nullptr;
}

SourceLocation Inspection::locationOf(const Token &Tok,
                                      SourceLocation Near) const {
  return sources().getComposedLoc(
      sources().getFileID(spelledInPort(Near, /*IsEnd=*/false)), Tok.Offset);
}

std::optional<PortEdit> Inspection::editFor(const Change &Wanted) {
  const auto Place = [&](SourceLocation Where, bool IsEnd) {
    return placeOf(spelledInPort(Where, IsEnd));
  };
  const auto From =
      Place(Wanted.Tokens.getBegin(), Wanted.Goes == Change::After);
  const auto To = Place(Wanted.Tokens.getEnd(), Wanted.Goes != Change::Before);
  const ScannedFile *File = From ? scanned(From->Port) : nullptr;
  if (!From || !To || !File || From->Port != To->Port ||
      From->Offset > To->Offset)
    return std::nullopt;
  const Token &First = File->tokenAt(From->Offset),
              &Last = File->tokenAt(To->Offset);
  if (First.isEnd() || Last.isEnd() || First.Off ||
      First.Directive != Last.Directive || First.Branch != Last.Branch)
    return std::nullopt;
  if (StringRef(Wanted.Text).contains('\n') &&
      (First.Directive || Wanted.Tokens.getBegin().isMacroID()))
    return std::nullopt;
  // An error may be at the second half of a `>>`.
  return PortEdit{
      From->Port,
      Wanted.Goes == Change::After ? Last.endOffset() : From->Offset,
      Wanted.Goes == Change::Before ? From->Offset : Last.endOffset(),
      Wanted.Text};
}

StringRef Inspection::text(SourceRange Tokens) {
  const std::optional<PortEdit> Whole = editFor({Tokens});
  return Whole ? Request.Ports[Whole->Port].Text.slice(Whole->Begin, Whole->End)
               : "";
}

class Inspection::NodeFinder final : public DynamicRecursiveASTVisitor {
public:
  explicit NodeFinder(Inspection &Pass) : Pass(Pass) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *Declared) override {
    if (!Declared ||
        (!isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(Declared) &&
         !Pass.isInPort(Declared->getLocation())))
      return true;
    Pass.Nodes.Declarations[Declared->getLocation()].push_back(Declared);
    return DynamicRecursiveASTVisitor::TraverseDecl(Declared);
  }

  bool VisitStmt(Stmt *Code) override {
    Pass.Nodes.Statements[Code->getBeginLoc()].push_back(Code);
    for (const Stmt *Part : Code->children())
      Pass.Nodes.Parents.try_emplace(Part, Code);
    return true;
  }

private:
  Inspection &Pass;
};

const Inspection::NodeIndex &Inspection::nodes() {
  if (!std::exchange(Nodes.IsBuilt, true))
    NodeFinder(*this).TraverseAST(Context);
  return Nodes;
}

template <class Map>
static ArrayRef<typename Map::mapped_type::value_type>
listAt(const Map &Index, SourceLocation Where) {
  const auto Found = Index.find(Where);
  if (Found == Index.end())
    return {};
  return Found->second;
}

ArrayRef<const Decl *> Inspection::declarationsAt(SourceLocation Where) {
  return listAt(nodes().Declarations, Where);
}

ArrayRef<const Stmt *> Inspection::statementsAt(SourceLocation Where) {
  return listAt(nodes().Statements, Where);
}

const FunctionDecl *Inspection::functionAround(SourceLocation Where) const {
  if (Where.isInvalid())
    return nullptr;
  const SourceManager &Sources = sources();
  const SourceLocation Shown = Sources.getExpansionLoc(Where);
  for (const FunctionDecl *Function : WrittenFunctions) {
    const SourceRange Body = Function->getBody()->getSourceRange();
    // The offsets of one file are in order, and no other's lie among them.
    if (Sources.getExpansionLoc(Body.getBegin()) <= Shown &&
        Shown <= Sources.getExpansionLoc(Body.getEnd()) &&
        Sources.isPointWithin(Where, Body.getBegin(), Body.getEnd()))
      return Function;
  }
  return nullptr;
}

bool Inspection::fix(ArrayRef<Change> Changes, StringRef SupportHeader) {
  PortFix Made{.SupportHeader = SupportHeader.str()};
  bool IsNew = false;
  for (const Change &Each : Changes) {
    std::optional<PortEdit> Edit = editFor(Each);
    if (!Edit)
      return false;
    const VisiblePort &Port = Request.Ports[Edit->Port];
    if (!Port.IsFixable || (!SupportHeader.empty() && !Port.TakesSupport))
      return false;
    // An include or an insertion that is there already has not helped.
    IsNew |= !SupportHeader.empty() &&
             !Port.Text.contains((SupportFolder + "/" + SupportHeader).str());
    IsNew |= Each.Goes == Change::Instead ||
             !(Each.Goes == Change::Before
                   ? Port.Text.take_front(Edit->Begin).ends_with(Each.Text)
                   : Port.Text.substr(Edit->End).starts_with(Each.Text));
    Made.Edits.push_back(std::move(*Edit));
  }
  if (IsNew)
    Result.Fixes.push_back(std::move(Made));
  return IsNew;
}

void Inspection::report(SourceLocation At, Grade Fidelity, StringRef Subject,
                        const Twine &Message) {
  if (const std::optional<PortOffset> Place = placeOf(At))
    Result.Findings.push_back(
        {*Place, RunningRule.str(), Fidelity, Subject.str(), Message.str()});
}

void Inspection::run() {
  Result.IsChecked = llvm::none_of(
      Diagnostics, [](const Diagnosed &Each) { return Each.IsError; });
  if (Result.IsChecked) {
    for (const Check &Each : allChecks()) {
      RunningRule = Each.Rule;
      if (Each.Run && runsOn(Each, isDevice()))
        Each.Run(*this);
    }
    return;
  }
  for (const Diagnosed &Error : Diagnostics)
    for (const ErrorFix &Each : allFixes())
      if (const auto Matches =
              [&](const Diagnosed &Said) {
                return llvm::is_contained(Each.Ids, Said.Id);
              };
          Error.IsError &&
          (Matches(Error) || llvm::any_of(Error.Notes, Matches)))
        Each.Run(*this, Error);
  if (Result.Fixes.empty())
    allowWhatNvccAllows(*this);
  if (Result.Fixes.empty() && Request.IsForOneBuild)
    setAsideUnreachedFunctions(*this);
}

} // namespace hipify

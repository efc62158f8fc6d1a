#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/EarlierPort.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"
#include "rewrite/SupportFiles.h"
#include "rules/libraries/OptionalCode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

static bool hasReplacement(const Header &Vendor) {
  return !Vendor.Hip.empty() || !Vendor.Support.empty();
}

/// The path of an include, without its delimiters.
static Span spanOfPath(const ScannedFile &File, StringRef Path) {
  const auto Begin = static_cast<uint32_t>(Path.begin() - File.text().begin());
  return {Begin, Begin + static_cast<uint32_t>(Path.size())};
}

static void appendReplacement(RuleContext &Context, const Header &Vendor,
                              Lines &Added) {
  Lines Wanted;
  if (!Vendor.Hip.empty())
    Wanted.push_back(vendorInclude(Context, Vendor.Hip));
  if (!Vendor.Support.empty()) {
    append_range(Wanted, supportSettings(Context));
    Wanted.push_back(supportInclude(Context, Vendor.Support));
  }
  for (std::string &Line : Wanted)
    if (!is_contained(Added, Line))
      Added.push_back(std::move(Line));
}

/// \p Run is includes on adjacent lines.
static void guardRun(RuleContext &Context, ArrayRef<const Directive *> Run) {
  Lines &ForHip = Context.pending().IncludesForHip[Run.front()->LineBegin];
  for (const Directive *Line : Run)
    appendReplacement(Context, *selectedHeader(Context, *Line), ForHip);
  insertLines(Context, Run.back()->LineEnd, Layer::LinesAfter, {"#endif"});
}

namespace {

/// Includes of NVIDIA's headers on adjacent lines.
struct IncludeRun {
  SmallVector<const Directive *> Includes;
  /// The includes that the port has in every build that comes here.
  Lines Earlier;
};

/// The includes of vendor and support headers that the port has so far.
class PortedIncludes {
public:
  explicit PortedIncludes(RuleContext &Context) : Context(Context) {}

  void add(const Directive &Line) {
    if (Line.Path.empty() || !Line.AtFileScope)
      return;
    Lines &Present = ByBranch[Line.Tokens[0].Branch];
    if (const Header *Vendor = selectedHeader(Context, Line))
      appendReplacement(Context, *Vendor, Present);
    else if (const StringRef Name = supportHeaderIn(Line.Path); !Name.empty())
      appendReplacement(Context, {.Support = Name}, Present);
    else if (Context.db().find<HipHeader>(Line.Path))
      appendReplacement(Context, {.Hip = Line.Path}, Present);
  }

  Lines within(uint32_t Arm) const {
    Lines Present = ByBranch.lookup(0);
    for (; Arm; Arm = Context.file().branches()[Arm].Parent)
      append_range(Present, ByBranch.lookup(Arm));
    return Present;
  }

private:
  RuleContext &Context;
  DenseMap<uint32_t, Lines> ByBranch;
};

} // namespace

static void replaceRun(RuleContext &Context, const IncludeRun &Run) {
  const ScannedFile &File = Context.file();
  Edits &Changes = Context.pending().Changes;
  Lines Added = Run.Earlier;
  for (const Directive *Line : Run.Includes) {
    const size_t Before = Added.size();
    const Header &Vendor = *selectedHeader(Context, *Line);
    appendReplacement(Context, Vendor, Added);
    const Span Written = spanOf({Line->Tokens.front(), Line->Tokens.back()});
    const ArrayRef<std::string> New = ArrayRef(Added).drop_front(Before);
    const bool HasComment =
        File.text().slice(Line->LineBegin, Line->LineEnd).trim().size() !=
        Written.End - Written.Begin;
    if (New.empty() && !HasComment) {
      Changes.replace({Line->LineBegin, Line->LineEnd}, "");
    } else if (New.empty() || !StringRef(New[0]).starts_with("#include <")) {
      Changes.replace(Written, join(New, File.newline()));
    } else {
      Changes.replace({Line->operands()[0].Offset, Written.End},
                      ("<" + Vendor.Hip + ">").str());
      insertLines(Context, Line->LineEnd, Layer::LinesAfter, New.drop_front());
    }
    ++Context.pending().ExactChanges;
  }
}

/// Makes `__has_include(<cuda_bf16.h>)` ask for the header that replaces it.
static void portHasInclude(RuleContext &Context, const Token &Keyword) {
  const Token &Open = Keyword.next(), &Close = Open.partner();
  if (Close.isEnd() || !Context.unit().shouldPort(Keyword))
    return;
  const ScannedFile &File = Context.file();
  const StringRef Path =
      File.text().slice(Open.endOffset(), Close.Offset).trim(" <>\"");
  const auto *Vendor = Context.db().find<Header>(Path);
  if (!Vendor || !hasReplacement(*Vendor) || Vendor->Hip == Path ||
      !isSelected(Context, Vendor->Library) || Close.next().is("||"))
    return;
  const std::string ForHip =
      Vendor->Hip.empty() ? ("(" + HipTest + ")").str()
                          : ("__has_include(<" + Vendor->Hip + ">)").str();
  const TokenRange Test(Keyword, Close);
  Context.pending().Changes.replace(
      spanOf(Test), Context.isPortable()
                        ? ("(" + File.text(Test) + " || " + ForHip + ")").str()
                        : ForHip);
}

/// For `#define HEADER <cuda_fp16.h>` and `#define STD(name) <cuda/std/name>`,
/// which some include may name.
static void portHeaderMacro(RuleContext &Context, const Directive &Line) {
  if (Line.Kind != DirectiveKind::Define || Line.operands().size() < 4)
    return;
  const ArrayRef<Token> Body =
      Line.operands().take_back(Context.unit()
                                    .outline()
                                    .Lines[Line.Tokens[0].Directive]
                                    .Macro.Body.size());
  if (Body.size() < 3 || !Body.front().is("<") || !Body.back().is(">") ||
      !Context.unit().shouldPort(Body.front()))
    return;
  const TokenRange Path(Body[1], Body.back().previous());
  const auto [Folder, FileName] = Context.file().text(Path).rsplit('/');
  // A support header has no one path that serves every file that uses the
  // macro. So it is included here, and the macro names what it builds on.
  if (const auto *Any = Context.db().find<Header>((Folder + "/*").str());
      Any && isSelected(Context, Any->Library) && !Context.isPortable()) {
    Context.replace(Path, FileName);
    Context.needSupport(Any->Support, Line.Tokens[0]);
    return;
  }
  const Header *Vendor = Context.db().findHeader(Context.file().text(Path));
  if (!Vendor || isSharedByVendors(*Vendor) ||
      !isSelected(Context, Vendor->Library))
    return;
  if (Vendor->Hip.empty() || Context.isPortable())
    Context.report(*Path.First, Grade::Manual, Vendor->Cuda,
                   "'" + Vendor->Cuda + "' cannot be ported within a macro: " +
                       "include it directly");
  else
    Context.replace(Path, Vendor->Hip);
}

static void followRenamedFile(RuleContext &Context, const Directive &Line) {
  const auto &RenamedFile = Context.options().RenamedFile;
  const std::string Path = Context.unit()
                               .preprocessing()
                               .Includes.lookup(Line.Tokens[0].Directive)
                               .ProjectPath;
  if (!RenamedFile || Path.empty() || Line.Path.empty())
    return;
  if (std::string FileName = RenamedFile(Path); !FileName.empty())
    Context.pending().Changes.replace(
        spanOfPath(Context.file(), sys::path::filename(Line.Path)),
        std::move(FileName));
}

/// An earlier port must find the support headers from where it goes now.
static void followSupportFolder(RuleContext &Context, const Directive &Line) {
  const PortOptions &Options = Context.options();
  const StringRef Header = supportHeaderIn(Line.Path);
  if (!Options.RedirectsSupport || Header.empty() || Line.Angled)
    return;
  std::string Path =
      (Options.SupportPrefix + SupportFolder + "/" + Header).str();
  if (Path != Line.Path)
    Context.pending().Changes.replace(spanOfPath(Context.file(), Line.Path),
                                      std::move(Path));
}

/// Support code that another release has pasted does not mix with ours, so ours
/// takes its place.
static void renewPastedSupport(RuleContext &Context) {
  const ScannedFile &File = Context.file();
  for (const Comment &Remark : File.comments()) {
    const StringRef Header = pastedHeader(Remark.Text);
    if (Header.empty())
      continue;
    const size_t End = File.text().find(PastedSupportEnd, Remark.Offset);
    if (End == StringRef::npos ||
        File.text()
            .slice(Remark.Offset, End)
            .contains("// Part of hipify-half " HIPIFY_HALF_VERSION "."))
      return;
    Context.pending().SupportHeaders.emplace(Header);
    Context.pending().Changes.replace(
        {Remark.Offset, static_cast<uint32_t>(End + PastedSupportEnd.size())},
        ("#include \"" + Context.options().SupportPrefix + SupportFolder + "/" +
         Header + "\"")
            .str());
  }
}

static void reportIfInexact(RuleContext &Context, const Directive &Line,
                            const Header &Vendor) {
  const auto *From = Context.db().find<Library>(Vendor.Library);
  if (From && !From->Supported)
    return;
  const StringRef Note =
      Vendor.Note.empty() && From ? From->Advice : Vendor.Note;
  if (!hasReplacement(Vendor))
    Context.report(Line.operands()[0],
                   isOptional(Context.unit(), Line.Tokens[0]) ? Grade::Exact
                                                              : Grade::Manual,
                   Line.Path,
                   "'" + Line.Path + "' has no counterpart in HIP: " + Note);
  else if (Vendor.Fidelity != Grade::Exact)
    Context.report(Line.operands()[0], Vendor.Fidelity, Line.Path,
                   "'" + Line.Path + "': " + Note);
}

static void portIncludes(RuleContext &Context) {
  renewPastedSupport(Context);
  std::vector<IncludeRun> Runs;
  PortedIncludes SoFar(Context);
  for (const Directive &Line : Context.file().directives()) {
    for (const Token &Tok : Line.operands())
      if (Tok.is("__has_include"))
        portHasInclude(Context, Tok);
    portHeaderMacro(Context, Line);
    followRenamedFile(Context, Line);
    followSupportFolder(Context, Line);
    const Header *Vendor = selectedHeader(Context, Line);
    const bool IsNvidias = Vendor && !isSharedByVendors(*Vendor);
    if (IsNvidias)
      reportIfInexact(Context, Line, *Vendor);
    if (IsNvidias && hasReplacement(*Vendor)) {
      ++Context.pending().Renames[Line.Path.str()];
      if (Runs.empty() ||
          Runs.back().Includes.back()->LineEnd != Line.LineBegin)
        Runs.push_back({.Earlier = SoFar.within(Line.Tokens[0].Branch)});
      Runs.back().Includes.push_back(&Line);
    }
    SoFar.add(Line);
  }
  for (const IncludeRun &Run : Runs) {
    if (Context.isPortable() &&
        Context.unit().shouldPort(Run.Includes[0]->Tokens[0]))
      guardRun(Context, Run.Includes);
    else
      replaceRun(Context, Run);
  }
}

static const RegisterRule Registered({.Name = "vendor-include",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .FindsObstacles = true,
                                      .Run = portIncludes});

} // namespace hipify

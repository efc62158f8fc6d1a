#include "database/VendorNames.h"
#include "index/Declarations.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rules/libraries/SourceStrings.h"
#include "rules/libraries/StringText.h"
#include "rules/names/OwnFunctions.h"

using namespace llvm;

namespace hipify {
namespace {

/// One string, as a source of its own.
struct Kernel {
  SmallVector<const Token *> Literals;
  bool IsCertain;
  std::unique_ptr<StringText> Text;
  std::unique_ptr<Unit> Source;
};

} // namespace

static std::vector<Kernel> kernelsOf(const Unit &Outer) {
  std::vector<Kernel> Kernels;
  for (const SourceString &String : findSourceStrings(Outer)) {
    auto Text = std::make_unique<StringText>(String.Literals);
    auto Source = expectedToOptional(
        Unit::create((Outer.path() + ".string.cu").str(), Text->text(),
                     Outer.flags(), Outer.target(), Outer.db(), Outer.index()));
    if (Source && !Text->text().empty())
      Kernels.push_back({String.Literals, String.IsKernel, std::move(Text),
                         std::move(*Source)});
  }
  return Kernels;
}

/// Whether includes may stand in it, unlike in a snippet of some function.
static bool startsAtFileScope(const ScannedFile &File) {
  return any_of(File.tokens(), [](const Token &Tok) {
    return !Tok.Scope && Tok.isOneOf({"include", "__global__", "__device__",
                                      "typedef", "using"});
  });
}

static void reportHeaders(RuleContext &Context, const Kernel &String,
                          const PendingPort &Work, bool TakesIncludes) {
  if (!TakesIncludes && !Work.SupportHeaders.empty())
    Context.report(*String.Literals[0], Grade::Manual,
                   *Work.SupportHeaders.begin(),
                   "this piece of a kernel needs the text of hipify_half/" +
                       *Work.SupportHeaders.begin() +
                       ": put it at the start of the whole source");
  std::set<StringRef> Paths;
  for (const IncludeRequest &Asked : Work.Requests)
    if (Asked.Kind == IncludeKind::Header &&
        Context.db().find<HipHeader>(Asked.Text) &&
        !isListed(Context.db(), ListId::HeadersBuiltIntoHiprtc, Asked.Text))
      Paths.insert(Asked.Text);
  for (const StringRef Path : Paths)
    Context.report(*String.Literals[0], Grade::Emulated, Path,
                   "this kernel needs <" + Path + ">: where HIPRTC does not " +
                       "bring that in, pass it ROCm's include folder with -I");
}

/// In the portable style, NVRTC still gets each literal as it was.
static void editLiterals(RuleContext &Context, const Kernel &String,
                         const Edits &Changes) {
  const std::vector<Edit> All = Changes.all();
  for (const Token *Literal : String.Literals) {
    const Span Written = spanOf(*Literal);
    const auto Own = to_vector(make_filter_range(All, [&](const Edit &Change) {
      return Written.Begin <= Change.Replaced.Begin &&
             Change.Replaced.Begin < Written.End;
    }));
    if (Own.empty())
      continue;
    std::string Ported = applyEdits(Context.file().text(), Written, Own);
    if (Context.isPortable())
      Context.replace(*Literal, Ported);
    else
      Context.pending().Changes.replace(Written, std::move(Ported));
  }
}

static void portKernel(RuleContext &Context, Kernel &String,
                       const PortOptions &Options) {
  const PendingPort Work = runRules(*String.Source, Options);
  const ScannedFile &File = String.Source->file();
  const std::vector<Edit> Changes = finalEdits(File, Work, Options);
  if (!String.IsCertain) {
    if (any_of(Changes, [](const Edit &Change) {
          return Change.Order != Layer::Includes;
        }))
      Context.report(*String.Literals[0], Grade::Manual, "string",
                     "this string reads like CUDA source, but is not seen to "
                     "reach NVRTC: mark it with '// hipify-half: kernel' to "
                     "port it, or '// hipify-half: data' to keep it");
    return;
  }

  const bool TakesIncludes = startsAtFileScope(File);
  const bool Continues =
      String.Literals[0]->previous().isOneOf({"+", "+=", "<<"});
  Edits InLiterals;
  for (Edit Change : Changes) {
    // What comes before this piece need not end its line.
    if (Continues && Change.Order == Layer::Includes && !Change.Replaced.Begin)
      Change.Text.insert(0, File.newline());
    if (TakesIncludes || Change.Order != Layer::Includes)
      String.Text->apply(Change, Context.file().newline(), InLiterals);
  }
  editLiterals(Context, String, InLiterals);
  Context.pending().ExactChanges += Work.ExactChanges;
  for (const PendingFinding &Pending : Work.Findings)
    if (isCompiled(*String.Source, Work, *Pending.At))
      Context.pending().Findings.push_back(
          {Pending.Report, String.Literals[0],
           String.Text->sourceOffset(Pending.Offset)});
  reportHeaders(Context, String, Work, TakesIncludes);
}

static void reportOptions(RuleContext &Context) {
  const auto Options = wordsOf(Context.db(), ListId::NvrtcOnlyOptions);
  for (const Token &Tok : Context.file().tokens())
    if (Tok.Kind == TokenKind::String && Context.unit().shouldPort(Tok))
      for (const StringRef Option : Options)
        if (Tok.Text.drop_front().starts_with(Option))
          Context.report(
              Tok, Grade::Manual, Option,
              "'" + Option + "' has no counterpart in HIPRTC: " +
                  "mark the source's functions __device__, and drop it");
}

static void portKernelStrings(RuleContext &Context) {
  if (Context.options().ForRunTimeCompiler)
    return;
  if (Context.unit().usesLibrary("nvrtc") && !Context.unit().isHip())
    reportOptions(Context);
  std::vector<Kernel> Kernels = kernelsOf(Context.unit());
  if (Kernels.empty())
    return;
  PortOptions Options = Context.options();
  Options.ForRunTimeCompiler = Options.InlineSupport = true;
  Options.Spelling = Style::Hip;
  Options.RenamedFile = nullptr;
  // What a preamble in one string defines is the user's own in the others.
  for (const Kernel &String : Kernels)
    if (!homeMadeTypes(*String.Source).empty())
      for (const Declaration &Own : String.Source->declarations())
        if (Own.Seen == Visibility::Global)
          Options.KeptNames.emplace(Own.At->Text);
  for (Kernel &String : Kernels)
    portKernel(Context, String, Options);
}

static const RegisterRule Registered({.Name = "kernel-string",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = portKernelStrings});

} // namespace hipify

#include "analysis/Analysis.h"
#include "analysis/FactKind.h"
#include "analysis/Inputs.h"
#include "analysis/Relevance.h"
#include "analysis/Stubs.h"
#include "base/Encoding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/Timer.h"

using namespace llvm;

namespace hipify {

static void mergeSorted(std::vector<uint32_t> &Into, ArrayRef<uint32_t> More) {
  std::vector<uint32_t> Both;
  std::ranges::set_union(Into, More, std::back_inserter(Both));
  Into = std::move(Both);
}

void TypeFacts::merge(const TypeFacts &Other) {
  Facts.insert(Other.Facts.begin(), Other.Facts.end());
  WasRead |= Other.WasRead;
  for (const auto &[Name, Overloads] : Other.Functions)
    Functions[Name].insert(Overloads.begin(), Overloads.end());
  mergeSorted(Typed, Other.Typed);
  mergeSorted(Untyped, Other.Untyped);
  MissingHeaders.insert(Other.MissingHeaders.begin(),
                        Other.MissingHeaders.end());
  UndeclaredTypes.insert(Other.UndeclaredTypes.begin(),
                         Other.UndeclaredTypes.end());
}

void merge(FactsByFile &Into, const FactsByFile &More) {
  for (const auto &[Path, Types] : More)
    Into[Path].merge(Types);
}

namespace {

/// The parses of one source.
class Reader {
public:
  /// \p Account, if any, is told of each.
  Reader(ParseInputs &Inputs, const DefinitionsByFile &Definitions,
         raw_ostream *Account = nullptr)
      : Inputs(Inputs), Bodies(Inputs, Definitions), Account(Account) {
    Inputs.Disk = visibleFiles(Inputs);
    Inputs.Bodies = &Bodies;
    Inputs.ShowsErrors = Account != nullptr;
  }

  FactsByFile read();

private:
  ParseResult readBothPasses(const Twine &Purpose);
  ParseResult readOnce(Pass Which, const Twine &Purpose);

  ParseInputs &Inputs;
  Relevance Bodies;
  raw_ostream *Account;
};

} // namespace

ParseResult Reader::readOnce(Pass Which, const Twine &Purpose) {
  if (!Account)
    return parse(Inputs, Which);
  const double Start = TimeRecord::getCurrentTime().getProcessTime();
  ParseResult Result = parse(Inputs, Which);
  *Account << "  Parsed " << Purpose << ": "
           << format("%.0f",
                     (TimeRecord::getCurrentTime().getProcessTime() - Start) *
                         1000)
           << " ms of processor time, errors: " << Result.Errors.size() << '\n';
  for (const std::string &Message : Result.Errors)
    *Account << "    " << Message << '\n';
  for (const std::string &Path : Result.Facts[Inputs.MainPath].MissingHeaders)
    *Account << "    not found: " << Path << '\n';
  return Result;
}

/// Under one set of macros.
ParseResult Reader::readBothPasses(const Twine &Purpose) {
  ParseResult Device = readOnce(HipDevice, Purpose);
  // Once a parse has met one it skips all bodies, which may hold more.
  for (unsigned Round = 0; Round < 2 && !Device.UnknownSpecifiers.empty();
       ++Round) {
    for (const std::string &Name : Device.UnknownSpecifiers)
      Inputs.Defines.push_back((Name + "=" + UnknownSpecifier).str());
    Inputs.MayRetry = Round == 0;
    Device = readOnce(HipDevice, "again, with these taken for specifiers: " +
                                     join(Device.UnknownSpecifiers, ", "));
  }
  if (Device.HostPassDiffers) {
    const SaveAndRestore Skipping(Inputs.SkipsDeviceCode,
                                  !Device.HostPassNeedsDeviceCode);
    merge(Device.Facts,
          readOnce(HipHost, "for the host, which sees other branches").Facts);
  }
  return Device;
}

FactsByFile Reader::read() {
  if (Inputs.Options.empty())
    return readBothPasses("for the device").Facts;
  ParseResult Widest =
      readBothPasses("for the device, with " + join(Inputs.Options, ", "));

  // The port must serve a build that sets them, but nothing is reported of it.
  size_t Reports = 0;
  for (auto &[Path, Types] : Widest.Facts)
    Reports += std::erase_if(
        Types.Facts, [](const TypeFact &Fact) { return !isEdit(Fact.Kind); });
  Inputs.Options.clear();
  if (Reports || Widest.OptionsHideCode)
    merge(Widest.Facts, readBothPasses("without those options").Facts);
  return std::move(Widest.Facts);
}

static auto members(TokenSpan &Span) { return std::tie(Span.First, Span.Last); }

static auto members(TypeFact &Fact) {
  auto &[Where, Kind, To, Anchor, Subject, Detail] = Fact;
  return std::tie(Where, Kind, To, Anchor, Subject, Detail);
}

static auto members(TypeFacts &Types) {
  auto &[Facts, WasRead, Typed, Untyped, MissingHeaders, UndeclaredTypes,
         Functions] = Types;
  return std::tie(Facts, WasRead, Typed, Untyped, MissingHeaders,
                  UndeclaredTypes, Functions);
}

Analysis::Analysis(const Unit &Source)
    : Inputs(std::make_unique<ParseInputs>(inputsOf(Source))) {}

Analysis::~Analysis() = default;

std::string Analysis::describeInputs() const {
  const auto Sorted = [](const StringSet<> &Words) {
    return std::set<std::string>(Words.keys().begin(), Words.keys().end());
  };
  const Target &For = Inputs->For;
  std::string Bytes =
      encode(Inputs->MainPath, For.CudaArch, For.IgnoresAmdBranches,
             For.CudaVersion.getAsString(), For.HipVersion.getAsString(),
             Inputs->IncludeDirs, Inputs->QuoteDirs, Inputs->ForcedIncludes,
             Inputs->Standard, Inputs->Defines, Inputs->Options,
             Sorted(Inputs->Libraries), Sorted(Inputs->VendorNames));
  for (const auto &[Path, File] : Inputs->Texts)
    Bytes += encode(Path, Inputs->Files.lookup(Path), File->Contents);
  return Bytes;
}

std::vector<std::string> Analysis::filesCovered() const {
  std::vector<std::string> Paths;
  for (const std::string &Path : make_first_range(Inputs->Texts))
    if (Inputs->Files.lookup(Path) == Coverage::Everything)
      Paths.push_back(Path);
  return Paths;
}

std::vector<std::string> Analysis::files() const {
  const auto Paths = make_first_range(Inputs->Texts);
  return {Paths.begin(), Paths.end()};
}

std::string Analysis::run(const DefinitionsByFile &Definitions) {
  return encode(Reader(*Inputs, Definitions).read());
}

std::string Analysis::explain(const DefinitionsByFile &Definitions) {
  std::string Text;
  raw_string_ostream Account(Text);
  Reader(*Inputs, Definitions, &Account).read();
  return Text;
}

std::optional<FactsByFile> Analysis::factsIn(StringRef Bytes) {
  return decode<FactsByFile>(Bytes);
}

} // namespace hipify

#include "harvest/Parts.h"
#include "harvest/Surface.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify::harvest {

using NameMap = std::map<std::string, std::string>;
using NameSet = std::set<std::string>;

static std::string stemOf(StringRef Name) {
  Name.consume_back("_t");
  std::string Stem = Name.lower();
  erase(Stem, '_');
  return Stem;
}

/// \p Text with each identifier replaced by what \p Change makes of it.
static std::string mapWords(StringRef Text,
                            function_ref<std::string(StringRef)> Change) {
  const auto IsLetter = [](char Byte) { return isAlnum(Byte) || Byte == '_'; };
  std::string Result;
  while (!Text.empty()) {
    const StringRef Word = Text.take_while(IsLetter);
    Result += Word.empty() ? Text.take_front().str() : Change(Word);
    Text = Text.drop_front(std::max<size_t>(Word.size(), 1));
  }
  return Result;
}

static NameSet wordsIn(ArrayRef<std::string> Types) {
  NameSet Words;
  mapWords(join(Types, " "),
           [&](StringRef Word) { return *Words.emplace(Word).first; });
  return Words;
}

static NameSet aliasesIn(const Surface &Api) {
  NameSet Names;
  for (const auto &[Name, Declared] : Api.Types)
    if (Declared.IsAlias)
      Names.insert(Name);
  return Names;
}

template <typename Range> static NameSet setOf(const Range &Names) {
  return {Names.begin(), Names.end()};
}

namespace {

/// Compares libraries one after the other, as one may use an earlier one's
/// types.
class RocHarvest {
public:
  explicit RocHarvest(const RocRecipe &How)
      : How(How), SameTypes(How.SameTypes), SameBits(How.SameBits) {
    for (const StringRef &Rewrite : How.Rewrites)
      Rewrites.emplace_back(Rewrite);
  }

  Error add(const RocLibrary &Part, const Surface &Cuda, const Surface &Roc);
  std::string text() const;

private:
  NameMap pairUp(const RocLibrary &Part, const NameSet &Ours,
                 const NameSet &Theirs);
  std::string shapeOf(StringRef Written) const;
  std::string differenceOf(const Function &Ours, const Function &Theirs) const;
  void addGroup(const RocLibrary &Part, StringRef Kind, const Surface &Cuda,
                const NameMap &Fields);

  const RocRecipe &How;
  const Patterns SameTypes, SameBits;
  std::vector<Patterns> Rewrites;
  NameMap PairedTypes;
  /// By enumeration, the numbers that mean something else in ROCm's.
  std::map<std::string, std::set<int64_t>> Renumbered;
  std::string Groups;
  /// What RocLibrary::Pairs names, and no header declares.
  NameSet Undeclared;
};

} // namespace

NameMap RocHarvest::pairUp(const RocLibrary &Part, const NameSet &Ours,
                           const NameSet &Theirs) {
  NameMap ByStem, Found;
  for (const std::string &Name : Theirs)
    ByStem[stemOf(Name)] = Name;
  const Patterns Skipped(Part.Skipped), Pairs(Part.Pairs);
  for (const StringRef Name : Ours) {
    if (!Name.starts_with_insensitive(Part.Id) || Skipped.matches(Name))
      continue;
    if (Pairs.matches(Name)) {
      const std::string &Given = Found[Name.str()] = Pairs.rewriteOnce(Name);
      if (!Theirs.contains(Given))
        Undeclared.insert(Given);
      continue;
    }
    std::string Rest = Name.drop_front(Part.Id.size()).str();
    auto Match = ByStem.find(stemOf(Part.Prefix.str() + Rest));
    for (const Patterns &Rewrite : Rewrites)
      if (Match == ByStem.end()) {
        Rest = Rewrite.rewriteOnce(Rest);
        Match = ByStem.find(stemOf(Part.Prefix.str() + Rest));
      }
    if (Match != ByStem.end())
      Found[Name.str()] = Match->second;
  }
  return Found;
}

/// A type in words that both vendors share, without a `const` that callers
/// never see.
std::string RocHarvest::shapeOf(StringRef Written) const {
  const std::string Text = mapWords(Written, [&](StringRef Word) {
    const auto Paired = PairedTypes.find(Word.str());
    return Paired != PairedTypes.end()
               ? Paired->second
               : SameBits.rewriteOnce(SameTypes.rewriteOnce(Word));
  });
  StringRef Shape = Text;
  if (Shape.contains('*'))
    Shape.consume_back("const");
  else
    Shape.consume_front("const ");
  return Shape == "long long" ? "int64_t" : Shape.str();
}

/// Whether a parameter of the type \p Taken accepts an argument of \p Given.
static bool accepts(StringRef Taken, StringRef Given) {
  if (Taken == Given)
    return true;
  return Given.consume_back("**")
             ? Taken == (Given + "*const *").str()
             : Given.count('*') == 1 && Taken == ("const " + Given).str();
}

/// Why a call of \p Ours cannot go to \p Theirs; or empty.
std::string RocHarvest::differenceOf(const Function &Ours,
                                     const Function &Theirs) const {
  const size_t Count = Ours.WrittenTypes.size();
  if (Count != Theirs.WrittenTypes.size())
    return formatv("takes {0} arguments, and not {1}",
                   Theirs.WrittenTypes.size(), Count);
  if (shapeOf(Ours.WrittenResult) != shapeOf(Theirs.WrittenResult))
    return "returns " + Theirs.WrittenResult;
  const auto Names = to_vector(map_range(Theirs.ParameterNames, stemOf));
  for (const auto [Place, Given, Taken] :
       enumerate(Ours.WrittenTypes, Theirs.WrittenTypes)) {
    if (!accepts(shapeOf(Taken), shapeOf(Given)))
      return formatv("takes {0} as argument {1}, and not {2}", Taken, Place + 1,
                     Given);
    const std::string Name = stemOf(Ours.ParameterNames[Place]);
    if (!Name.empty() && Names[Place] != Name && is_contained(Names, Name))
      return "has its argument " + Name + " in another place";
  }
  return "";
}

/// Writes a row for each of \p Fields, and for the macros and tags that stand
/// for its name.
void RocHarvest::addGroup(const RocLibrary &Part, StringRef Kind,
                          const Surface &Cuda, const NameMap &Fields) {
  NameMap Rows = Fields;
  for (const auto &[Macro, Body] : Cuda.Macros)
    if (const auto Row = Fields.find(Body);
        Row != Fields.end() && Kind != "constant")
      Rows.emplace(Macro, Row->second);
  for (const auto &[Name, Declared] : Cuda.Types)
    if (const auto Row = Fields.find(Name);
        Row != Fields.end() && !Declared.Tag.empty())
      Rows.emplace(Declared.Tag, Row->second);
  Groups +=
      formatv("  - library: {0}\n    kind: {1}\n    header: {2}\n    each:\n",
              Part.Id, Kind, Part.Header);
  for (const auto &[Name, Rest] : Rows)
    Groups += formatv("      - {{cuda: {0}, {1}}\n", Name, Rest);
}

Error RocHarvest::add(const RocLibrary &Part, const Surface &Cuda,
                      const Surface &Roc) {
  const NameMap Types = pairUp(Part, aliasesIn(Cuda), aliasesIn(Roc));
  const NameMap Functions =
      pairUp(Part, setOf(make_first_range(Cuda.Functions)),
             setOf(make_first_range(Roc.Functions)));
  const auto Refusal = [&] {
    return createStringError(Part.Header + " does not declare " +
                             join(Undeclared, ", ") + " as the recipe says");
  };
  if (!Undeclared.empty())
    return Refusal();
  PairedTypes.insert(Types.begin(), Types.end());

  NameMap FunctionRows, TypeRows, ConstantRows;
  NameSet Used =
      setOf(map_range(Part.OtherTypes, std::mem_fn(&StringRef::str)));
  for (const auto &[Name, Equivalent] : Functions) {
    const Function &Ours = Cuda.Functions.at(Name).front(),
                   &Theirs = Roc.Functions.at(Equivalent).front();
    if (const std::string Difference = differenceOf(Ours, Theirs);
        !Difference.empty()) {
      FunctionRows[Name] =
          formatv(R"(hip: "", note: "{0} {1}")", Equivalent, Difference);
      continue;
    }
    Used.merge(wordsIn(Ours.WrittenTypes));
    Used.merge(wordsIn(Ours.WrittenResult));
    const bool Converts =
        any_of(wordsIn(Theirs.WrittenTypes),
               [&](StringRef Word) { return SameBits.matches(Word); });
    FunctionRows[Name] =
        Converts
            ? formatv(R"(hip: "hipify_half::roc::call<{0}>", support: {1})",
                      Equivalent, Part.Support)
                  .str()
            : "hip: " + Equivalent;
  }
  for (const auto &[Name, Equivalent] : Types) {
    if (!Used.contains(Name))
      continue;
    TypeRows[Name] = "hip: " + Equivalent;
    const NameSet Ours = setOf(Cuda.Types.at(Name).Enumerators);
    const NameMap Constants =
        pairUp(Part, Ours, setOf(Roc.Types.at(Equivalent).Enumerators));
    if (!Undeclared.empty())
      return Refusal();
    for (const std::string &Constant : Ours) {
      const int64_t Number = Cuda.Enumerators.at(Constant);
      const auto Paired = Constants.find(Constant);
      if (Paired != Constants.end())
        ConstantRows[Constant] = "hip: " + Paired->second;
      if ((Paired == Constants.end() ||
           Roc.Enumerators.at(Paired->second) != Number) &&
          !is_contained(How.Converted, Name))
        Renumbered[Name].insert(Number);
    }
  }
  addGroup(Part, "function", Cuda, FunctionRows);
  addGroup(Part, "type", Cuda, TypeRows);
  addGroup(Part, "constant", Cuda, ConstantRows);
  return Error::success();
}

std::string RocHarvest::text() const {
  std::string Text = formatv("# Written by `hipify-half-harvest roc`.\nformat: "
                             "1\nnames:\n{0}word_lists:\n"
                             "  - {{id: renumbered-blas-enums, words: [{1}]}\n",
                             Groups, join(How.Converted, ", "));
  for (const auto &[Name, Numbers] : Renumbered)
    Text += formatv("  - {{id: \"renumbered:{0}\", words: [{1}]}\n", Name,
                    make_range(Numbers.begin(), Numbers.end()));
  return Text;
}

Error harvestRoc(const Request &Asked) {
  std::vector<std::string> Arguments = {"-xc++", "-D__HIP_PLATFORM_AMD__"};
  for (const std::string &Root : Asked.Roots)
    Arguments.push_back("-I" + Root + "/include");
  const auto Read = [&](StringRef Header, Surface &Into) -> Error {
    if (errorToBool(readSurface(("#include <" + Header + ">").str(), Arguments,
                                Asked.Roots)
                        .moveInto(Into)))
      return createStringError("no SDK has " + Header +
                               " with all that it includes");
    return Error::success();
  };
  RocHarvest Harvest(Asked.How.Roc);
  for (const RocLibrary &Part : Asked.How.Roc.Libraries) {
    Surface Cuda, Roc;
    if (Error Failure =
            joinErrors(Read(Part.CudaHeader, Cuda), Read(Part.Header, Roc)))
      return Failure;
    if (Error Failure = Harvest.add(Part, Cuda, Roc))
      return Failure;
  }
  return Asked.write("roc/equivalents.yaml", Harvest.text());
}

} // namespace hipify::harvest

#include "project/settings/Settings.h"
#include "base/Files.h"
#include "database/FieldReader.h"
#include "project/inputs/Inputs.h"
#include "rewrite/RulePages.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

static constexpr StringLiteral SettingsFormat = "1";

std::optional<unsigned> parseCudaArch(StringRef Name) {
  uint8_t Number = 0;
  if (!(Name.consume_front("sm_") || Name.consume_front("compute_")) ||
      Name.rtrim("af").getAsInteger(10, Number) || Number < 10)
    return std::nullopt;
  return Number * 10;
}

Target Settings::target() const {
  const Target Default;
  return {CudaVersion.value_or(Default.CudaVersion),
          CudaArch.value_or(Default.CudaArch),
          HipVersion.value_or(Default.HipVersion), IgnoreAmdBranches};
}

PortOptions Settings::porting() const {
  return {.Spelling = Spelling,
          .Arithmetic = Arithmetic,
          .Products = Products,
          .OnlyHalf = OnlyHalf,
          .InlineSupport = InlineSupport,
          .KeptNames = {Whitelist.begin(), Whitelist.end()}};
}

bool Settings::excludes(StringRef Path) const {
  const StringRef Folder = path::parent_path(File);
  if (Exclude.empty() || !isWithin(Path, Folder))
    return false;
  const std::string Below = relativePath(Path, Folder);
  return any_of(Exclude, [&](StringRef Pattern) {
    const Exclusion Parsed = cantFail(Exclusion::parse(Pattern));
    // A leading slash stands for the file's folder, or for the system's root.
    return Pattern.starts_with('/')
               ? Parsed.matchesWithin("/" + Below) || Parsed.matchesWithin(Path)
               : Parsed.matchesWithin(Below);
  });
}

/// The end of a message about \p Word, which is none of \p Known.
static std::string suggestion(StringRef Word, ArrayRef<StringRef> Known) {
  const auto Distance = [&](StringRef Other) {
    return Word.take_front(100).edit_distance_insensitive(Other);
  };
  const StringRef Nearest =
      *min_element(Known, [&](StringRef Left, StringRef Right) {
        return Distance(Left) < Distance(Right);
      });
  if (Distance(Nearest) <= 1 + Word.size() / 3)
    return "; did you mean '" + Nearest.str() + "'?";
  return "; expected one of: " + join(Known, " ");
}

/// Calls a method of \p Visitor for each key, in the order of the dump.
template <typename Values, typename Visitor>
static void visitKeys(Values &Set, Visitor &Visit) {
  const Target Default;
  Visit.version("cuda-version", Set.CudaVersion, Default.CudaVersion);
  Visit.architecture("cuda-arch", Set.CudaArch, Default.CudaArch);
  Visit.version("hip-version", Set.HipVersion, Default.HipVersion);
  Visit.choice("style", Set.Spelling, {"hip", "portable"});
  Visit.choice("numerics", Set.Arithmetic, {"exact", "native"});
  Visit.choice("tensor-cores", Set.Products, {"native", "emulated"});
  Visit.choice("only", Set.OnlyHalf, {"all", "half"});
  Visit.choice("ignore-amd-branches", Set.IgnoreAmdBranches, {"false", "true"});
  Visit.choice("roc", Set.Roc, {"false", "true"});
  Visit.choice("inline-support", Set.InlineSupport, {"false", "true"});
  Visit.choice("keep-names", Set.KeepNames, {"false", "true"});
  Visit.paths("I", Set.IncludeDirs);
  Visit.words("D", Set.Defines);
  Visit.paths("mappings", Set.Mappings);
  Visit.globs("exclude", Set.Exclude);
  Visit.rules("silence", Set.Silence);
  Visit.names("whitelist", Set.Whitelist);
  Visit.path("rocm-path", Set.RocmPath);
  Visit.names("offload-arch", Set.OffloadArchs);
}

namespace {

class Reader {
public:
  Reader(const YamlNode &Root, StringRef File, BumpPtrAllocator &Arena)
      : Root(Root), Folder(path::parent_path(File)), Fields(File, Arena) {}

  void version(StringRef Key, std::optional<VersionTuple> &Version,
               VersionTuple /*Default*/) {
    const YamlNode *Value = scalar(Key);
    if (!Value)
      return;
    VersionTuple Parsed;
    if (Parsed.tryParse(Value->Text))
      Fields.fail(*Value, "'" + Key + "' takes a version such as 12.1 or 6.4");
    Version = VersionTuple(Parsed.getMajor(), Parsed.getMinor().value_or(0));
  }

  void architecture(StringRef Key, std::optional<unsigned> &Arch,
                    unsigned /*Default*/) {
    const YamlNode *Value = scalar(Key);
    if (!Value)
      return;
    Arch = parseCudaArch(Value->Text);
    if (!Arch)
      Fields.fail(*Value, "'" + Key + "' takes a name such as sm_80");
  }

  template <typename Kind>
  void choice(StringRef Key, Kind &Chosen, ArrayRef<StringRef> Words) {
    if (const YamlNode *Value = scalar(Key))
      Chosen = static_cast<Kind>(
          position(*Value, "value of '" + Key + "'", Value->Text, Words));
  }

  void path(StringRef Key, std::string &Path) {
    if (const YamlNode *Value = scalar(Key))
      Path = absolute(Value->Text);
  }

  void words(StringRef Key, std::vector<std::string> &Words) {
    Keys.push_back(Key);
    ArrayRef<StringRef> Items;
    if (const YamlNode *Value = Root.find(Key))
      Fields.read(*Value, Items);
    for (const StringRef Item : Items)
      if (!Item.empty())
        Words.push_back(Item.str());
  }

  /// For an option that takes several names at once, between commas.
  void names(StringRef Key, std::vector<std::string> &Names) {
    std::vector<std::string> Items;
    words(Key, Items);
    for (const StringRef Item : Items)
      for (const StringRef Name : split(Item, ','))
        if (!Name.trim().empty())
          Names.push_back(Name.trim().str());
  }

  void paths(StringRef Key, std::vector<std::string> &Paths) {
    words(Key, Paths);
    for (std::string &Path : Paths)
      Path = absolute(Path);
  }

  void globs(StringRef Key, std::vector<std::string> &Globs) {
    words(Key, Globs);
    for (const StringRef Glob : Globs)
      if (Error Wrong = Exclusion::parse(Glob).takeError())
        Fields.fail(*Root.find(Key),
                    "'" + Glob + "': " + toString(std::move(Wrong)));
  }

  void rules(StringRef Key, std::vector<std::string> &Rules) {
    names(Key, Rules);
    for (const StringRef Rule : Rules)
      if (rulePage(Rule).empty())
        position(*Root.find(Key), "rule", Rule, ruleNames());
  }

  /// Checks what no key has read.
  Error finish() {
    if (const YamlNode *Format = scalar("format");
        Format && Format->Text != SettingsFormat)
      Fields.fail(*Format, "format '" + Format->Text +
                               "' is unknown; this release reads format " +
                               SettingsFormat);
    for (const YamlNode &Value : Root.Children)
      position(Value, "key", Value.Key, Keys);
    return Fields.result();
  }

private:
  /// Null if \p Key is absent or has no value.
  const YamlNode *scalar(StringRef Key) {
    Keys.push_back(Key);
    const YamlNode *Value = Root.find(Key);
    StringRef Text;
    if (Value)
      Fields.read(*Value, Text);
    return Text.empty() ? nullptr : Value;
  }

  unsigned position(const YamlNode &At, const Twine &What, StringRef Word,
                    ArrayRef<StringRef> Known) {
    if (const auto *Found = find(Known, Word); Found != Known.end())
      return Found - Known.begin();
    if (!Fields.failed())
      Fields.fail(At, "unknown " + What + " '" + Word + "'" +
                          suggestion(Word, Known));
    return 0;
  }

  std::string absolute(StringRef Path) const {
    return canonicalPath(path::is_absolute(Path) ? Path.str()
                                                 : joinPath(Folder, Path));
  }

  const YamlNode &Root;
  StringRef Folder;
  FieldReader Fields;
  std::vector<StringRef> Keys;
};

class Dumper {
public:
  void version(StringRef Key, std::optional<VersionTuple> Version,
               VersionTuple Default) {
    add(Key, Version.value_or(Default).getAsString());
  }
  void architecture(StringRef Key, std::optional<unsigned> Arch,
                    unsigned Default) {
    add(Key, "sm_" + utostr(Arch.value_or(Default) / 10));
  }
  template <typename Kind>
  void choice(StringRef Key, Kind Chosen, ArrayRef<StringRef> Words) {
    add(Key, Words[static_cast<unsigned>(Chosen)]);
  }
  void path(StringRef Key, StringRef Path) { add(Key, quoted(Path)); }
  void words(StringRef Key, ArrayRef<std::string> Words) {
    add(Key, "[" + join(map_range(Words, quoted), ", ") + "]");
  }
  void paths(StringRef Key, ArrayRef<std::string> All) { words(Key, All); }
  void names(StringRef Key, ArrayRef<std::string> All) { words(Key, All); }
  void globs(StringRef Key, ArrayRef<std::string> All) { words(Key, All); }
  void rules(StringRef Key, ArrayRef<std::string> All) { words(Key, All); }

  static std::string quoted(StringRef Word) {
    const auto IsPlain = [](char Byte) {
      return isAlnum(Byte) || StringRef("/._-+=").contains(Byte);
    };
    if (!Word.empty() && !Word.starts_with("-") &&
        !Word.equals_insensitive("null") && all_of(Word, IsPlain))
      return Word.str();
    std::string Text;
    raw_string_ostream(Text) << json::Value(json::fixUTF8(Word));
    return Text;
  }

  std::string Text;

private:
  void add(StringRef Key, StringRef Value) {
    Text += (Key + ": " + Value + "\n").str();
  }
};

} // namespace

std::string findSettingsFile(StringRef Path) {
  const std::string Start =
      sys::fs::is_directory(Path) ? canonicalPath(Path) : canonicalName(Path);
  for (StringRef Folder = Start; !Folder.empty();
       Folder = path::parent_path(Folder))
    if (std::string File = joinPath(Folder, SettingsFileName);
        sys::fs::exists(File))
      return File;
  return "";
}

Expected<Settings> parseSettings(StringRef Text, StringRef File) {
  BumpPtrAllocator Arena;
  Expected<YamlNode> Root = parseYaml(Text, File, Arena);
  if (!Root)
    return Root.takeError();
  if (Root->Is == YamlNode::Shape::List || !Root->Text.empty())
    return errorAt(File, Root->Line, "expected keys, as in 'style: hip'");
  Settings Read{.File = File.str()};
  if (const YamlNode *Value = Root->find("inline-support"))
    Read.SaysInlineSupport = !Value->Text.empty();
  Reader Keys(*Root, File, Arena);
  visitKeys(Read, Keys);
  if (Error Wrong = Keys.finish())
    return Wrong;
  return Read;
}

Expected<Settings> settingsFor(StringRef Path) {
  const std::string File = findSettingsFile(Path);
  if (File.empty())
    return Settings();
  Expected<std::string> Text = readSource(File);
  if (!Text)
    return pathError(File, toString(Text.takeError()));
  return parseSettings(*Text, File);
}

std::string dumpSettings(const Settings &Chosen) {
  Dumper Dump;
  Dump.Text = Chosen.File.empty()
                  ? "# No settings file applies.\n"
                  : "# Read from " + Dumper::quoted(Chosen.File) + "\n";
  Dump.Text += ("format: " + SettingsFormat + "\n").str();
  visitKeys(Chosen, Dump);
  return Dump.Text;
}

} // namespace hipify

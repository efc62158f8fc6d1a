#include "driver/toolkit/HostHeaders.h"
#include "base/Files.h"
#include "database/Database.h"
#include "database/WordLists.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;

namespace hipify {

static constexpr StringLiteral Banner =
    "// Written by hipify-nvcc from its mappings.\n#pragma once\n";

static std::string namesPath(StringRef LibraryId) {
  return "hipify_half/names/" + LibraryId.str() + ".h";
}

/// \p Text with nothing that could end a string literal or its line.
static std::string literalText(StringRef Text) {
  std::string Plain = Text.str();
  std::ranges::replace_if(
      Plain,
      [](char Byte) { return !isPrint(Byte) || Byte == '"' || Byte == '\\'; },
      '\'');
  return Plain;
}

static bool isIdentifier(StringRef Text) {
  return all_of(Text, [](char Byte) { return isAlnum(Byte) || Byte == '_'; });
}

namespace {

/// The header that defines the names of one library.
class NamesHeader {
public:
  NamesHeader(const Library &Part, const Target &For, const Database &Db)
      : Part(Part), For(For), Db(Db) {
    for (const StringRef Pair : wordsOf(Db, ListFamily::HostNames, Part.Id))
      Overrides.insert(Pair.split('='));
    for (const StringRef Pair : wordsOf(Db, ListId::HostNamesBeforeCxx17))
      Plainer.insert(Pair.split('='));
  }

  void add(const Name &Row) {
    if (Overrides.contains(Row.Cuda) || !isIdentifier(Row.Cuda))
      return;
    if (const auto *Macro = Db.find<Guard>(Row.Cuda);
        Macro && !Macro->Replacement.empty())
      return defineVersion(*Macro);
    VersionTuple Added;
    const bool TooNew = !Added.tryParse(Row.HipAdded) && Added > For.HipVersion;
    if (Row.Hip.empty() || Row.Fidelity == Grade::Manual || TooNew)
      return refuse(Row,
                    TooNew ? "it needs HIP " + Row.HipAdded.str()
                           : (Row.Note.empty() ? Part.Advice : Row.Note).str(),
                    Plain);
    const bool HasSupport =
        is_contained(wordsOf(Db, ListId::HostSupportHeaders), Row.Support);
    if (HasSupport)
      Supports.insert(Row.Support);
    if (Row.Hip == Row.Cuda)
      return;
    if (!Row.Hip.starts_with("hipify_half::"))
      return define(Row.Cuda, Row.Hip, Plain);
    if (!HasSupport)
      return refuse(Row, "only a source that hipify-nvcc ports has it", Plain);
    define(Row.Cuda, Row.Hip, Modern);
    if (const auto Found = Plainer.find(Row.Cuda); Found != Plainer.end())
      define(Row.Cuda, Found->second, Dated);
    else
      refuse(Row, "it needs C++17", Dated);
  }

  std::string text() {
    std::string Includes;
    for (const StringRef Support : Supports)
      Includes += formatv("#include <hipify_half/{0}>\n", Support);
    for (const auto &[Cuda, Hip] : Overrides)
      define(Cuda, Hip, Plain);
    return formatv("{0}#if defined(__cplusplus) && __cplusplus >= 201703L\n"
                   "extern \"C++\" {{\n{1}}\n{2}#else\n{3}#endif\n{4}",
                   Banner, Includes, Modern, Dated, Plain);
  }

private:
  static void define(StringRef Macro, StringRef Value, std::string &Text) {
    Text += ("#define " + Macro + " " + Value + "\n").str();
  }

  /// Some versions are defined already, as the plain numbers that builds read.
  void defineVersion(const Guard &Macro) {
    Plain += formatv("#ifndef {0}\n#include <hipify_half/{1}>\n"
                     "#define {0} {2}\n#endif\n",
                     Macro.Macro, Macro.Support, Macro.Replacement);
  }

  /// Makes each use an error. Other names might be the program's own.
  void refuse(const Name &Row, StringRef Why, std::string &Text) const {
    if (Row.Kind != NameKind::Macro &&
        any_of(Part.Prefixes,
               [&](StringRef Prefix) { return Row.Cuda.starts_with(Prefix); }))
      Text += formatv("#define {0} HIPIFY_HALF_MANUAL(\"{0}: {1}\") {0}\n",
                      Row.Cuda, literalText(Why));
  }

  const Library &Part;
  const Target &For;
  const Database &Db;
  std::map<StringRef, StringRef> Overrides, Plainer;
  std::set<StringRef> Supports;
  /// For any language, for C++17, and for what is older.
  std::string Plain, Modern, Dated;
};

} // namespace

unsigned versionNumber(VersionTuple Cuda) {
  return Cuda.getMajor() * 1000 + Cuda.getMinor().value_or(0) * 10;
}

static std::string equivalentOf(const Header &Row, const Target &For,
                                const Database &Db) {
  std::string Text = Banner.str();
  // Builds read the versions from the text of these two.
  for (const StringRef Macro : wordsOf(Db, ListFamily::HostVersion, Row.Cuda))
    Text += formatv("#define {0} {1}\n", Macro, versionNumber(For.CudaVersion));
  Text += "#include <hipify_half/names/target.h>\n"
          "#include <hipify_half/host/api.h>\n";
  for (const StringRef Path :
       wordsOf(Db, ListFamily::HostIncludes, Row.Library))
    Text += formatv("#include <{0}>\n", Path);
  // ROCm's headers mean HIP's vectors by these names.
  std::string Restore;
  for (const StringRef Type : wordsOf(Db, ListId::HostVectorMacros))
    for (const std::string &Macro : {Type.str(), "make_" + Type.str()}) {
      Text += formatv("#pragma push_macro(\"{0}\")\n#undef {0}\n", Macro);
      Restore += formatv("#pragma pop_macro(\"{0}\")\n", Macro);
    }
  if (!Row.Hip.empty() && !Db.find<Library>(Row.Library)->NarrowFloat)
    Text += formatv("#include <{0}>\n", Row.Hip);
  return Text + "#include <" + namesPath(Row.Library) + ">\n" + Restore;
}

/// For a header of libcu++, whose namespace no macro could rename.
static std::string namespaceHeader(const Header &Row) {
  return formatv("{0}#include <hipify_half/{1}>\n"
                 "namespace cuda {{ using namespace hipify_half::cuda; }\n",
                 Banner, Row.Support);
}

std::map<std::string, std::string>
hostHeaders(const Target &For, const Database &Db, StringRef HipInclude) {
  std::map<std::string, std::string> Headers;
  std::map<StringRef, NamesHeader> Names;
  for (const StringRef Id : wordsOf(Db, ListId::HostLibraries))
    if (const auto *Part = Db.find<Library>(Id))
      Names.try_emplace(Id, *Part, For, Db);
  for (const Name &Row : Db.rows<Name>())
    if (const auto Found = Names.find(Row.Library); Found != Names.end())
      Found->second.add(Row);
  for (auto &[Id, Header] : Names)
    Headers[namesPath(Id)] = Header.text();

  for (const Header &Row : Db.rows<Header>())
    if (Names.contains(Row.Library) && Row.Fidelity != Grade::Manual &&
        Row.Hip != Row.Cuda && !Row.Cuda.ends_with("/") &&
        !Row.Cuda.contains("..") &&
        sys::fs::exists(joinPath(HipInclude, Row.Hip)))
      Headers[Row.Cuda.str()] = equivalentOf(Row, For, Db);
  for (const Header &Row : Db.rows<Header>())
    if (is_contained(wordsOf(Db, ListId::HostNamespaceLibraries),
                     Row.Library) &&
        !Row.Support.empty() && !Row.Cuda.ends_with("*") &&
        !Row.Cuda.contains(".."))
      Headers[Row.Cuda.str()] = Headers["cccl/" + Row.Cuda.str()] =
          namespaceHeader(Row);
  Headers[namesPath("target")] =
      formatv("{0}#ifndef HIPIFY_HALF_TARGET_ARCH\n"
              "#define HIPIFY_HALF_TARGET_ARCH {1}\n#endif\n"
              "#ifndef HIPIFY_HALF_TARGET_VERSION\n"
              "#define HIPIFY_HALF_TARGET_VERSION {2}\n#endif\n",
              Banner, For.CudaArch, versionNumber(For.CudaVersion));
  return Headers;
}

} // namespace hipify

#include "analysis/Model.h"
#include "scan/EmbeddedFile.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

/// The files of `model/`, in the order of their names.
ArrayRef<EmbeddedFile> modelFiles();

/// Copying is left to Clang. So is assigning a raw pair, which it would find as
/// good a reading of `pair = {a, b}` as the one that nvcc takes.
static bool isLeftImplicit(const Overload &Row, StringRef Class) {
  if (Row.Parameters.empty())
    return Row.Name.ends_with(("::" + Class).str());
  const StringRef Type = Row.Parameters.front().rtrim(" &");
  return Type == Class || (Row.Name.ends_with("=") && Type.ends_with("2_raw"));
}

static void writeIndex(raw_ostream &Out, size_t Index) {
  Out << "__attribute__((annotate(\"" << Index << "\"))) ";
}

static void writeMember(raw_ostream &Out, const Overload &Row, size_t Index) {
  const auto [Class, Member] = Row.Name.split("::");
  writeIndex(Out, Index);
  if (Row.Explicit)
    Out << "explicit ";
  if (Member == Class)
    Out << "constexpr ";
  else if (!Row.Parameters.empty())
    Out << Row.Result << ' ';
  Out << Member << '(';
  ListSeparator Comma;
  for (const StringRef Type : Row.Parameters) {
    const bool IsClass = Type.starts_with("__") && !Type.ends_with("&");
    Out << Comma << Type << (IsClass ? " const &" : "");
  }
  Out << ") " << Row.Qualifiers << "; ";
}

std::string modelSource(const Database &Db) {
  StringMap<std::string> Members;
  std::string Functions;
  raw_string_ostream Out(Functions);
  for (const auto [Index, Row] : enumerate(Db.rows<Overload>())) {
    if (Row.Cuda.empty())
      continue;
    if (const auto [Class, Member] = Row.Name.split("::"); !Member.empty()) {
      raw_string_ostream Body(Members[Class]);
      if (!isLeftImplicit(Row, Class))
        writeMember(Body, Row, Index);
      continue;
    }
    // As a template, it gives way to a function of the source's own.
    Out << "template <int = 0> ";
    writeIndex(Out, Index);
    Out << Row.Result << ' ' << Row.Signature << ";\n";
  }

  // Sides are judged from the database: Clang would drop a wrong-side overload.
  std::string Source = "#pragma clang force_cuda_host_device begin\n";
  for (const auto &[Class, Body] : Members)
    Source += ("#define MEMBERS_" + Class + " " + Body + "\n").str();
  for (const EmbeddedFile &Part : modelFiles())
    Source += Part.Text;
  return Source + Functions + "#pragma clang force_cuda_host_device end\n";
}

std::vector<std::string> predefinedMacros(const Database &Db, const Target &For,
                                          Pass Which) {
  std::vector<std::string> Definitions = {"__linux__"};
  for (const Guard &Row : Db.rows<Guard>()) {
    // Only the compiler of a kernel string defines NVRTC's macros.
    if (Row.DefinedOn == Platform::Nvidia || Row.Macro.ends_with("_RTC__") ||
        (Row.DevicePassOnly && Which != HipDevice))
      continue;
    Definitions.push_back(
        (Row.Macro + "=" + Twine(guardValue(Row, For).value_or(1))).str());
  }
  return Definitions;
}

} // namespace hipify

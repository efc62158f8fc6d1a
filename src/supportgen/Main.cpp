/// \file
/// The build step that writes the members and functions of the 16-bit classes
/// from the overloads in the mappings.
/// usage: hipify-generate-support FOLDER

#include "database/Database.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;
using namespace hipify;

/// The oldest release of HIP that the support headers serve.
static constexpr VersionTuple OldestHip(6, 4);

static std::string replaced(StringRef Text, StringRef From, StringRef To) {
  return join(split(Text, From), To);
}

static std::string inHipSpelling(StringRef Text) {
  return replaced(Text, "__nv_", "__hip_");
}

static bool isOperator(const Overload &Row) {
  return Row.Name.starts_with("operator");
}

/// The newest CUDA decides, but for what HIP alone has.
static bool isForHost(const Overload &Row) {
  return (Row.Cuda.empty() ? Row.Hip : Row.Cuda).back().Callable ==
         Sides::HostDevice;
}

static bool isInEveryHip(const Overload &Row) {
  return eraAt(Row.Hip, OldestHip).Callable != Sides::Absent;
}

static std::string parameterName(size_t Number) {
  return {static_cast<char>('a' + Number)};
}

/// The mappings write `const T &` as `T`, and CUDA's operators and members take
/// a class that way.
static std::string parametersOf(const Overload &Row, bool ByReference) {
  SmallVector<std::string> Parameters;
  for (const auto [Number, Type] : enumerate(Row.Parameters)) {
    const bool IsClass = Type.starts_with("__") && !Type.ends_with("&");
    const bool IsPostfixMark = isOperator(Row) && Type == "int";
    Parameters.push_back(
        (IsClass && ByReference ? "const " + Type + " &" : Type + " ").str() +
        (IsPostfixMark ? "" : parameterName(Number)));
  }
  return "(" + join(Parameters, ", ") + ")";
}

static std::string expressionOf(const Overload &Row) {
  return replaced(replaced(Row.Definition, "Result", Row.Result),
                  "fp::", "hipify_half::fp::");
}

static std::string memberOf(const Overload &Row) {
  const auto [Class, Member] = Row.Name.split("::");
  const bool IsConstructor = Member == Class;
  const bool IsConversion = !IsConstructor && Row.Parameters.empty();
  const bool CallsNothing = !Row.Definition.contains('(');
  return formatv("HIPIFY_HALF_MEMBER {0}{1}{2}{3}{4} {5}{{ {6}{7}; }",
                 Row.Explicit ? "explicit " : "",
                 CallsNothing ? "constexpr " : "",
                 IsConstructor || IsConversion ? "" : Row.Result, Member,
                 parametersOf(Row, /*ByReference=*/true),
                 Row.Qualifiers.empty() ? "" : Row.Qualifiers.str() + " ",
                 IsConstructor ? "" : "return ", expressionOf(Row));
}

/// How a function ranks among its namesakes. A program may define an operator,
/// or what some HIP lacks, so ours is then a template, which gives way. The
/// others are plain functions, whose address a template can deduce.
static StringRef rankOf(const Overload &Row) {
  const bool GivesWay = isOperator(Row) || !isInEveryHip(Row) ||
                        Row.Provided == Provision::Supplied;
  // Clang prefers a plain function to a template even from the wrong side.
  const bool LacksHostSide =
      isForHost(Row) && eraAt(Row.Hip, OldestHip).Callable == Sides::Device;
  if (Row.Provided == Provision::Corrected ||
      (Row.Provided == Provision::Supplied && LacksHostSide))
    return GivesWay ? "HIPIFY_HALF_YIELDING_FIX" : "HIPIFY_HALF_FIX";
  return GivesWay ? "template <class = void>" : "HIPIFY_HALF_TAGGED";
}

static std::string functionOf(const Overload &Row) {
  std::string IfNative;
  if (Row.Provided == Provision::Corrected && !isOperator(Row) &&
      isInEveryHip(Row) && !Row.Parameters.front().contains('*')) {
    IfNative = formatv("HIPIFY_HALF_IF_NATIVE({0}, {1}", Row.Result, Row.Name);
    for (size_t Number = 0; Number < Row.Parameters.size(); ++Number)
      IfNative += ", " + parameterName(Number);
    IfNative += ") ";
  }
  // The parentheses keep a program's own macros out.
  return formatv("{0} {1} {2} ({3}){4} {{ {5}return {6}; }", rankOf(Row),
                 isForHost(Row) ? "HIPIFY_HALF_BOTH_SIDES"
                                : "__device__ inline",
                 Row.Result, Row.Name, parametersOf(Row, isOperator(Row)),
                 IfNative, expressionOf(Row));
}

/// The test of the `#if` that \p Row stands under; empty if there is none.
static std::string conditionOf(const Overload &Row, const Database &Db) {
  SmallVector<std::string> Tests;
  if (!isForHost(Row))
    Tests.emplace_back("defined(__HIP__)");
  for (const StringRef Macro : Row.RemovedBy)
    for (const StringRef Either : {Macro, Db.find<Switch>(Macro)->Hip})
      if (!Either.empty())
        Tests.push_back(formatv("!defined({0})", Either));
  return join(Tests, " && ");
}

/// Definitions by their conditions.
using Sections = std::map<std::string, std::string>;

static std::string textOf(const Sections &Parts) {
  std::string Text;
  for (const auto &[Condition, Lines] : Parts)
    Text += Condition.empty()
                ? "\n" + Lines
                : formatv("\n#if {0}\n{1}#endif\n", Condition, Lines).str();
  return Text;
}

/// The functions that HIP lacks or gets wrong also serve HIP's own classes.
static std::string additionsText(StringRef Library, const Sections &Parts) {
  return formatv(R"(#ifndef HIPIFY_HALF_GENERATED_{0}_H
#define HIPIFY_HALF_GENERATED_{0}_H

#ifdef HIPIFY_HALF_OWNS_{0}
#define HIPIFY_HALF_FIX HIPIFY_HALF_TAGGED
#define HIPIFY_HALF_YIELDING_FIX template <class = void>
#else
#define HIPIFY_HALF_FIX HIPIFY_HALF_CORRECTED
#define HIPIFY_HALF_YIELDING_FIX HIPIFY_HALF_CORRECTED
#endif
{1}
#undef HIPIFY_HALF_FIX
#undef HIPIFY_HALF_YIELDING_FIX

#endif
)",
                 Library.upper(), textOf(Parts));
}

int main(int Argc, char **Argv) {
  ExitOnError Check("error: ");
  if (Argc != 2)
    Check(createStringError("expected FOLDER"));
  Check(errorCodeToError(sys::fs::create_directories(Argv[1])));
  const auto Write = [&](const Twine &FileName, StringRef Text) {
    Check(writeToOutput(
        (Argv[1] + ("/" + FileName)).str(), [&](raw_ostream &Out) {
          Out << "// Generated from the overloads in hipify-half's mappings.\n"
              << inHipSpelling(Text);
          return Error::success();
        }));
  };
  const std::unique_ptr<Database> Db = Check(Database::load({}));
  for (const StringRef Library : {"fp16", "bf16"}) {
    Sections Members, Base, Additions;
    for (const Overload &Row : Db->rows<Overload>()) {
      if (Row.Library != Library || Row.Definition.empty())
        continue;
      const bool IsMember = Row.Name.contains("::");
      Sections &Into = IsMember ? Members
                       : Row.Provided == Provision::Native && !isOperator(Row)
                           ? Base
                           : Additions;
      Into[conditionOf(Row, *Db)] +=
          (IsMember ? memberOf(Row) : functionOf(Row)) + "\n";
    }
    Write(Library + "_members.h", textOf(Members));
    Write(Library + "_base.h", textOf(Base));
    Write(Library + ".h", additionsText(Library, Additions));
  }
}

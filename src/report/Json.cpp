#include "report/Json.h"
#include "rewrite/RulePages.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;
using json::Array;
using json::Object;

namespace hipify {

static void printValue(raw_ostream &Out, Object Value) {
  Out << formatv("{0:2}\n", json::Value(std::move(Value)));
}

static Object describe(const FileReport &File) {
  Array Findings;
  for (const QuotedFinding &Found : File.Findings)
    Findings.push_back(Object{{"line", Found.Line},
                              {"column", Found.Column},
                              {"rule", Found.Rule},
                              {"grade", gradeName(Found.Fidelity)},
                              {"subject", validUtf8(Found.Subject)},
                              {"message", validUtf8(Found.Message)}});
  Object Renames;
  for (const auto &[Name, Count] : File.Renames)
    Renames[validUtf8(Name)] = Count;
  return Object{{"path", validUtf8(File.Path)},
                {"output", File.Output.empty()
                               ? json::Value(nullptr)
                               : json::Value(validUtf8(File.Output))},
                {"lines", File.Lines},
                {"analysed", File.Analysed},
                {"compiled", File.Compiled},
                {"includes_work", File.IncludesWork},
                {"exact", File.ExactChanges},
                {"emulated", File.EmulatedChanges},
                {"manual", File.manualFindings()},
                {"renames", std::move(Renames)},
                {"findings", std::move(Findings)}};
}

void printJson(raw_ostream &Out, const Report &Run) {
  Array Files, Errors, Stale, Conflicts;
  for (const FileReport &File : Run.Files)
    Files.push_back(describe(File));
  for (const auto &[Path, Cause] : Run.Faults)
    Errors.push_back(
        Object{{"path", validUtf8(Path)}, {"message", validUtf8(Cause)}});
  for (const std::string &Path : Run.Stale)
    Stale.push_back(validUtf8(Path));
  for (const Fault &Conflict : Run.Conflicts)
    Conflicts.push_back(validUtf8(Conflict.Path));
  const Totals Sum = Run.totals();
  printValue(Out, Object{{"version", 1},
                         {"files", std::move(Files)},
                         {"errors", std::move(Errors)},
                         {"stale", std::move(Stale)},
                         {"conflicts", std::move(Conflicts)},
                         {"summary", Object{{"files", Sum.Files},
                                            {"lines", Sum.Lines},
                                            {"untouched", Sum.Untouched},
                                            {"ready", Sum.Ready},
                                            {"need_work", Sum.NeedWork},
                                            {"exact", Sum.Exact},
                                            {"emulated", Sum.Emulated},
                                            {"manual", Sum.Manual}}}});
}

static std::string uriOf(StringRef Path) {
  std::string Uri = sys::path::is_absolute(Path) ? "file://" : "";
  for (const char Byte : Path) {
    if (isAlnum(Byte) || StringRef("/-._~").contains(Byte))
      Uri += Byte;
    else
      Uri += "%" + toHex(StringRef(&Byte, 1));
  }
  return Uri;
}

static Object sarifText(StringRef Text) {
  return Object{{"text", validUtf8(Text)}};
}

static Array sarifLocations(StringRef Path, const QuotedFinding *At = nullptr) {
  Object Place{{"artifactLocation", Object{{"uri", uriOf(Path)}}}};
  if (At)
    Place["region"] =
        Object{{"startLine", At->Line}, {"startColumn", At->CharacterColumn}};
  return Array{Object{{"physicalLocation", std::move(Place)}}};
}

static Array sarifRules(const std::set<StringRef> &Names) {
  Array Rules;
  for (const StringRef Name : Names) {
    Object Rule{{"id", Name}};
    if (const StringRef Page = rulePage(Name); !Page.empty())
      Rule["help"] = Object{{"text", Page}, {"markdown", Page}};
    Rules.push_back(std::move(Rule));
  }
  return Rules;
}

void printSarif(raw_ostream &Out, const Report &Run) {
  std::set<StringRef> Rules;
  Array Results, Notifications;
  for (const FileReport &File : Run.Files)
    for (const QuotedFinding &Found : File.Findings) {
      Rules.insert(Found.Rule);
      Results.push_back(Object{
          {"ruleId", Found.Rule},
          {"level", Found.Fidelity == Grade::Manual ? "warning" : "note"},
          {"message", sarifText(Found.Message)},
          {"locations", sarifLocations(File.Path, &Found)},
          {"properties", Object{{"grade", gradeName(Found.Fidelity)}}}});
    }
  const auto AddOutput = [&](StringRef Rule, StringRef Path, StringRef Text) {
    Rules.insert(Rule);
    Results.push_back(Object{{"ruleId", Rule},
                             {"level", "error"},
                             {"message", sarifText(Text)},
                             {"locations", sarifLocations(Path)}});
  };
  for (const auto &[Path, Cause] : Run.Conflicts)
    AddOutput("output-conflict", Path, Cause);
  for (const std::string &Path : Run.Stale)
    AddOutput("output-stale", Path, "a run would write this output");
  for (const auto &[Path, Cause] : Run.Faults)
    Notifications.push_back(Object{{"level", "error"},
                                   {"message", sarifText(Cause)},
                                   {"locations", sarifLocations(Path)}});
  Object Driver{{"name", "hipify-half"},
                {"version", HIPIFY_HALF_VERSION},
                {"rules", sarifRules(Rules)}};
  Object Invocation{{"executionSuccessful", Run.Faults.empty()},
                    {"toolExecutionNotifications", std::move(Notifications)}};
  Object Log{{"tool", Object{{"driver", std::move(Driver)}}},
             {"invocations", Array{std::move(Invocation)}},
             {"columnKind", "unicodeCodePoints"},
             {"results", std::move(Results)}};
  printValue(
      Out, Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                  {"version", "2.1.0"},
                  {"runs", Array{std::move(Log)}}});
}

} // namespace hipify

#ifndef HIPIFY_CLI_OPTIONS_H
#define HIPIFY_CLI_OPTIONS_H

#include "cli/RunSettings.h"
#include "project/Batch.h"

namespace hipify {

enum class Command : uint8_t {
  Port,
  SetUpMerge,
  Explain,
  ListRules,
  WriteTables,
  PrintIncludeDir,
  TranslateFlags,
  DumpConfig,
};

enum class ReportFormat : uint8_t { Text, Json, Sarif, Html };

/// A command line, checked and with its defaults filled in.
struct Options {
  Command Task = Command::Port;
  /// All arguments, response files expanded.
  std::vector<std::string> Arguments;
  std::vector<std::string> MappingFiles;
  /// The words after `--`, then `-I` and `-D`.
  std::vector<std::string> CompilerFlags;

  RunSettings Configured;

  std::string Explained;
  bool MarkdownTables = false, CsvTables = false;

  Selection Selected;
  bool WithHeaders = false;
  std::string CompileCommands;
  Layout Where;
  /// When git calls: the ancestor, our side, theirs, and the path they are of.
  std::vector<std::string> Merged;
  /// The file whose analysis is to be explained, in place of a port.
  std::string AnalysisOf;
  /// Without Verify and Progress.
  BatchOptions Batch;

  bool Verify = false;
  std::string RocmPath;
  std::vector<std::string> Architectures;

  std::string Depfile, DepfileTarget;
  ReportFormat Format = ReportFormat::Text;
  bool Quiet = false, Fold = true, ExitZero = false;
  bool Estimate = false, Statistics = false;
  /// Where the statistics go instead of standard error, as text and as CSV.
  std::string StatisticsFile, StatisticsCsvFile;
};

/// For `--help` and `--version`, prints the answer and ends the process.
llvm::Expected<Options> parseOptions(llvm::ArrayRef<const char *> Arguments);

} // namespace hipify

#endif

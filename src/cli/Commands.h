#ifndef HIPIFY_CLI_COMMANDS_H
#define HIPIFY_CLI_COMMANDS_H

#include "cli/Options.h"

namespace hipify {

enum class ExitStatus : uint8_t {
  Done = 0,
  WorkLeft = 1, ///< Also a failed `--verify`, and a stale output.
  Failed = 2,   ///< A wrong call or an I/O fault.
};

/// Ports the selected files and prints the report. Fails only before anything
/// is written, or on a file of its own, such as the depfile.
llvm::Expected<ExitStatus> runPort(const Options &Chosen, const Database &Db);

/// Makes this program git's merge driver for the sources of the repository.
llvm::Error setUpMerge(const Options &Chosen);

/// Drops the inputs that a merge need not plan, since git calls once for each
/// file. Gives the paths of all sources.
std::vector<std::string> narrowToMerged(const Options &Chosen,
                                        std::vector<Input> &Inputs);

/// Replaces the versions that git names in Options::Merged by their ports, if
/// one side has ported the file.
llvm::Error portForMerge(const Options &Chosen, const Plan &Planned,
                         llvm::ArrayRef<std::string> Sources,
                         const ProjectFlags &Flags, const Database &Db,
                         const BatchOptions &Batch);

/// Merges the other two files into \p Ours.
llvm::Expected<ExitStatus> mergeAsGitDoes(llvm::StringRef Base,
                                          llvm::StringRef Ours,
                                          llvm::StringRef Theirs);

/// Answers any command but Command::Port.
llvm::Error runQuery(const Options &Chosen, const Database &Db);

/// Fails, with suggestions, unless \p Name is that of a rule.
llvm::Error checkRuleName(llvm::StringRef Name);

} // namespace hipify

#endif

#ifndef HIPIFY_PROJECT_OUTPUT_DELIVERY_H
#define HIPIFY_PROJECT_OUTPUT_DELIVERY_H

#include "base/Files.h"
#include "project/output/Plan.h"
#include "report/Report.h"
#include "rewrite/Port.h"

namespace hipify {

/// What a run does with its outputs.
enum class Action : uint8_t {
  Write,
  Print, ///< Prints the ports.
  Diff,  ///< Prints a patch from the sources to the ports.
  Check, ///< Tells which outputs a run would write.
  Discard,
};

/// What handing over some outputs came to.
struct Receipt {
  /// For standard output.
  std::string Printed;
  std::vector<Fault> Faults;
  std::vector<std::string> Stale;
  /// What each port and support header is to hold.
  std::vector<std::pair<std::string, Digest>> Contents;
};

/// Carries out an Action. An output that is up to date is not touched. Threads
/// may deliver different outputs at once.
class Delivery {
public:
  /// With \p Backups, a source that is overwritten is kept as `NAME.prehip`.
  Delivery(const Plan &Planned, Action Effect, bool Backups);

  void deliverPort(const Job &Placed, llvm::StringRef Source,
                   const PortResult &Port, Receipt &Result) const;
  /// Mirrors a link, an empty folder or a file that is not a source.
  void deliverCopy(const Job &Placed, Receipt &Result) const;
  /// Puts \p Headers, and all that they include, below \p Root.
  void deliverSupport(llvm::StringRef Root,
                      const std::set<std::string> &Headers,
                      Receipt &Result) const;

private:
  void update(llvm::StringRef Path, llvm::function_ref<llvm::Error()> Write,
              Receipt &Result) const;
  void updateText(llvm::StringRef Path, llvm::StringRef Text,
                  llvm::function_ref<llvm::Error()> Write,
                  Receipt &Result) const;
  std::string patchPath(llvm::StringRef Path) const;

  const Plan &Planned;
  Action Effect;
  bool Backups;
  /// The folder in which a patch is to be applied.
  std::string PatchBase;
};

} // namespace hipify

#endif

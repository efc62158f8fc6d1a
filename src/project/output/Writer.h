#ifndef HIPIFY_PROJECT_OUTPUT_WRITER_H
#define HIPIFY_PROJECT_OUTPUT_WRITER_H

#include "project/output/Delivery.h"
#include "project/output/InputGuard.h"

namespace hipify {

/// Makes each change to the disk, or under Action::Check notes that it is due.
/// Threads may share it.
class Writer {
public:
  using Change = llvm::function_ref<llvm::Error()>;

  Writer(const Plan &Planned, const Snapshot &Files,
         const DeliveryOptions &Options)
      : Planned(Planned), Options(Options),
        Guard(Planned, Files, Options.OtherInputs) {}

  /// For a change that follows no link at \p Path. Tells whether it was made.
  bool change(llvm::StringRef Path, Change Make, Receipt &Result) const;
  /// As change, but refuses if \p Path leads to an input.
  bool changeFile(llvm::StringRef Path, Change Make, Receipt &Result) const;

  const Plan &Planned;
  const DeliveryOptions &Options;

private:
  InputGuard Guard;
};

/// The mode of a new output of \p From.
unsigned modeOf(const Input &From);

/// Writes \p Outputs, which are ports and copies, around their hand edits, and
/// records them. Also deals with the outputs of deleted sources.
void writeRecorded(const Writer &Out, llvm::ArrayRef<Output> Outputs,
                   unsigned Threads, Receipt &Result);

} // namespace hipify

#endif

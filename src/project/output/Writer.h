#ifndef HIPIFY_PROJECT_OUTPUT_WRITER_H
#define HIPIFY_PROJECT_OUTPUT_WRITER_H

#include "project/output/Delivery.h"
#include "project/output/InputGuard.h"
#include "project/output/Record.h"

namespace hipify {

class Visibility;

/// Makes each change to the disk, or under Action::Check notes that it is due.
/// Threads may share it.
class Writer {
public:
  using Change = llvm::function_ref<llvm::Error()>;

  Writer(const Plan &Planned, const Snapshot &Files,
         const DeliveryOptions &Options)
      : Planned(Planned), Files(Files), Options(Options),
        Guard(Planned, Files, Options.OtherInputs) {}

  /// For a change that follows no link at \p Path. Tells whether it was made.
  bool change(llvm::StringRef Path, Change Make, Receipt &Result) const;
  /// As change, but refuses if \p Path leads to an input.
  bool changeFile(llvm::StringRef Path, Change Make, Receipt &Result) const;

  const Plan &Planned;
  const Snapshot &Files;
  const DeliveryOptions &Options;

private:
  InputGuard Guard;
};

/// Writes \p Outputs, which are ports, copies and links, around their hand
/// edits, and records them.
void writeRecorded(const Writer &Out, llvm::ArrayRef<Output> Outputs,
                   Visibility &Modes, unsigned Threads, Receipt &Result);

/// Reports or removes what \p Recorded has and this run no longer writes, and
/// clears the way for what it does write. Tells whether that may go ahead.
bool handleOrphans(const Writer &Out, Record &Recorded, Receipt &Result);

/// Takes away the file of a settled conflict of \p Path. It is backed up unless
/// it is in one of the states \p Ours.
llvm::Error dropConflictFile(llvm::StringRef Path, llvm::ArrayRef<Digest> Ours);

/// Writes a support header. One with hand edits is backed up first.
void writeSupportHeader(const Writer &Out, const Output &Header,
                        Receipt &Result);

/// Says so if a `.gitignore` would keep one of \p Written out of the repository
/// because of its new name.
void noteIfIgnored(const Plan &Planned, llvm::ArrayRef<const Job *> Written,
                   Receipt &Result);

} // namespace hipify

#endif

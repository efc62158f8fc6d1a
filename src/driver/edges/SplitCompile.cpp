#include "driver/edges/SplitCompile.h"
#include "base/Files.h"
#include "driver/edges/DefineEdges.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hipify {

using Words = std::vector<std::string>;

/// Takes the word that \p Text starts with, as `clang -###` quotes it.
static std::string takeQuotedWord(StringRef &Text) {
  std::string Word;
  while (!Text.empty() && !Text.consume_front("\"")) {
    Text.consume_front("\\");
    Word += Text.take_front();
    Text = Text.substr(1);
  }
  return Word;
}

/// The jobs in the output of `clang -###`. Its warnings go to \p Said.
static std::vector<Words> jobsIn(StringRef Text, std::string &Said) {
  std::vector<Words> Jobs;
  while (!Text.empty()) {
    if (Text.starts_with(" \""))
      Jobs.emplace_back();
    while (Text.consume_front(" \""))
      Jobs.back().push_back(takeQuotedWord(Text));
    const auto [Line, Rest] = Text.split('\n');
    if (Line.contains("warning: "))
      Said += Line.str() + '\n';
    Text = Rest;
  }
  return Jobs;
}

static bool isOutputKind(StringRef Word) {
  return is_contained({"-emit-obj", "-emit-llvm-bc", "-emit-llvm", "-S"}, Word);
}

/// Such a job ends in `-o OUTPUT -x LANGUAGE SOURCE`.
static bool compilesDeviceSource(const Words &Job) {
  constexpr ptrdiff_t Ending = 5;
  return std::ssize(Job) > Ending && Job.end()[-Ending] == "-o" &&
         StringRef(Job.end()[-2]).starts_with("hip") &&
         is_contained(Job, "-fcuda-is-device") && any_of(Job, isOutputKind);
}

static Words frontHalf(Words Job, const std::string &Ir) {
  Job.end()[-4] = Ir;
  erase_if(Job, isOutputKind);
  // These lists would not fit the changed instructions.
  erase(Job, "-emit-llvm-uselists");
  append_values(Job, "-emit-llvm", "-disable-llvm-passes");
  return Job;
}

static Words backHalf(ArrayRef<std::string> Job, const std::string &Ir) {
  Words Kept;
  for (Job = Job.drop_back(2); !Job.empty();) {
    const std::string &Word = Job.consume_front();
    if (Word == "-mlink-builtin-bitcode" || Word == "-mlink-bitcode-file")
      Job.consume_front();
    else if (Word != "-discard-value-names")
      Kept.push_back(Word);
  }
  append_values(Kept, "ir", Ir);
  return Kept;
}

namespace {

class SplitCompile {
public:
  SplitCompile(const Invocation &Call, bool &HasFoldedEdges)
      : Scratch(Call.Scratch), HasFoldedEdges(HasFoldedEdges) {}

  Error run(ArrayRef<std::string> Command);
  StringRef messages() const { return Said; }

private:
  /// Adds the program's messages to \p Into.
  Error runProgram(ArrayRef<std::string> Command, std::string &Into) const;
  Error runDeviceJob(const Words &Job);

  const StringRef Scratch;
  bool &HasFoldedEdges;
  std::string Said;
};

} // namespace

Error SplitCompile::runProgram(ArrayRef<std::string> Command,
                               std::string &Into) const {
  const std::string File = joinPath(Scratch, "job-messages");
  std::ignore = sys::fs::remove(File);
  Error Failure = runCommand(Command, /*Verbose=*/false, "", File);
  if (const auto Text = MemoryBuffer::getFile(File))
    Into += (*Text)->getBuffer();
  return Failure;
}

Error SplitCompile::runDeviceJob(const Words &Job) {
  const std::string Front = joinPath(Scratch, "front.ll"),
                    Defined = joinPath(Scratch, "defined.ll");
  const size_t SaidBefore = Said.size();
  if (Error Failure = runProgram(frontHalf(Job, Front), Said))
    return Failure;
  const auto Ir = MemoryBuffer::getFile(Front);
  if (!Ir)
    return pathError(Front, Ir.getError().message());
  if (Error Failure = writeToOutput(Defined, [&](raw_ostream &Out) {
        HasFoldedEdges |= defineEdges((*Ir)->getBuffer(), Out);
        return Error::success();
      }))
    return Failure;
  if (!errorToBool(runProgram(backHalf(Job, Defined), Said)))
    return Error::success();
  // Only a whole compile can place the back end's errors in the source.
  const std::string OfHalves = Said.substr(SaidBefore);
  Said.resize(SaidBefore);
  if (Error Failure = runProgram(Job, Said))
    return Failure;
  Said +=
      "hipify-nvcc: warning: Clang refuses its own IR once that is changed, "
      "so shifts by the width, casts out of range and division by zero "
      "may give AMD's results. It said:\n" +
      OfHalves;
  return Error::success();
}

Error SplitCompile::run(ArrayRef<std::string> Command) {
  Words Question = Command;
  Question.insert(Question.begin() + 1, "-###");
  std::string Answer;
  const bool IsRefused = errorToBool(runProgram(Question, Answer));
  const std::vector<Words> Jobs = jobsIn(Answer, Said);
  if (IsRefused || none_of(Jobs, compilesDeviceSource)) {
    Said.clear();
    return runProgram(Command, Said);
  }
  for (const Words &Job : Jobs)
    if (Error Failure = compilesDeviceSource(Job) ? runDeviceJob(Job)
                                                  : runProgram(Job, Said))
      return Failure;
  return Error::success();
}

Error compileWithEdges(ArrayRef<std::string> Command, const Invocation &Call,
                       StringRef Messages, bool &HasFoldedEdges) {
  const bool Verbose = Call.Line.has("--verbose");
  if (!is_contained(Command, "-c") || is_contained(Command, "--cuda-host-only"))
    return runCommand(Command, Verbose, "", Messages);
  if (Verbose)
    printCommand(Command);
  SplitCompile Compile(Call, HasFoldedEdges);
  Error Failure = Compile.run(Command);
  return joinErrors(std::move(Failure),
                    updateFile(Messages, Compile.messages()));
}

} // namespace hipify

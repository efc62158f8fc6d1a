#include "driver/edges/SplitCompile.h"
#include "base/Files.h"
#include "driver/edges/DefineEdges.h"
#include "driver/jobs/GpuPasses.h"
#include "driver/jobs/KernelResources.h"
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
    else if (Word != "-discard-value-names" &&
             !Word.starts_with("--gpu-max-threads-per-block="))
      Kept.push_back(Word);
  }
  append_values(Kept, "ir", Ir);
  return Kept;
}

namespace {

class SplitCompile {
public:
  SplitCompile(const Invocation &Call, bool *HasFoldedEdges)
      : Call(Call), Scratch(Call.Scratch), HasFoldedEdges(HasFoldedEdges) {}

  Error run(ArrayRef<std::string> Command);
  StringRef messages() const { return Said; }

private:
  /// Adds the program's messages to \p Into.
  Error runProgram(ArrayRef<std::string> Command, std::string &Into) const;
  Expected<std::string> runFrontEnd(Words Job, const Words &PassOptions);
  bool runGpuPasses(const Words &Job, StringRef Ir, StringRef Output);
  void reduceSpills(const Words &Job, StringRef Ir);
  Error runBackEnd(const Words &Job, StringRef Ir);
  Error runDeviceJob(const Words &Job);

  const Invocation &Call;
  const StringRef Scratch;
  bool *HasFoldedEdges;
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

static const std::string &outputOf(const Words &Job) { return Job.end()[-4]; }

Expected<std::string> SplitCompile::runFrontEnd(Words Job,
                                                const Words &PassOptions) {
  const std::string Front = joinPath(Scratch, "front.ll");
  Job = frontHalf(std::move(Job), Front);
  append_range(Job, PassOptions);
  if (Error Failure = runProgram(Job, Said))
    return Failure;
  const auto Ir = MemoryBuffer::getFile(Front);
  if (!Ir)
    return pathError(Front, Ir.getError().message());
  if (!HasFoldedEdges)
    return (*Ir)->getBuffer().str();
  std::string Defined;
  raw_string_ostream Out(Defined);
  *HasFoldedEdges |= defineEdges((*Ir)->getBuffer(), Out);
  return Defined;
}

/// Returns whether they have made \p Output. They only make code faster, so
/// only -v tells why not.
bool SplitCompile::runGpuPasses(const Words &Job, StringRef Ir,
                                StringRef Output) {
  const bool Verbose = Call.Line.has("--verbose");
  const std::string Path = joinPath(Scratch, "marked.ll");
  std::string Told;
  Words Command;
  Error Failure = gpuPassCommand(Job, Ir, Path, Output, Call).moveInto(Command);
  if (!Failure)
    Failure = updateFile(Path, Ir);
  if (!Failure && Verbose)
    printCommand(Command);
  if (!Failure)
    Failure = runProgram(Command, Told);
  if (!Failure) {
    Said += Told;
    return true;
  }
  const std::string Reason = toString(std::move(Failure));
  if (Verbose)
    errs() << Job.back() << ": remark: the GPU passes are left out: "
           << (Told.empty() ? Reason : StringRef(Told).split('\n').first)
           << '\n';
  return false;
}

static uint64_t spillsIn(StringRef Object) {
  uint64_t Spills = 0;
  for (const KernelResources &Each : kernelResources(Object))
    Spills += Each.Spills;
  return Spills;
}

/// The passes may find that kernels without launch bounds can have more
/// registers. Only a source that spills pays for asking them.
void SplitCompile::reduceSpills(const Words &Job, StringRef Ir) {
  const std::string Other = joinPath(Scratch, "bounded.o");
  const uint64_t Spills = spillsIn(outputOf(Job));
  if (Spills != 0 && runGpuPasses(Job, Ir, Other) && spillsIn(Other) < Spills)
    std::ignore = sys::fs::rename(Other, outputOf(Job));
}

Error SplitCompile::runBackEnd(const Words &Job, StringRef Ir) {
  const std::string Defined = joinPath(Scratch, "defined.ll");
  if (Error Failure = updateFile(Defined, Ir))
    return Failure;
  return runProgram(backHalf(Job, Defined), Said);
}

Error SplitCompile::runDeviceJob(const Words &Job) {
  const size_t SaidBefore = Said.size();
  Expected<std::string> Ir =
      runFrontEnd(Job, suitsGpuPasses(Job) ? gpuPassOptions(Call) : Words());
  if (Ir && suitsGpuPasses(Job) && needsGpuPasses(*Ir)) {
    if (runGpuPasses(Job, *Ir, outputOf(Job)))
      return Error::success();
    Said.resize(SaidBefore);
    Ir = runFrontEnd(Job, {});
  }
  if (!Ir)
    return Ir.takeError();
  std::string Plain = *Ir;
  const bool LacksBounds = suitsGpuPasses(Job) && restoreLaunchBounds(Plain);
  if (!errorToBool(runBackEnd(Job, Plain))) {
    if (LacksBounds)
      reduceSpills(Job, *Ir);
    return Error::success();
  }
  // Only a whole compile can place the back end's errors in the source.
  const std::string OfHalves = Said.substr(SaidBefore);
  Said.resize(SaidBefore);
  if (Error Failure = runProgram(Job, Said))
    return Failure;
  if (HasFoldedEdges != nullptr)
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
  for (const Words &Job : Jobs) {
    const bool IsDevice = compilesDeviceSource(Job);
    if (Error Failure = IsDevice ? runDeviceJob(Job) : runProgram(Job, Said))
      return Failure;
    if (IsDevice && is_contained(Job, "-emit-obj"))
      Said += resourceMessages(kernelResources(outputOf(Job)), Call.Line);
  }
  return Error::success();
}

Error compileInHalves(ArrayRef<std::string> Command, const Invocation &Call,
                      StringRef Messages, bool *HasFoldedEdges) {
  const bool Verbose = Call.Line.has("--verbose");
  if (!is_contained(Command, "-c") || is_contained(Command, "--cuda-host-only"))
    return runCommand(Command, Verbose, "", Messages);
  if (Verbose)
    printCommand(Command);
  SplitCompile Compile(Call, HasFoldedEdges);
  Error Failure = Compile.run(Command);
  if (!Messages.empty())
    return joinErrors(std::move(Failure),
                      updateFile(Messages, Compile.messages()));
  errs() << Compile.messages();
  return Failure;
}

} // namespace hipify

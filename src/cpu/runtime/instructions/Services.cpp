// What device code asks of the driver: printing, the heap, stopping, and the
// search for races.

#include "cpu/runtime/DeviceMemory.h"
#include "cpu/runtime/instructions/Instructions.h"
#include <cstdlib>
#include <variant>

namespace hipify::cpu {
namespace {

/// One call of printf, which device code hands over piece by piece.
struct Message {
  std::FILE *To;
  /// The format, and then the arguments.
  std::vector<std::variant<uint64_t, std::string>> Pieces;
  size_t Next = 1;

  template <class T> T take() {
    const T *Found =
        Next < Pieces.size() ? std::get_if<T>(&Pieces[Next]) : nullptr;
    ++Next;
    return Found ? *Found : T();
  }
};

} // namespace

template <class T>
static std::string formatted(const std::string &Form, T Value) {
  std::string Text(std::max(std::snprintf(nullptr, 0, Form.c_str(), Value), 0),
                   0);
  std::snprintf(Text.data(), Text.size() + 1, Form.c_str(), Value);
  return Text;
}

/// \p Conversion runs from `%` to its letter. Every number came as 64 bits.
static std::string convert(std::string_view Conversion, Message &Call) {
  const char Letter = Conversion.back();
  std::string Form;
  bool IsLong = false;
  for (const char Part : Conversion.substr(0, Conversion.size() - 1)) {
    if (Part == '*')
      Form += std::to_string(static_cast<int>(Call.take<uint64_t>()));
    else if (std::strchr("ljztL", Part))
      IsLong = true;
    else
      Form += Part;
  }
  if (Letter == '%')
    return "%";
  if (Letter == 's')
    return formatted(Form + Letter, Call.take<std::string>().c_str());
  const auto Bits = Call.take<uint64_t>();
  if (std::strchr("aAeEfFgG", Letter))
    return formatted(Form + Letter, std::bit_cast<double>(Bits));
  if (Letter == 'p')
    return formatted(Form + Letter, std::bit_cast<void *>(Bits));
  if (IsLong && Letter != 'c')
    return formatted(Form + 'l' + Letter, Bits);
  return formatted(Form + Letter, static_cast<unsigned>(Bits));
}

/// Gives printf's result after the last piece, and else the message.
static uint64_t printIfComplete(Message *Call, bool IsComplete) {
  if (!IsComplete)
    return std::bit_cast<uint64_t>(Call);
  const std::string_view Format = std::get<std::string>(Call->Pieces.front());
  std::string Text;
  for (size_t At = 0; At < Format.size(); ++At) {
    const size_t End =
        Format[At] != '%'
            ? At
            : Format.find_first_not_of("-+ #0123456789.*hljztL", At + 1);
    if (End == At || End == Format.npos ||
        !std::strchr("diouxXaAeEfFgGcsp%", Format[End])) {
      Text += Format[At];
      continue;
    }
    Text += convert(Format.substr(At, End + 1 - At), *Call);
    At = End;
  }
  const uint64_t Length = Text.size();
  printFromDevice(Call->To, std::move(Text));
  delete Call;
  return Length;
}

static Message *beginOutput() { return new Message{stdout}; }
static Message *beginError() { return new Message{stderr}; }

static uint64_t appendString(Message *Call, const char *Text, uint64_t Bytes,
                             uint32_t IsLast) {
  Call->Pieces.emplace_back(
      Text ? std::string(bytesAt(Text), strnlen(bytesAt(Text), Bytes))
           : "(null)");
  return printIfComplete(Call, IsLast != 0);
}

static uint64_t appendNumbers(Message *Call, uint32_t Count, uint64_t A,
                              uint64_t B, uint64_t C, uint64_t D, uint64_t E,
                              uint64_t F, uint64_t G, uint32_t IsLast) {
  const uint64_t All[] = {A, B, C, D, E, F, G};
  Call->Pieces.insert(Call->Pieces.end(), All, All + Count);
  return printIfComplete(Call, IsLast != 0);
}

static void *allocate(uint64_t Bytes) {
  auto *Memory = static_cast<char *>(Bytes == 0 ? nullptr : std::malloc(Bytes));
  if (Memory)
    admitMemory({Memory, Bytes, MemoryKind::Device});
  return Memory;
}

static void release(void *Memory) {
  forgetMemory(Memory);
  std::free(Memory);
}

static uint32_t isCooperative() { return runningLaunch().IsCooperative; }

static void fail(const RuntimeCall &At, void *Registers) {
  stopThreadAt(
      At, operand<const char *>(At, static_cast<uint32_t *>(Registers), 0));
}

static RaceDetector &races() { return BlockRunner::running()->races(); }

static void noteAccess(const RuntimeCall &At, void *Registers) {
  const auto *Words = static_cast<uint32_t *>(Registers);
  races().access(At, operand<const char *>(At, Words, 0),
                 operand<uint64_t>(At, Words, 1), operand(At, Words, 2));
}

static void startCopy(const RuntimeCall &At, void *Registers) {
  const auto *Words = static_cast<uint32_t *>(Registers);
  races().startCopy(At, operand<const char *>(At, Words, 0),
                    operand<uint64_t>(At, Words, 1));
}

static void commitCopies() { races().commitCopies(); }
static void awaitCopies(uint32_t Pending) { races().awaitCopies(Pending); }

static void awaitAllCopies() {
  commitCopies();
  awaitCopies(0);
}

std::span<const Instruction> serviceInstructions() {
  static constexpr Instruction All[] = {
      inLane<beginOutput>("printf_begin"),
      inLane<beginOutput>("fprintf_stdout_begin"),
      inLane<beginError>("fprintf_stderr_begin"),
      inLane<appendString>("printf_append_string_n"),
      inLane<appendString>("fprintf_append_string_n"),
      inLane<appendNumbers>("printf_append_args"),
      inLane<appendNumbers>("fprintf_append_args"),
      inLane<allocate>("dm_alloc"),
      inLane<release>("dm_dealloc"),
      inLane<isCooperative>("grid_is_valid"),
      {"fail", fail},
      {"access", noteAccess},
      {"async.copy", startCopy},
      inLane<commitCopies>("async.commit"),
      inLane<awaitCopies>("async.wait"),
      inLane<awaitAllCopies>("async.wait.all"),
  };
  return All;
}

} // namespace hipify::cpu

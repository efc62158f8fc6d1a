// The instructions that device code leaves to the runtime. Each is modelled
// from AMD's ISA manuals, and has the name and the operands of LLVM's
// intrinsic.

#ifndef HIPIFY_CPU_RUNTIME_INSTRUCTIONS_INSTRUCTIONS_H
#define HIPIFY_CPU_RUNTIME_INSTRUCTIONS_INSTRUCTIONS_H

#include "cpu/runtime/Block.h"
#include "cpu/runtime/Formats.h"
#include <cstring>
#include <utility>

namespace hipify::cpu {

struct Instruction {
  /// With the intrinsic's types where they matter.
  std::string_view Name;
  void (*Execute)(const RuntimeCall &, void *);
  /// Execute takes a Wave, not one lane's registers.
  bool IsAcrossLanes = false;
};

std::span<const Instruction> scalarInstructions();
std::span<const Instruction> laneInstructions();
std::span<const Instruction> waitingInstructions();
std::span<const Instruction> serviceInstructions();
/// Returns whether \p At is a matrix instruction of the GPU.
bool bindMatrixInstruction(RuntimeCall &At);

/// Sets the call's Execute. One that is not known stops when it is reached.
void bindInstruction(RuntimeCall &At);

/// What an inactive lane's register holds, as far as the program can know: a
/// NaN in nearly every format.
inline constexpr uint32_t UnknownRegister = 0x7fff7fff;

inline const SmallFormat &fp8() {
  return gpu().hasFnuzFormats() ? E4M3Fnuz : E4M3;
}
inline const SmallFormat &bf8() {
  return gpu().hasFnuzFormats() ? E5M2Fnuz : E5M2;
}

/// Register \p Index of lane \p Number, wherever the call has it.
inline uint32_t &word(const RuntimeCall &At, Wave &Group, unsigned Number,
                      uint64_t Index) {
  return (At.Flags & UsesRows) != 0 ? Group.Registers[Index][Number]
                                    : Group.Lanes[Number].Registers[Index];
}

template <class T = uint32_t>
T operand(const RuntimeCall &At, const uint32_t *Registers, size_t Index) {
  T Value;
  std::memcpy(static_cast<void *>(&Value), Registers + At.OperandAt[Index],
              sizeof(T));
  return Value;
}

template <class Result, class... Parameters>
void callWithOperands(Result (*Function)(Parameters...), const RuntimeCall &At,
                      uint32_t *Registers) {
  [&]<size_t... Index>(std::index_sequence<Index...>) {
    if constexpr (std::is_void_v<Result>) {
      Function(operand<Parameters>(At, Registers, Index)...);
    } else {
      const Result Value =
          Function(operand<Parameters>(At, Registers, Index)...);
      std::memcpy(Registers + At.ResultAt, static_cast<const void *>(&Value),
                  sizeof(Result));
    }
  }(std::index_sequence_for<Parameters...>());
}

/// An instruction within one lane, from a function of its operands.
template <auto Function> constexpr Instruction inLane(std::string_view Name) {
  return {Name, [](const RuntimeCall &At, void *Registers) {
            callWithOperands(+Function, At, static_cast<uint32_t *>(Registers));
          }};
}

template <void (*Function)(const RuntimeCall &, Wave &)>
constexpr Instruction acrossLanes(std::string_view Name) {
  return {Name,
          [](const RuntimeCall &At, void *Group) {
            Function(At, *static_cast<Wave *>(Group));
          },
          true};
}

} // namespace hipify::cpu

#endif

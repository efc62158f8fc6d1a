// Moves words within the rows of a wavefront, eight lanes at a time. Shuffles
// spend their time here.

#ifndef HIPIFY_CPU_RUNTIME_INSTRUCTIONS_ROWVECTORS_H
#define HIPIFY_CPU_RUNTIME_INSTRUCTIONS_ROWVECTORS_H

#include <algorithm>
#include <bit>
#include <cstdint>
#include <immintrin.h>

namespace hipify::cpu {

using Words = int32_t __attribute__((vector_size(32)));
inline constexpr unsigned LanesInVector = 8;

inline Words &vectorAt(uint32_t *Row, unsigned First) {
  return *reinterpret_cast<Words *>(Row + First);
}

inline Words vectorAt(const uint32_t *Row, unsigned First) {
  return *reinterpret_cast<const Words *>(Row + First);
}

/// All ones in each lane whose bit is set in the low byte of \p Mask.
inline Words spread(uint64_t Mask) {
  constexpr Words Bits = {1, 2, 4, 8, 16, 32, 64, 128};
  return (Bits & static_cast<int32_t>(Mask & 0xff)) != 0;
}

inline unsigned bitsOf(Words Mask) {
  return _mm256_movemask_ps(std::bit_cast<__m256>(Mask));
}

inline Words permuted(Words Among, Words From) {
  return std::bit_cast<Words>(_mm256_permutevar8x32_epi32(
      std::bit_cast<__m256i>(Among), std::bit_cast<__m256i>(From)));
}

/// The words of the lanes \p From, or 0 for one that is not among \p Givers.
inline Words gatherVector(const uint32_t *Source, Words From, uint64_t Givers) {
  Words Value = {};
  // Mostly one or two vectors hold all the sources.
  for (unsigned Open = 0xff; Open != 0;) {
    const int32_t Start = From[std::countr_zero(Open)] & 56;
    const Words InThere = (From & 56) == Start;
    Value |= InThere &
             permuted(vectorAt(Source, Start) & spread(Givers >> Start), From);
    Open &= ~bitsOf(InThere);
  }
  return Value;
}

/// A fixed choice of each lane's source, for when all 32 lanes of a half of the
/// wavefront are active, or none.
class RowPermutation {
public:
  /// Stands for a lane that keeps its old value.
  static constexpr uint32_t Kept = UINT32_MAX;

  /// \p Sources counts the lanes from 1, and has 0 for a lane that gets 0.
  RowPermutation(const uint32_t *Sources, unsigned Count) {
    std::ranges::fill(Starts, Kept);
    for (unsigned To = 0; To < Count; ++To) {
      From[To] = Sources[To] - 1;
      if (Sources[To] == 0 || Sources[To] == Kept) {
        SkipsAny = true;
        continue;
      }
      uint32_t &Start = Starts[To / LanesInVector];
      if (Start == Kept)
        Start = From[To] & -LanesInVector;
      MixesVectors |= From[To] - Start >= LanesInVector;
      IsSimple &= From[To] / 32 == To / 32 && From[To] / 16 == Start / 16;
    }
    std::ranges::replace(Starts, Kept, 0);
  }

  /// Does nothing, and returns false, if the general way is needed.
  bool apply(uint32_t *Into, const uint32_t *Source, const uint32_t *Old,
             uint64_t Active) const {
    const auto IsWhole = [](uint32_t Half) { return Half + 1 <= 1; };
    if (!IsSimple || !IsWhole(Active) || !IsWhole(Active >> 32))
      return false;
    if (Active & 1)
      moveHalf(Into, Source, Old, 0);
    if (Active >> 32)
      moveHalf(Into, Source, Old, 32);
    return true;
  }

private:
  [[gnu::always_inline]] void moveHalf(uint32_t *Into, const uint32_t *Source,
                                       const uint32_t *Old,
                                       unsigned Half) const {
    const bool Mixes = MixesVectors, Skips = SkipsAny;
#pragma GCC unroll 4
    for (unsigned First = Half; First != Half + 32; First += LanesInVector) {
      const uint32_t Start = Starts[First / LanesInVector];
      const Words Chosen = vectorAt(From, First);
      Words Moved = permuted(vectorAt(Source, Start), Chosen);
      if (Mixes) [[unlikely]]
        Moved = (Chosen ^ static_cast<int>(Start)) << 28 < 0
                    ? permuted(vectorAt(Source, Start ^ LanesInVector), Chosen)
                    : Moved;
      if (Skips) [[unlikely]]
        Moved = Chosen < 0 ? vectorAt(Old, First) & (Chosen != -1) : Moved;
      vectorAt(Into, First) = Moved;
    }
  }

  /// Each lane's source. It is -1 for one that gets 0, and -2 for one that is
  /// kept.
  alignas(Words) uint32_t From[64] = {};
  /// The vector from which each takes its words, or else from its neighbour.
  uint32_t Starts[64 / LanesInVector];
  bool IsSimple = true, MixesVectors = false, SkipsAny = false;
};

/// Copies the lanes of \p Mask.
inline void copyRow(uint32_t *Into, uint32_t *From, uint64_t Mask) {
  for (unsigned First = 0; Mask != 0;
       First += LanesInVector, Mask >>= LanesInVector)
    vectorAt(Into, First) =
        spread(Mask) ? vectorAt(From, First) : vectorAt(Into, First);
}

/// Gives each lane of \p Takers the word of the lane that \p SourceOf names.
/// Returns those whose source is not among \p Givers.
template <class Function>
uint64_t gatherRow(uint32_t *Into, uint32_t *Source, uint64_t Takers,
                   uint64_t Givers, Function SourceOf) {
  uint64_t Served = 0;
  for (unsigned First = 0; First < 64 && Takers >> First != 0;
       First += LanesInVector) {
    Words From = {};
    for (unsigned Next = 0; Next < LanesInVector; ++Next)
      From[Next] = static_cast<int32_t>(SourceOf(First + Next));
    Words Value = vectorAt(Into, First);
    // Nearly always one vector holds all the sources.
    for (Words Open = spread(Takers >> First) & (From >= 0); bitsOf(Open);) {
      const int32_t Start = From[std::countr_zero(bitsOf(Open))] & 56;
      const Words InThere = Open & ((From & 56) == Start);
      const Words Gets = InThere & permuted(spread(Givers >> Start), From);
      Value = Gets ? permuted(vectorAt(Source, Start), From) : Value;
      Served |= uint64_t{bitsOf(Gets)} << First;
      Open &= ~InThere;
    }
    vectorAt(Into, First) = Value;
  }
  return Takers & ~Served;
}

} // namespace hipify::cpu

#endif

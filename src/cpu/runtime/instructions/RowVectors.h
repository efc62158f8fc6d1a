// Moves words within the rows of a wavefront, eight lanes at a time. Shuffles
// spend their time here.

#ifndef HIPIFY_CPU_RUNTIME_INSTRUCTIONS_ROWVECTORS_H
#define HIPIFY_CPU_RUNTIME_INSTRUCTIONS_ROWVECTORS_H

#include <bit>
#include <cstdint>
#include <immintrin.h>

namespace hipify::cpu {

using Words = int32_t __attribute__((vector_size(32)));
inline constexpr unsigned LanesInVector = 8;

inline Words &vectorAt(uint32_t *Row, unsigned First) {
  return *reinterpret_cast<Words *>(Row + First);
}

/// All ones in each lane whose bit is set in the low byte of \p Mask.
inline Words spread(uint64_t Mask) {
  constexpr Words Bits = {1, 2, 4, 8, 16, 32, 64, 128};
  return (Bits & static_cast<int32_t>(Mask & 0xff)) != 0;
}

inline unsigned bitsOf(Words Mask) {
  return _mm256_movemask_ps(std::bit_cast<__m256>(Mask));
}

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
      const auto Pick = [&](Words Among) {
        return std::bit_cast<Words>(_mm256_permutevar8x32_epi32(
            std::bit_cast<__m256i>(Among), std::bit_cast<__m256i>(From)));
      };
      const Words Gets = InThere & Pick(spread(Givers >> Start));
      Value = Gets ? Pick(vectorAt(Source, Start)) : Value;
      Served |= uint64_t{bitsOf(Gets)} << First;
      Open &= ~InThere;
    }
    vectorAt(Into, First) = Value;
  }
  return Takers & ~Served;
}

} // namespace hipify::cpu

#endif

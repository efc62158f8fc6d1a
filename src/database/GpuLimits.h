// The limits of AMD's GPUs that CUDA's do not have.

#ifndef HIPIFY_DATABASE_GPULIMITS_H
#define HIPIFY_DATABASE_GPULIMITS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace hipify {

/// HIP counts the threads along an axis of the grid in 32 bits.
inline constexpr int64_t MostThreadsAlongAxis = (int64_t{1} << 32U) - 1;

/// Without launch bounds Clang leaves room for 1024 threads, and gives each 128
/// registers of 4 bytes. CUDA never gives more than 255.
inline constexpr int64_t SpillingBytes = int64_t{120} * 4,
                         MostRegisterBytes = int64_t{255} * 4;

/// The defaults are the least that any GPU has.
struct GpuLimits {
  int64_t SharedBytes = int64_t{64} << 10U;
  int64_t StackBytes = 131056;
  unsigned Lanes = 64;
  /// Whether it has instructions for textures and surfaces.
  bool HasImages = false;

  /// \p Gpu is named as by `--offload-arch`.
  static GpuLimits of(llvm::StringRef Gpu) {
    GpuLimits Limits;
    if (Gpu.starts_with("gfx950"))
      Limits.SharedBytes = int64_t{160} << 10U;
    if (Gpu.starts_with("gfx125"))
      Limits.SharedBytes = int64_t{320} << 10U;
    if (Gpu.starts_with("gfx1")) {
      Limits.Lanes = 32;
      Limits.StackBytes = Gpu.starts_with("gfx12") ? 2097144 : 262112;
    }
    Limits.HasImages = !Gpu.starts_with("gfx94") && !Gpu.starts_with("gfx95") &&
                       !Gpu.starts_with("gfx9-4") && !Gpu.starts_with("gfx125");
    return Limits;
  }
};

/// The one of \p Gpus that has the least of \p Limit.
template <class T>
llvm::StringRef smallestGpu(llvm::ArrayRef<std::string> Gpus,
                            T GpuLimits::*Limit) {
  if (Gpus.empty())
    return "gfx942";
  return *llvm::min_element(
      Gpus, [&](llvm::StringRef One, llvm::StringRef Other) {
        return GpuLimits::of(One).*Limit < GpuLimits::of(Other).*Limit;
      });
}

inline unsigned widestWavefront(llvm::ArrayRef<std::string> Gpus) {
  unsigned Widest = 32;
  for (const std::string &Gpu : Gpus)
    Widest = std::max(Widest, GpuLimits::of(Gpu).Lanes);
  return Widest;
}

} // namespace hipify

#endif

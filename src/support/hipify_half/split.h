// A branch whose one side does nothing but meet the other at a barrier.

#ifndef HIPIFY_HALF_SPLIT_H
#define HIPIFY_HALF_SPLIT_H

#include "warp.h"

#ifdef __HIP__
namespace hipify_half {

/// The condition of such an `if`. A wavefront that has lanes on both sides must
/// arrive once: the working lanes do that, and the idle ones wait for them
/// where the `if` ends.
class split {
public:
  template <class Condition>
  __device__ __forceinline__ explicit split(const Condition &condition)
      : works(static_cast<bool>(condition)),
        wavefront_works(__builtin_amdgcn_ballot_w64(works) != 0) {
    syncwarp();
  }
  split(const split &) = delete;
  split &operator=(const split &) = delete;
  __device__ __forceinline__ ~split() {
    syncwarp();
    detail::note_rejoined();
  }

  __device__ __forceinline__ explicit operator bool() const { return works; }

  /// The barrier of the idle side.
  __device__ __forceinline__ void syncthreads() const {
    if (!wavefront_works)
      __syncthreads();
  }

private:
  bool works, wavefront_works;
};

} // namespace hipify_half
#endif // __HIP__
#endif // HIPIFY_HALF_SPLIT_H

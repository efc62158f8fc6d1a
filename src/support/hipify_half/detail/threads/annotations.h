// Tells the checks of `hipify-nvcc --on-cpu` what the CUDA code meant, where
// the port's instructions no longer show it. In any other build all this is
// empty.

#ifndef HIPIFY_HALF_DETAIL_ANNOTATIONS_H
#define HIPIFY_HALF_DETAIL_ANNOTATIONS_H

#ifdef __HIP__
#ifdef __HIPIFY_ON_CPU__

/// The function's first parameter names the lanes that must call it too.
#define HIPIFY_HALF_TAKES_LANE_MASK                                            \
  __attribute__((__annotate__("on.cpu.takes.lane.mask")))

/// Declares `name` as a call of the CPU runtime's check `check`.
#define HIPIFY_HALF_ANNOTATION(name, check, parameters)                        \
  __device__ void name parameters __asm("on.cpu." check);

#else

#define HIPIFY_HALF_TAKES_LANE_MASK
#define HIPIFY_HALF_ANNOTATION(name, check, parameters)                        \
  __device__ inline __attribute__((__always_inline__)) void name parameters {}

#endif

namespace hipify_half::detail {

/// Lanes that sat out a barrier on purpose are back with the others.
HIPIFY_HALF_ANNOTATION(note_rejoined, "rejoin", ())

/// The bytes that the thread has just copied to this address stand for an
/// asynchronous copy. Nobody may use them until the thread has waited for it.
HIPIFY_HALF_ANNOTATION(note_async_copy, "async.copy",
                       (const void *, __SIZE_TYPE__))

/// The thread's copies since its last commit form a group.
HIPIFY_HALF_ANNOTATION(note_async_commit, "async.commit", ())

/// The thread's groups are complete, but for this many of the latest.
HIPIFY_HALF_ANNOTATION(note_async_wait, "async.wait", (unsigned))

/// All copies of the thread are complete, whether committed or not.
HIPIFY_HALF_ANNOTATION(note_async_wait_all, "async.wait.all", ())

} // namespace hipify_half::detail

#undef HIPIFY_HALF_ANNOTATION
#endif // __HIP__
#endif // HIPIFY_HALF_DETAIL_ANNOTATIONS_H

// Copies that HIP refuses for arguments that CUDA takes.

#ifndef HIPIFY_HALF_COPIES_H
#define HIPIFY_HALF_COPIES_H

#if defined(__cplusplus) && !defined(__HIPCC_RTC__)
#include <hip/hip_runtime_api.h>

extern "C++" {

/// HIP's copies of a symbol refuse `hipMemcpyDefault`. They find out where the
/// other address lies whichever kind they are given, so `usual` stands for it.
inline hipMemcpyKind hipify_half_symbol_kind(hipMemcpyKind kind,
                                             hipMemcpyKind usual) {
  return kind == hipMemcpyDefault ? usual : kind;
}

// A symbol is passed on as it came, since HIP takes a `const void *` for the
// symbol's address and anything else for the symbol.

template <class Symbol>
hipError_t hipify_half_to_symbol(const Symbol &symbol, const void *source,
                                 size_t bytes, size_t offset = 0,
                                 hipMemcpyKind kind = hipMemcpyDefault) {
  return hipMemcpyToSymbol(
      symbol, source, bytes, offset,
      hipify_half_symbol_kind(kind, hipMemcpyHostToDevice));
}

template <class Symbol>
hipError_t hipify_half_to_symbol_async(const Symbol &symbol, const void *source,
                                       size_t bytes, size_t offset = 0,
                                       hipMemcpyKind kind = hipMemcpyDefault,
                                       hipStream_t stream = hipStream_t()) {
  return hipMemcpyToSymbolAsync(
      symbol, source, bytes, offset,
      hipify_half_symbol_kind(kind, hipMemcpyHostToDevice), stream);
}

template <class Symbol>
hipError_t hipify_half_from_symbol(void *target, const Symbol &symbol,
                                   size_t bytes, size_t offset = 0,
                                   hipMemcpyKind kind = hipMemcpyDefault) {
  return hipMemcpyFromSymbol(
      target, symbol, bytes, offset,
      hipify_half_symbol_kind(kind, hipMemcpyDeviceToHost));
}

template <class Symbol>
hipError_t hipify_half_from_symbol_async(void *target, const Symbol &symbol,
                                         size_t bytes, size_t offset = 0,
                                         hipMemcpyKind kind = hipMemcpyDefault,
                                         hipStream_t stream = hipStream_t()) {
  return hipMemcpyFromSymbolAsync(
      target, symbol, bytes, offset,
      hipify_half_symbol_kind(kind, hipMemcpyDeviceToHost), stream);
}

// No overload can outrank HIP's under every compiler. HIP itself makes these
// names macros where each thread has a default stream of its own.
#undef hipMemcpyToSymbol
#undef hipMemcpyToSymbolAsync
#undef hipMemcpyFromSymbol
#undef hipMemcpyFromSymbolAsync
#define hipMemcpyToSymbol hipify_half_to_symbol
#define hipMemcpyToSymbolAsync hipify_half_to_symbol_async
#define hipMemcpyFromSymbol hipify_half_from_symbol
#define hipMemcpyFromSymbolAsync hipify_half_from_symbol_async

namespace hipify_half {

/// CUDA's batch needs attributes, and HIP's refuses any. All but one are hints:
/// a source that is to be read during the call may be gone after it.
template <class Target, class Source, class Attributes>
hipError_t memcpy_batch_async(Target *const *targets, Source *const *sources,
                              const size_t *bytes, size_t count,
                              const Attributes *attributes, const size_t *,
                              size_t attribute_count, size_t *failed,
                              hipStream_t stream) {
  const int read_during_call = 2;
  if (failed)
    *failed = ~size_t(0);
  for (size_t i = 0; i < count; ++i) {
    const hipError_t status = hipMemcpyAsync(
        const_cast<void *>(static_cast<const void *>(targets[i])), sources[i],
        bytes[i], hipMemcpyDefault, stream);
    if (status == hipSuccess)
      continue;
    if (failed)
      *failed = i;
    return status;
  }
  for (size_t i = 0; i < attribute_count; ++i)
    if (attributes[i].srcAccessOrder == read_during_call)
      return hipStreamSynchronize(stream);
  return hipSuccess;
}

/// CUDA 13's form.
template <class Target, class Source, class Attributes>
hipError_t memcpy_batch_async(Target *const *targets, Source *const *sources,
                              const size_t *bytes, size_t count,
                              const Attributes *attributes,
                              const size_t *first_copies,
                              size_t attribute_count, hipStream_t stream) {
  return memcpy_batch_async(targets, sources, bytes, count, attributes,
                            first_copies, attribute_count, 0, stream);
}

/// With one set of attributes for all copies.
template <class Target, class Source, class Attributes>
hipError_t memcpy_batch_async(Target *const *targets, Source *const *sources,
                              const size_t *bytes, size_t count,
                              Attributes attributes,
                              hipStream_t stream = hipStream_t()) {
  return memcpy_batch_async(targets, sources, bytes, count, &attributes, 0, 1,
                            0, stream);
}

} // namespace hipify_half
}

#endif
#endif // HIPIFY_HALF_COPIES_H

// cuRAND's host API. XORWOW and Philox give cuRAND's numbers in cuRAND's order;
// other generators and Poisson numbers go to hipRAND.

#ifndef HIPIFY_HALF_RAND_GENERATOR_H
#define HIPIFY_HALF_RAND_GENERATOR_H

#ifndef __HIPCC_RTC__
#include "detail/sequences.h"

#include <hiprand/hiprand.h>
#include <new>
#include <stdlib.h>

namespace hipify_half::rand {

struct generator {
  hiprandRngType_t type;
  bool is_on_host;
  /// hipRAND's generator. One that is reproduced has none until it needs it.
  hiprandGenerator_t library = nullptr;
  hipStream_t stream = nullptr;
  hiprandOrdering_t order = HIPRAND_ORDERING_PSEUDO_DEFAULT;
  /// Where the next restart begins. cuRAND adds each completed turn to it.
  unsigned long long offset = 0;
  progress now = {};
  /// One for each sequence, on the side that generates.
  void *states = nullptr;

  bool is_philox() const { return type == HIPRAND_RNG_PSEUDO_PHILOX4_32_10; }
  bool is_reproduced() const {
    return is_philox() || type == HIPRAND_RNG_PSEUDO_DEFAULT ||
           type == HIPRAND_RNG_PSEUDO_XORWOW;
  }

  /// At offset 0, cuRAND's Philox stays where it is within its first turn.
  void restart(unsigned long long seed) {
    now = {seed, offset == 0 && is_philox() ? now.position % 4 : offset};
  }

  hiprandStatus_t open_library() {
    if (library != nullptr)
      return HIPRAND_STATUS_SUCCESS;
    hiprandStatus_t status = is_on_host
                                 ? hiprandCreateGeneratorHost(&library, type)
                                 : hiprandCreateGenerator(&library, type);
    if (status == HIPRAND_STATUS_SUCCESS && is_reproduced())
      status = hiprandSetPseudoRandomGeneratorSeed(library, now.seed);
    if (status == HIPRAND_STATUS_SUCCESS && offset != 0)
      status = hiprandSetGeneratorOffset(library, offset);
    if (status == HIPRAND_STATUS_SUCCESS && stream != nullptr)
      status = hiprandSetStream(library, stream);
    return status;
  }
};

using generator_t = generator *;

/// Calls one of hipRAND's functions.
template <class Function, class... Arguments>
hiprandStatus_t forward(Function function, generator_t self,
                        Arguments... arguments) {
  if (self == nullptr)
    return HIPRAND_STATUS_NOT_INITIALIZED;
  const hiprandStatus_t status = self->open_library();
  return status == HIPRAND_STATUS_SUCCESS
             ? function(self->library, arguments...)
             : status;
}

/// Passes on a setting, if hipRAND's generator is in use.
template <class Function, class... Arguments>
hiprandStatus_t pass_on(Function function, generator_t self,
                        Arguments... arguments) {
  if (self == nullptr)
    return HIPRAND_STATUS_NOT_INITIALIZED;
  return self->library != nullptr ? function(self->library, arguments...)
                                  : HIPRAND_STATUS_SUCCESS;
}

inline hiprandStatus_t destroy(generator_t self) {
  hiprandStatus_t status = pass_on(hiprandDestroyGenerator, self);
  if (self != nullptr && self->is_on_host)
    free(self->states);
  else if (self != nullptr && hipFree(self->states) != hipSuccess)
    status = HIPRAND_STATUS_INTERNAL_ERROR;
  delete self;
  return status;
}

template <bool OnHost>
hiprandStatus_t create_on(generator_t *created, hiprandRngType_t type) {
  auto *self = new (std::nothrow) generator{type, OnHost};
  if (self == nullptr)
    return HIPRAND_STATUS_ALLOCATION_FAILED;
  const hiprandStatus_t status =
      self->is_reproduced() ? HIPRAND_STATUS_SUCCESS : self->open_library();
  if (status == HIPRAND_STATUS_SUCCESS)
    *created = self;
  else
    rand::destroy(self);
  return status;
}
inline hiprandStatus_t create(generator_t *created, hiprandRngType_t type) {
  return create_on<false>(created, type);
}
inline hiprandStatus_t create_host(generator_t *created,
                                   hiprandRngType_t type) {
  return create_on<true>(created, type);
}

/// As in cuRAND, a new seed does not go back to offset 0.
inline hiprandStatus_t set_seed(generator_t self, unsigned long long seed) {
  if (self != nullptr && seed != self->now.seed)
    self->restart(seed);
  return pass_on(hiprandSetPseudoRandomGeneratorSeed, self, seed);
}

inline hiprandStatus_t set_offset(generator_t self, unsigned long long offset) {
  if (self != nullptr) {
    self->offset = offset;
    self->now = {self->now.seed, offset};
  }
  return pass_on(hiprandSetGeneratorOffset, self, offset);
}

inline hiprandStatus_t set_stream(generator_t self, hipStream_t stream) {
  if (self != nullptr)
    self->stream = stream;
  return pass_on(hiprandSetStream, self, stream);
}

/// The generators that are reproduced keep cuRAND's default order.
inline hiprandStatus_t set_ordering(generator_t self, hiprandOrdering_t order) {
  if (self == nullptr || !self->is_reproduced())
    return rand::forward(hiprandSetGeneratorOrdering, self, order);
  if (order == HIPRAND_ORDERING_QUASI_DEFAULT)
    return HIPRAND_STATUS_OUT_OF_RANGE;
  if (order != self->order)
    self->restart(self->now.seed);
  self->order = order;
  return HIPRAND_STATUS_SUCCESS;
}

inline hiprandStatus_t set_dimensions(generator_t self, unsigned dimensions) {
  return rand::forward(hiprandSetQuasiRandomGeneratorDimensions, self,
                       dimensions);
}

inline hiprandStatus_t generate_long_long(generator_t self,
                                          unsigned long long *results,
                                          size_t count) {
  return rand::forward(hiprandGenerateLongLong, self, results, count);
}

inline hiprandStatus_t generate_poisson(generator_t self, unsigned *results,
                                        size_t count, double lambda) {
  return rand::forward(hiprandGeneratePoisson, self, results, count, lambda);
}

#ifdef __HIP__
inline namespace with_kernels {
#else
inline namespace without_kernels {
#endif

template <class Engine, class T>
hiprandStatus_t serve(generator &self, const request<T> &wanted) {
  using all = sequences<Engine>;
  if (!all::is_philox && wanted.is_paired() && wanted.count % 2 != 0)
    return HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
  constexpr size_t bytes = all::count * sizeof(Engine);
  if (self.states == nullptr &&
      (self.is_on_host ? (self.states = malloc(bytes)) == nullptr
                       : hipMalloc(&self.states, bytes) != hipSuccess))
    return HIPRAND_STATUS_ALLOCATION_FAILED;
  auto *states = static_cast<Engine *>(self.states);
  if (self.is_on_host)
    all::serve_on_host(states, self.now, wanted);
  else if (serve_on_device(states, self.now, wanted, self.stream) != hipSuccess)
    return HIPRAND_STATUS_LAUNCH_FAILURE;
  const unsigned long long end = self.now.position + all::steps(wanted);
  self.offset +=
      end / all::steps_per_turn - self.now.position / all::steps_per_turn;
  self.now = {self.now.seed, end, true};
  return HIPRAND_STATUS_SUCCESS;
}

/// `function` is hipRAND's, for the other generators.
template <class T, class... Parameters, class Function>
hiprandStatus_t draw(distribution kind, Function function, generator_t self,
                     T *results, size_t count, Parameters... parameters) {
  if (self == nullptr || !self->is_reproduced())
    return rand::forward(function, self, results, count, parameters...);
  const request<T> wanted{kind, results, count, parameters...};
  return self->is_philox() ? serve<philox>(*self, wanted)
                           : serve<xorwow>(*self, wanted);
}

inline hiprandStatus_t generate_seeds(generator_t self) {
  if (self == nullptr || !self->is_reproduced())
    return rand::forward(hiprandGenerateSeeds, self);
  self->restart(self->now.seed);
  return draw<unsigned>(distribution::bits, hiprandGenerate, self, nullptr, 0);
}

inline hiprandStatus_t generate(generator_t self, unsigned *results,
                                size_t count) {
  return draw(distribution::bits, hiprandGenerate, self, results, count);
}

#define HIPIFY_HALF_GENERATE(Real, suffix, Suffix)                             \
  inline hiprandStatus_t generate_uniform##suffix(                             \
      generator_t self, Real *results, size_t count) {                         \
    return draw(distribution::uniform, hiprandGenerateUniform##Suffix, self,   \
                results, count);                                               \
  }                                                                            \
  inline hiprandStatus_t generate_normal##suffix(generator_t self,             \
                                                 Real *results, size_t count,  \
                                                 Real mean, Real deviation) {  \
    return draw(distribution::normal, hiprandGenerateNormal##Suffix, self,     \
                results, count, mean, deviation);                              \
  }                                                                            \
  inline hiprandStatus_t generate_log_normal##suffix(                          \
      generator_t self, Real *results, size_t count, Real mean,                \
      Real deviation) {                                                        \
    return draw(distribution::log_normal, hiprandGenerateLogNormal##Suffix,    \
                self, results, count, mean, deviation);                        \
  }
HIPIFY_HALF_GENERATE(float, , )
HIPIFY_HALF_GENERATE(double, _double, Double)
#undef HIPIFY_HALF_GENERATE

// NOLINTNEXTLINE(llvm-namespace-comment): it has one of two names.
} // inline namespace
} // namespace hipify_half::rand

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_RAND_GENERATOR_H

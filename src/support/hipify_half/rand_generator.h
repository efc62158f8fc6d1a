// cuRAND's host API. XORWOW and Philox give cuRAND's numbers in cuRAND's order;
// other generators and Poisson numbers go to hipRAND, or by way of roc_rand.h
// to rocRAND.

#ifndef HIPIFY_HALF_RAND_GENERATOR_H
#define HIPIFY_HALF_RAND_GENERATOR_H

#ifndef __HIPCC_RTC__
#include "detail/libraries/sequences.h"

#include <new>
#include <stdlib.h>

#ifdef HIPIFY_HALF_ON_ROCRAND
#include <rocrand/rocrand.h>
#define HIPIFY_HALF_NAME(Hip, roc) rocrand_##roc
#define HIPIFY_HALF_CONSTANT(NAME) ROCRAND_##NAME
#else
#include <hiprand/hiprand.h>
#define HIPIFY_HALF_NAME(Hip, roc) hiprand##Hip
#define HIPIFY_HALF_CONSTANT(NAME) HIPRAND_##NAME
#endif

namespace hipify_half::rand {

#ifdef HIPIFY_HALF_ON_ROCRAND
inline namespace on_rocrand {
using library_t = rocrand_generator;
inline constexpr auto not_created = ROCRAND_STATUS_NOT_CREATED;
#else
inline namespace on_hiprand {
using library_t = hiprandGenerator_t;
inline constexpr auto not_created = HIPRAND_STATUS_NOT_INITIALIZED;
#endif

using status_t = HIPIFY_HALF_NAME(Status_t, status);
using type_t = HIPIFY_HALF_NAME(RngType_t, rng_type);
using order_t = HIPIFY_HALF_NAME(Ordering_t, ordering);
inline constexpr status_t success = HIPIFY_HALF_CONSTANT(STATUS_SUCCESS);

struct generator {
  type_t type;
  bool is_on_host;
  /// The library's generator. One that is reproduced has none until it needs
  /// it.
  library_t library = nullptr;
  hipStream_t stream = nullptr;
  order_t order = HIPIFY_HALF_CONSTANT(ORDERING_PSEUDO_DEFAULT);
  /// Where the next restart begins. cuRAND adds each completed turn to it.
  unsigned long long offset = 0;
  progress now = {};
  /// One for each sequence, on the side that generates.
  void *states = nullptr;

  bool is_philox() const {
    return type == HIPIFY_HALF_CONSTANT(RNG_PSEUDO_PHILOX4_32_10);
  }
  bool is_reproduced() const {
    return is_philox() || type == HIPIFY_HALF_CONSTANT(RNG_PSEUDO_DEFAULT) ||
           type == HIPIFY_HALF_CONSTANT(RNG_PSEUDO_XORWOW);
  }

  /// At offset 0, cuRAND's Philox stays where it is within its first turn.
  void restart(unsigned long long seed) {
    now = {seed, offset == 0 && is_philox() ? now.position % 4 : offset};
  }

  status_t open_library() {
    if (library != nullptr)
      return success;
    status_t status =
        is_on_host
            ? HIPIFY_HALF_NAME(CreateGeneratorHost,
                               create_generator_host_blocking)(&library, type)
            : HIPIFY_HALF_NAME(CreateGenerator, create_generator)(&library,
                                                                  type);
    if (status == success && is_reproduced())
      status = HIPIFY_HALF_NAME(SetPseudoRandomGeneratorSeed,
                                set_seed)(library, now.seed);
    if (status == success && offset != 0)
      status =
          HIPIFY_HALF_NAME(SetGeneratorOffset, set_offset)(library, offset);
    if (status == success && stream != nullptr)
      status = HIPIFY_HALF_NAME(SetStream, set_stream)(library, stream);
    return status;
  }
};

using generator_t = generator *;

/// Calls one of the library's functions.
template <class Function, class... Arguments>
status_t forward(Function function, generator_t self, Arguments... arguments) {
  if (self == nullptr)
    return not_created;
  const status_t status = self->open_library();
  return status == success ? function(self->library, arguments...) : status;
}

/// Passes on a setting, if the library's generator is in use.
template <class Function, class... Arguments>
status_t pass_on(Function function, generator_t self, Arguments... arguments) {
  if (self == nullptr)
    return not_created;
  return self->library != nullptr ? function(self->library, arguments...)
                                  : success;
}

inline status_t destroy(generator_t self) {
  status_t status =
      pass_on(HIPIFY_HALF_NAME(DestroyGenerator, destroy_generator), self);
  if (self != nullptr && self->is_on_host)
    free(self->states);
  else if (self != nullptr && hipFree(self->states) != hipSuccess)
    status = HIPIFY_HALF_CONSTANT(STATUS_INTERNAL_ERROR);
  delete self;
  return status;
}

template <bool OnHost> status_t create_on(generator_t *created, type_t type) {
  auto *self = new (std::nothrow) generator{type, OnHost};
  if (self == nullptr)
    return HIPIFY_HALF_CONSTANT(STATUS_ALLOCATION_FAILED);
  const status_t status =
      self->is_reproduced() ? success : self->open_library();
  if (status == success)
    *created = self;
  else
    rand::destroy(self);
  return status;
}
inline status_t create(generator_t *created, type_t type) {
  return create_on<false>(created, type);
}
inline status_t create_host(generator_t *created, type_t type) {
  return create_on<true>(created, type);
}

/// As in cuRAND, a new seed does not go back to offset 0.
inline status_t set_seed(generator_t self, unsigned long long seed) {
  if (self != nullptr && seed != self->now.seed)
    self->restart(seed);
  return pass_on(HIPIFY_HALF_NAME(SetPseudoRandomGeneratorSeed, set_seed), self,
                 seed);
}

inline status_t set_offset(generator_t self, unsigned long long offset) {
  if (self != nullptr) {
    self->offset = offset;
    self->now = {self->now.seed, offset};
  }
  return pass_on(HIPIFY_HALF_NAME(SetGeneratorOffset, set_offset), self,
                 offset);
}

inline status_t set_stream(generator_t self, hipStream_t stream) {
  if (self != nullptr)
    self->stream = stream;
  return pass_on(HIPIFY_HALF_NAME(SetStream, set_stream), self, stream);
}

/// The generators that are reproduced keep cuRAND's default order.
inline status_t set_ordering(generator_t self, order_t order) {
  if (self == nullptr || !self->is_reproduced())
    return rand::forward(HIPIFY_HALF_NAME(SetGeneratorOrdering, set_ordering),
                         self, order);
  if (order == HIPIFY_HALF_CONSTANT(ORDERING_QUASI_DEFAULT))
    return HIPIFY_HALF_CONSTANT(STATUS_OUT_OF_RANGE);
  if (order != self->order)
    self->restart(self->now.seed);
  self->order = order;
  return success;
}

inline status_t set_dimensions(generator_t self, unsigned dimensions) {
  return rand::forward(HIPIFY_HALF_NAME(SetQuasiRandomGeneratorDimensions,
                                        set_quasi_random_generator_dimensions),
                       self, dimensions);
}

inline status_t generate_long_long(generator_t self,
                                   unsigned long long *results, size_t count) {
  return rand::forward(HIPIFY_HALF_NAME(GenerateLongLong, generate_long_long),
                       self, results, count);
}

inline status_t generate_poisson(generator_t self, unsigned *results,
                                 size_t count, double lambda) {
  return rand::forward(HIPIFY_HALF_NAME(GeneratePoisson, generate_poisson),
                       self, results, count, lambda);
}

#ifdef __HIP__
inline namespace with_kernels {
#else
inline namespace without_kernels {
#endif

template <class Engine, class T>
status_t serve(generator &self, const request<T> &wanted) {
  using all = sequences<Engine>;
  if (!all::is_philox && wanted.is_paired() && wanted.count % 2 != 0)
    return HIPIFY_HALF_CONSTANT(STATUS_LENGTH_NOT_MULTIPLE);
  constexpr size_t bytes = all::count * sizeof(Engine);
  if (self.states == nullptr &&
      (self.is_on_host ? (self.states = malloc(bytes)) == nullptr
                       : hipMalloc(&self.states, bytes) != hipSuccess))
    return HIPIFY_HALF_CONSTANT(STATUS_ALLOCATION_FAILED);
  auto *states = static_cast<Engine *>(self.states);
  if (self.is_on_host)
    all::serve_on_host(states, self.now, wanted);
  else if (serve_on_device(states, self.now, wanted, self.stream) != hipSuccess)
    return HIPIFY_HALF_CONSTANT(STATUS_LAUNCH_FAILURE);
  const unsigned long long end = self.now.position + all::steps(wanted);
  self.offset +=
      end / all::steps_per_turn - self.now.position / all::steps_per_turn;
  self.now = {self.now.seed, end, true};
  return success;
}

/// `function` is the library's, for the other generators.
template <class T, class... Parameters, class Function>
status_t draw(distribution kind, Function function, generator_t self,
              T *results, size_t count, Parameters... parameters) {
  if (self == nullptr || !self->is_reproduced())
    return rand::forward(function, self, results, count, parameters...);
  const request<T> wanted{kind, results, count, parameters...};
  return self->is_philox() ? serve<philox>(*self, wanted)
                           : serve<xorwow>(*self, wanted);
}

inline status_t generate_seeds(generator_t self) {
  if (self == nullptr || !self->is_reproduced())
    return rand::forward(HIPIFY_HALF_NAME(GenerateSeeds, initialize_generator),
                         self);
  self->restart(self->now.seed);
  return draw<unsigned>(distribution::bits,
                        HIPIFY_HALF_NAME(Generate, generate), self, nullptr, 0);
}

inline status_t generate(generator_t self, unsigned *results, size_t count) {
  return draw(distribution::bits, HIPIFY_HALF_NAME(Generate, generate), self,
              results, count);
}

#define HIPIFY_HALF_GENERATE(Real, suffix, Suffix)                             \
  inline status_t generate_uniform##suffix(generator_t self, Real *results,    \
                                           size_t count) {                     \
    return draw(                                                               \
        distribution::uniform,                                                 \
        HIPIFY_HALF_NAME(GenerateUniform##Suffix, generate_uniform##suffix),   \
        self, results, count);                                                 \
  }                                                                            \
  inline status_t generate_normal##suffix(generator_t self, Real *results,     \
                                          size_t count, Real mean,             \
                                          Real deviation) {                    \
    return draw(                                                               \
        distribution::normal,                                                  \
        HIPIFY_HALF_NAME(GenerateNormal##Suffix, generate_normal##suffix),     \
        self, results, count, mean, deviation);                                \
  }                                                                            \
  inline status_t generate_log_normal##suffix(generator_t self, Real *results, \
                                              size_t count, Real mean,         \
                                              Real deviation) {                \
    return draw(distribution::log_normal,                                      \
                HIPIFY_HALF_NAME(GenerateLogNormal##Suffix,                    \
                                 generate_log_normal##suffix),                 \
                self, results, count, mean, deviation);                        \
  }
HIPIFY_HALF_GENERATE(float, , )
HIPIFY_HALF_GENERATE(double, _double, Double)
#undef HIPIFY_HALF_GENERATE

// NOLINTNEXTLINE(llvm-namespace-comment): it has one of two names.
} // inline namespace
// NOLINTNEXTLINE(llvm-namespace-comment): so has this one.
} // inline namespace
} // namespace hipify_half::rand

#undef HIPIFY_HALF_NAME
#undef HIPIFY_HALF_CONSTANT

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_RAND_GENERATOR_H

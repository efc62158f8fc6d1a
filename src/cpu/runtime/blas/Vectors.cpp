// hipBLAS's level 1.

#include "cpu/runtime/blas/Blas.h"

namespace hipify::cpu {

using Handle = BlasHandle *;
using enum DataType;

/// A vector with a negative step starts at its end.
static View vector(const void *Start, DataType Type, int Count, int64_t Step) {
  return View{Start, Type, Step}.after(Step < 0 ? (1 - Count) * Step : 0);
}

static BlasStatus run(Handle With, Work What) {
  return With ? enqueue(With->On, std::move(What)) : BlasStatus::NotInitialized;
}

/// As run, for a call with a result, which it waits for if that is on the host.
static BlasStatus compute(Handle With, Work What) {
  return With && With->PointerMode == 0
             ? enqueue(With->On, std::move(What), Runs::BeforeReturning)
             : run(With, std::move(What));
}

static Factor factor(Handle With, const void *Address, DataType Type) {
  return {Address, Type, !With || With->PointerMode != 0};
}

/// Complex arithmetic would make a NaN of a real infinity.
static Number times(Number X, Number Y) {
  return X.imag() == 0 && Y.imag() == 0 ? X.real() * Y.real() : X * Y;
}

static BlasStatus axpy(Handle With, int N, Factor Alpha, View X, View Y) {
  return run(With, [=] {
    const Number Weight = Alpha.value();
    for (int I = 0; I < N && Weight != 0.; ++I)
      Y.set(I, 0, times(Weight, X.at(I)) + Y.at(I));
  });
}

static BlasStatus scale(Handle With, int N, Factor Alpha, View X) {
  return run(With, [=] {
    const Number Weight = Alpha.value();
    for (int I = 0; I < N && X.RowStep > 0; ++I)
      X.set(I, 0, times(Weight, X.at(I)));
  });
}

static BlasStatus exchange(Handle With, int N, View X, View Y, bool BothWays) {
  return run(With, [=] {
    for (int I = 0; I < N; ++I) {
      const Number Old = Y.at(I);
      Y.set(I, 0, X.at(I));
      if (BothWays)
        X.set(I, 0, Old);
    }
  });
}

static BlasStatus rotate(Handle With, int N, View X, View Y, Factor Cosine,
                         Factor Sine) {
  return run(With, [=] {
    const Number C = Cosine.value(), S = Sine.value();
    for (int I = 0; I < N; ++I) {
      const Number Old = X.at(I);
      X.set(I, 0, times(C, Old) + times(S, Y.at(I)));
      Y.set(I, 0, times(C, Y.at(I)) - times(std::conj(S), Old));
    }
  });
}

static BlasStatus dot(Handle With, int N, View X, View Y, View Result,
                      bool Conjugates) {
  X.IsConjugated = Conjugates;
  return compute(With, [=] {
    Number Sum;
    for (int I = 0; I < N; ++I)
      Sum += times(X.at(I), Y.at(I));
    Result.set(0, 0, Sum);
  });
}

static double sizeOf(Number X) {
  return std::fabs(X.real()) + std::fabs(X.imag());
}

static BlasStatus norm(Handle With, int N, View X, View Result,
                       bool IsEuclidean) {
  return compute(With, [=] {
    long double Sum = 0;
    for (int I = 0; I < N && X.RowStep > 0; ++I)
      Sum += IsEuclidean ? std::norm(std::complex<long double>(X.at(I)))
                         : sizeOf(X.at(I));
    Result.set(0, 0, static_cast<double>(IsEuclidean ? std::sqrt(Sum) : Sum));
  });
}

/// Counts from 1. \p Sign is 1 for the greatest, and -1 for the least.
static BlasStatus extreme(Handle With, int N, View X, int *Result,
                          double Sign) {
  return compute(With, [=] {
    int Best = 0;
    for (int I = 0; I < N && X.RowStep > 0; ++I)
      if (Best == 0 || Sign * sizeOf(X.at(I)) > Sign * sizeOf(X.at(Best - 1)))
        Best = I + 1;
    View{Result, I32}.set(0, 0, Best);
  });
}

// hipBLAS 2 has the present forms of some functions under the suffix _v2.
// NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses)
#define CALL(Name, Body, ...)                                                  \
  HIPIFY_EXPORT BlasStatus hipblas##Name(Handle With, int N, __VA_ARGS__) {    \
    return Body;                                                               \
  }                                                                            \
  HIPIFY_EXPORT BlasStatus hipblas##Name##_v2(Handle With, int N,              \
                                              __VA_ARGS__) {                   \
    return Body;                                                               \
  }
#define VX(T) vector(X, T, N, StepX)
#define VY(T) vector(Y, T, N, StepY)
#define ONE void *X, int StepX
#define TWO ONE, void *Y, int StepY

#define AXPY(Name, T)                                                          \
  CALL(Name, axpy(With, N, factor(With, Alpha, T), VX(T), VY(T)), void *Alpha, \
       TWO)
#define SCAL(Name, By, T)                                                      \
  CALL(Name, scale(With, N, factor(With, Alpha, By), VX(T)), void *Alpha, ONE)
#define DOT(Name, T, Conjugates)                                               \
  CALL(Name, dot(With, N, VX(T), VY(T), {Out, T}, Conjugates), TWO, void *Out)
#define LEVEL_1(Upper, Lower, Reducing, T, Real)                               \
  AXPY(Upper##axpy, T)                                                         \
  SCAL(Upper##scal, T, T)                                                      \
  CALL(Upper##copy, exchange(With, N, VX(T), VY(T), false), TWO)               \
  CALL(Upper##swap, exchange(With, N, VX(T), VY(T), true), TWO)                \
  CALL(Upper##rot,                                                             \
       rotate(With, N, VX(T), VY(T), factor(With, C, Real),                    \
              factor(With, S, T)),                                             \
       TWO, void *C, void *S)                                                  \
  CALL(Reducing##nrm2, norm(With, N, VX(T), {Out, Real}, true), ONE,           \
       void *Out)                                                              \
  CALL(Reducing##asum, norm(With, N, VX(T), {Out, Real}, false), ONE,          \
       void *Out)                                                              \
  CALL(I##Lower##amax, extreme(With, N, VX(T), Out, 1), ONE, int *Out)         \
  CALL(I##Lower##amin, extreme(With, N, VX(T), Out, -1), ONE, int *Out)

LEVEL_1(S, s, S, F32, F32)
LEVEL_1(D, d, D, F64, F64)
LEVEL_1(C, c, Sc, C32, F32)
LEVEL_1(Z, z, Dz, C64, F64)
AXPY(Haxpy, F16)
SCAL(Csscal, F32, C32)
SCAL(Zdscal, F64, C64)
DOT(Hdot, F16, false)
DOT(Bfdot, Bf16, false)
DOT(Sdot, F32, false)
DOT(Ddot, F64, false)
DOT(Cdotu, C32, false)
DOT(Zdotu, C64, false)
DOT(Cdotc, C32, true)
DOT(Zdotc, C64, true)

#define ONE_EX void *X, DataType TX, int StepX
#define TWO_EX ONE_EX, void *Y, DataType TY, int StepY
CALL(AxpyEx, axpy(With, N, factor(With, Alpha, TA), VX(TX), VY(TY)),
     void *Alpha, DataType TA, TWO_EX)
CALL(ScalEx, scale(With, N, factor(With, Alpha, TA), VX(TX)), void *Alpha,
     DataType TA, ONE_EX)
CALL(DotEx, dot(With, N, VX(TX), VY(TY), {Out, T}, false), TWO_EX, void *Out,
     DataType T)
CALL(DotcEx, dot(With, N, VX(TX), VY(TY), {Out, T}, true), TWO_EX, void *Out,
     DataType T)
CALL(Nrm2Ex, norm(With, N, VX(TX), {Out, T}, true), ONE_EX, void *Out,
     DataType T)
// NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses)

} // namespace hipify::cpu

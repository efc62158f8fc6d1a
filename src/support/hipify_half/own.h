// Lets a program keep a function of its own that HIP has too.

#ifndef HIPIFY_HALF_OWN_H
#define HIPIFY_HALF_OWN_H

// Clang takes a function with more such attributes as a distinct and better
// overload. The second one outranks the corrections in the support headers.
#ifdef __HIP__
#define HIPIFY_HALF_OWN_FUNCTION                                               \
  __attribute__((enable_if(true, ""), enable_if(true, "")))
#else
#define HIPIFY_HALF_OWN_FUNCTION
#endif

#endif

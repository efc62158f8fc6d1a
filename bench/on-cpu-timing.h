// What on-cpu-speed.cu and on-cpu-opencl.cpp share.

#ifndef HIPIFY_BENCH_ON_CPU_TIMING_H
#define HIPIFY_BENCH_ON_CPU_TIMING_H

#include <algorithm>
#include <cstdio>
#include <ctime>

constexpr int Count = 1 << 20, Threads = 256;

/// The least of several runs, in nanoseconds for each element.
template <class Function> double cost(Function Run) {
  double Best = 1e9;
  for (int Round = 0; Round < 9; ++Round) {
    timespec Start, End;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &Start);
    Run();
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &End);
    Best = std::min(Best, (End.tv_sec - Start.tv_sec) * 1e9 +
                              (End.tv_nsec - Start.tv_nsec));
  }
  return Best / Count;
}

#endif

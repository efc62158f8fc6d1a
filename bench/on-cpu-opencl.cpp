// Two kernels of on-cpu-speed.cu in OpenCL, timed in the same way, to compare
// with PoCL (Debian's pocl-opencl-icd and ocl-icd-opencl-dev):
//   c++ -O2 bench/on-cpu-opencl.cpp -lOpenCL
//   POCL_MAX_PTHREAD_COUNT=1 ./a.out

#define CL_TARGET_OPENCL_VERSION 120
#include "on-cpu-timing.h"
#include <CL/cl.h>
#include <cstdlib>
#include <vector>

static const char *Source = R"(
kernel void saxpy(global float *Y, global const float *X, float A, int N) {
  const int I = get_global_id(0);
  if (I < N)
    Y[I] += A * X[I];
}

kernel void treeSum(global float *Sums, global const float *X) {
  local float Staged[256];
  const unsigned Own = get_local_id(0);
  Staged[Own] = X[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (unsigned Half = get_local_size(0) / 2; Half != 0; Half /= 2) {
    if (Own < Half)
      Staged[Own] += Staged[Own + Half];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (Own == 0)
    Sums[get_group_id(0)] = Staged[0];
})";

static void check(cl_int Status) {
  if (Status == CL_SUCCESS)
    return;
  fprintf(stderr, "OpenCL error %d\n", Status);
  exit(1);
}

template <class... Arguments>
static void measure(cl_program Program, cl_command_queue Queue,
                    const char *Name, Arguments... Values) {
  cl_kernel Kernel = clCreateKernel(Program, Name, nullptr);
  cl_uint Index = 0;
  (check(clSetKernelArg(Kernel, Index++, sizeof(Arguments),
                        static_cast<const void *>(&Values))),
   ...);
  const size_t All = Count, Block = Threads;
  printf("%-12s %6.2f ns\n", Name, cost([&] {
           check(clEnqueueNDRangeKernel(Queue, Kernel, 1, nullptr, &All, &Block,
                                        0, nullptr, nullptr));
           check(clFinish(Queue));
         }));
}

int main() {
  cl_platform_id Platform;
  cl_device_id Device;
  check(clGetPlatformIDs(1, &Platform, nullptr));
  check(clGetDeviceIDs(Platform, CL_DEVICE_TYPE_CPU, 1, &Device, nullptr));
  cl_context Context =
      clCreateContext(nullptr, 1, &Device, nullptr, nullptr, nullptr);
  cl_command_queue Queue = clCreateCommandQueue(Context, Device, 0, nullptr);
  cl_program Program =
      clCreateProgramWithSource(Context, 1, &Source, nullptr, nullptr);
  check(clBuildProgram(Program, 1, &Device, "", nullptr, nullptr));
  std::vector<float> Ones(Count, 1);
  const auto Buffer = [&] {
    return clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR, Count * sizeof(float),
                          Ones.data(), nullptr);
  };
  cl_mem X = Buffer(), Y = Buffer();
  measure(Program, Queue, "saxpy", Y, X, 2.F, Count);
  measure(Program, Queue, "treeSum", Y, X);
}

// With a default stream for each thread, HIP's headers add `_spt` to these
// names. Here such a thread uses the legacy stream, which orders more work than
// its own would, until it begins a capture: see hipStreamBeginCapture_spt.

// In assembly, which passes on any arguments.
#define PER_THREAD(Name)                                                       \
  asm(".pushsection .text\n.globl " #Name "_spt\n.type " #Name                 \
      "_spt, @function\n" #Name "_spt: jmp " #Name "@PLT\n.popsection");

PER_THREAD(hipEventRecord)
PER_THREAD(hipGraphLaunch)
PER_THREAD(hipLaunchCooperativeKernel)
PER_THREAD(hipLaunchHostFunc)
PER_THREAD(hipLaunchKernel)
PER_THREAD(hipMemcpy)
PER_THREAD(hipMemcpy2D)
PER_THREAD(hipMemcpy2DAsync)
PER_THREAD(hipMemcpy2DFromArray)
PER_THREAD(hipMemcpy2DFromArrayAsync)
PER_THREAD(hipMemcpy2DToArray)
PER_THREAD(hipMemcpy2DToArrayAsync)
PER_THREAD(hipMemcpy3D)
PER_THREAD(hipMemcpy3DAsync)
PER_THREAD(hipMemcpyAsync)
PER_THREAD(hipMemcpyFromArray)
PER_THREAD(hipMemcpyFromSymbol)
PER_THREAD(hipMemcpyFromSymbolAsync)
PER_THREAD(hipMemcpyToSymbol)
PER_THREAD(hipMemcpyToSymbolAsync)
PER_THREAD(hipMemset)
PER_THREAD(hipMemset2D)
PER_THREAD(hipMemset2DAsync)
PER_THREAD(hipMemset3D)
PER_THREAD(hipMemset3DAsync)
PER_THREAD(hipMemsetAsync)
PER_THREAD(hipStreamAddCallback)
PER_THREAD(hipStreamEndCapture)
PER_THREAD(hipStreamGetCaptureInfo)
PER_THREAD(hipStreamGetCaptureInfo_v2)
PER_THREAD(hipStreamGetFlags)
PER_THREAD(hipStreamGetPriority)
PER_THREAD(hipStreamIsCapturing)
PER_THREAD(hipStreamQuery)
PER_THREAD(hipStreamSynchronize)
PER_THREAD(hipStreamWaitEvent)

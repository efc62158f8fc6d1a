// A program that names a function which this runtime lacks still links, and
// stops if it calls it. The real definitions override these weak ones.

#include "cpu/runtime/Runtime.h"

extern "C" [[gnu::used]] void hipifyCpuStopAtMissing(const char *Name) {
  hipify::cpu::stopAtMissing(Name);
}

// In assembly, since thousands of C++ functions would be slow to compile.
#define HIP_NAME(Name)                                                         \
  asm(".pushsection .text\n.weak " #Name "\n.type " #Name                      \
      ", @function\n" #Name                                                    \
      ": leaq 1f(%rip), %rdi\njmp hipifyCpuStopAtMissing\n1: .asciz \"" #Name  \
      "\"\n.popsection");
#include "HipNames.def"

// What has no translation stays PTX, with a finding that names the cause.
//
// RUN: rm -rf %t && mkdir %t && not hipify-half --no-fold %s -o %t/out.hip 2> %t/findings
// RUN: FileCheck %s --input-file %t/findings --implicit-check-not warning:
// RUN: not grep -q '[p]tx::' %t/out.hip
//
// It stops a build only where it is used, and a second port still reports it.
// RUN: %hip-check %t/out.hip
// RUN: not %hip-compile 7.2 %t/out.hip -DUSED --cuda-device-only -S -o /dev/null 2> /dev/null
// RUN: not hipify-half %t/out.hip 2> /dev/null | diff - %t/out.hip

// CHECK: :[[#@LINE+1]]:{{.*}} warning: the PTX of 'ld..u32' cannot be read: its text depends on 'hint'; {{.*}} [inline-ptx]
#define LOAD(hint, x, p) asm("ld." #hint ".u32 %0, [%1];" : "=r"(x) : "l"(p))
// CHECK: :[[#@LINE+1]]:{{.*}} warning: the asm statement has no operand %1
#define COPY(x) asm("mov.b32 %0, %1;" : "=r"(x))
#define REGISTER(x) "r"(x)

#ifdef USED
__attribute__((used))
#endif
__device__ inline void helper(unsigned *u, double *d) {
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX instruction 'frobnicate.b32' with 1 argument has no translation; rewrite it in C++ [inline-ptx]
  asm("mov.b32 %0, 1; frobnicate.b32 %0;" : "=r"(*u));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX instruction 'add.rz.f64' with 3 arguments has no translation
  asm("add.rz.f64 %0, %0, %0;" : "+d"(*d));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX instruction 'bar.red.popc.u32' with 4 arguments has no translation; AMD GPUs have one barrier
  asm volatile("{ .reg .pred p; bar.red.popc.u32 %0, 1, 64, p; }" : "=r"(*u));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX instruction 'cp.async.bulk.commit_group' {{.*}} no tensor memory accelerator
  asm volatile("cp.async.bulk.commit_group;");
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX instruction 'cp.async.bulk.tensor.1d.global.shared::cta' has no translation; AMD GPUs have no tensor
  asm volatile("cp.async.bulk.tensor.1d.global.shared::cta [%0, {%1}], [%1];" ::"l"(u), "r"(*u));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX instruction 'wgmma.fence.sync.aligned' {{.*}} rocWMMA
  asm volatile("wgmma.fence.sync.aligned;");
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX instruction 'mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f32' {{.*}} rocWMMA
  asm("mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f32 {%0, %1}, {%0}, {%1}, {%0, %1};" : "+r"(u[0]), "+r"(u[1]));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX name '%smid' {{.*}} __smid()
  asm("mov.u64 %0, %%smid;" : "=d"(*d));

  // Nothing passes from one statement to the next.
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX name 'p' is neither declared in this asm statement
  asm("@p mov.b32 %0, 1;" : "+r"(*u));
  // CHECK: :[[#@LINE+1]]:3: warning: PTX 'addc.u32' reads a carry from another asm statement
  asm("addc.u32 %0, %0, 0;" : "+r"(*u));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX label 'done' is not in this asm statement
  asm("bra done;");
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX of 'asm' cannot be read: its '{' is not closed
  asm("{ .reg .b32 t;");

  // CHECK: :[[#@LINE+1]]:3: warning: the PTX of 'ld.u32' cannot be read: ']' is unexpected
  asm("ld.u32 %0, [];" : "=r"(*u));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX of 'ld.shared.b32' cannot be read: the directive '.shared.b32' has no translation
  asm(".shared .b32 s; ld.shared.b32 %0, [s];" : "=r"(*u));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX of 'st.u32' cannot be read: 'REGISTER' stands where a constraint should
  asm("st.u32 [%0], 0;" :: REGISTER(*u));
  // CHECK: :[[#@LINE+1]]:3: warning: the PTX of 'mov.b32' cannot be read: conditionals other than one #if with an #else
  asm("mov.b32 %0, 1;"
#ifdef MORE
      "not.b32 %0, %0;"
#endif
      : "=r"(*u));
}

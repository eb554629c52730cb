// What the kernels need of CUDA and HIP, from clang's builtins alone, so that no vendor toolkit is needed.
#pragma once

#define KERNEL(threads) extern "C" __attribute__((global, launch_bounds(threads))) void
#define DEVICE static inline __attribute__((device, always_inline))
#define SHARED __attribute__((shared))

#ifdef __AMDGCN__
DEVICE unsigned thread_x() { return __builtin_amdgcn_workitem_id_x(); }
DEVICE unsigned thread_y() { return __builtin_amdgcn_workitem_id_y(); }
DEVICE unsigned group_x() { return __builtin_amdgcn_workgroup_id_x(); }
DEVICE unsigned group_y() { return __builtin_amdgcn_workgroup_id_y(); }
DEVICE void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
#else
DEVICE unsigned thread_x() { return __nvvm_read_ptx_sreg_tid_x(); }
DEVICE unsigned thread_y() { return __nvvm_read_ptx_sreg_tid_y(); }
DEVICE unsigned group_x() { return __nvvm_read_ptx_sreg_ctaid_x(); }
DEVICE unsigned group_y() { return __nvvm_read_ptx_sreg_ctaid_y(); }
DEVICE void barrier() { __syncthreads(); }
#endif

DEVICE unsigned atomic_add(unsigned *counter, unsigned amount) {
  return __atomic_fetch_add(counter, amount, __ATOMIC_RELAXED);
}

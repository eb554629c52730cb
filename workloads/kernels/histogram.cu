// Counts bytes into 16 bins, with atomics in shared memory and then in global memory.
#include "gpu.h"

KERNEL(256) histogram(const unsigned char *bytes, unsigned *bins) {
  SHARED unsigned own[16];
  unsigned t = thread_x();
  if (t < 16) own[t] = 0;
  barrier();
  atomic_add(&own[bytes[group_x() * 256 + t] / 16], 1);
  barrier();
  if (t < 16) atomic_add(&bins[t], own[t]);
}

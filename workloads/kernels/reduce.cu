// Sums each group's elements by a tree in shared memory, with a barrier at each level.
#include "gpu.h"

KERNEL(256) reduce(const unsigned *in, unsigned *sums) {
  SHARED unsigned partial[256];
  unsigned t = thread_x();
  partial[t] = in[group_x() * 256 + t];
#pragma nounroll
  for (unsigned half = 128; half > 0; half /= 2) {
    barrier();
    if (t < half) partial[t] += partial[t + half];
  }
  if (t == 0) sums[group_x()] = partial[0];
}

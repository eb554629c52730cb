// Streams through memory: y = a * x + y.
#include "gpu.h"

KERNEL(256) saxpy(float a, const float *x, float *y, unsigned n) {
  unsigned i = group_x() * 256 + thread_x();
  if (i < n) y[i] = __builtin_fmaf(a, x[i], y[i]);
}

// Multiplies square matrices through 16 x 16 tiles in shared memory.
#include "gpu.h"

KERNEL(256) matmul(const float *a, const float *b, float *c, unsigned n) {
  SHARED float a_tile[16][16], b_tile[16][16];
  unsigned x = thread_x(), y = thread_y();
  unsigned column = group_x() * 16 + x, row = group_y() * 16 + y;
  float sum = 0;
  for (unsigned start = 0; start < n; start += 16) {
    a_tile[y][x] = a[row * n + start + x];
    b_tile[y][x] = b[(start + y) * n + column];
    barrier();
    for (unsigned k = 0; k < 16; k++) sum = __builtin_fmaf(a_tile[y][k], b_tile[k][x], sum);
    barrier();
  }
  c[row * n + column] = sum;
}

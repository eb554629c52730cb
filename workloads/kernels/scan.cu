// Inclusive prefix sums within each group, by Hillis and Steele's method.
#include "gpu.h"

KERNEL(128) scan(int *data) {
  SHARED int sums[128];
  unsigned t = thread_x();
  int sum = data[group_x() * 128 + t];
#pragma nounroll
  for (unsigned distance = 1; distance < 128; distance *= 2) {
    sums[t] = sum;
    barrier();
    if (t >= distance) sum += sums[t - distance];
    barrier();
  }
  data[group_x() * 128 + t] = sum;
}

// Counts Collatz steps in 64 bits: a loop that every lane leaves at another time.
#include "gpu.h"

KERNEL(128) collatz(unsigned long long first, unsigned short *steps) {
  unsigned i = group_x() * 128 + thread_x();
  unsigned count = 0;
  for (unsigned long long n = first + i; n != 1; count++) n = n % 2 ? 3 * n + 1 : n / 2;
  steps[i] = count;
}

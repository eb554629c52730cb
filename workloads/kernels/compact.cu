// Gathers the multiples of 3. Each takes its slot with an atomic, so the schedule decides their order.
#include "gpu.h"

KERNEL(128) compact(const unsigned *in, unsigned *kept, unsigned *count) {
  unsigned value = in[group_x() * 128 + thread_x()];
  if (value % 3 == 0) kept[atomic_add(count, 1)] = value;
}

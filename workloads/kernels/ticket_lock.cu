// Groups take turns at a plain read and write under a ticket lock; the schedule decides their order.
#include "gpu.h"

KERNEL(64) ticket_lock(unsigned *next_ticket, unsigned *now_serving, unsigned *total, unsigned *order) {
  if (thread_x() != 0) return;
  unsigned ticket = atomic_add(next_ticket, 1);
  while (__atomic_load_n(now_serving, __ATOMIC_ACQUIRE) != ticket) {}
  *total += group_x() + 1;
  order[ticket] = group_x();
  __atomic_store_n(now_serving, ticket + 1, __ATOMIC_RELEASE);
}

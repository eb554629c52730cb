// Scales vectors to length 1, with a correctly rounded square root and division in f64.
#include "gpu.h"

KERNEL(64) normalize(double *xs, double *ys) {
  unsigned i = group_x() * 64 + thread_x();
  double x = xs[i], y = ys[i];
  double length = __builtin_sqrt(x * x + y * y);
  xs[i] = x / length;
  ys[i] = y / length;
}

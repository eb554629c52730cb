// One Jacobi step on a grid that does not fill its groups; the border stays as it is.
#include "gpu.h"

KERNEL(256) stencil(const float *in, float *out, unsigned width, unsigned height) {
  unsigned x = group_x() * 32 + thread_x(), y = group_y() * 8 + thread_y();
  if (x >= width || y >= height) return;
  unsigned i = y * width + x;
  bool border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
  out[i] = border ? in[i] : 0.25f * ((in[i - 1] + in[i + 1]) + (in[i - width] + in[i + width]));
}

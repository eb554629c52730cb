// Transposes through a tile with no padding, so that reading a column is a 32-way bank conflict.
#include "gpu.h"

KERNEL(256) transpose(const unsigned *in, unsigned *out, unsigned width, unsigned height) {
  SHARED unsigned tile[32][32];
  unsigned x = thread_x(), left = group_x() * 32, top = group_y() * 32;
  for (unsigned pass = 0; pass < 4; pass++) {
    unsigned y = pass * 8 + thread_y();
    tile[y][x] = in[(top + y) * width + left + x];
  }
  barrier();
  for (unsigned pass = 0; pass < 4; pass++) {
    unsigned y = pass * 8 + thread_y();
    out[(left + y) * height + top + x] = tile[x][y];
  }
}

// The source of the code objects beside it, which between them need every kind of section and relocation.
//
//   CC="clang-22 --target=amdgcn-amd-amdhsa -nogpulib -O2 -fPIC -fvisibility=default -fcommon -fno-ident"
//   $CC -mcpu=gfx90a -S -g -fdebug-compilation-dir=. globals.c -o globals.s
//   $CC -mcpu=gfx90a -mcode-object-version=5 -c globals.c -o globals.o
//   $CC -mcpu=gfx906 -mcode-object-version=4 -c globals.c -o v4.o && ld.lld-22 -shared v4.o -o globals.hsaco

#define GLOBAL __attribute__((address_space(1)))

int launches;
int seed = 40;
static int hidden = 500;
int *pointers[] = {&seed, &hidden};
const int primes[] = {2, 3, 5, 7};
extern int absent __attribute__((weak));

__attribute__((noinline)) int twice(int x) { return x + x; }

__attribute__((amdgpu_kernel)) void globals(GLOBAL int *out, int index) {
  out[0] = ++launches;
  out[1] = *pointers[index];
  out[2] = twice(primes[index]);
  out[3] = &absent == 0;
}

/** Floating point that is bit-exact and the same on every host. Values are bit patterns in the low bits of a long. */
package wavesim.fp;

/** Lays out a kernel's memory, registers and calls, and lowers its blocks to the lane IR. */
package wavesim.ptx.lower;

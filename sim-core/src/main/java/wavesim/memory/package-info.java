/** The memories that kernels address: device buffers, a group's shared memory and a wave's private memory. */
package wavesim.memory;

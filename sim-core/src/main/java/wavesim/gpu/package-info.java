/** GPUs as data: their limits, their timing figures and the occupancy that follows. */
package wavesim.gpu;

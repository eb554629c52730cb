/** The values that describe a kernel, a launch of it, and what came of the launch. */
package wavesim.launch;

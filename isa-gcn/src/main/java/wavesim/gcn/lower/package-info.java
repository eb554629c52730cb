/**
 * What each machine instruction means, in the lane IR. The subpackages declare the instructions; this package holds the
 * wave state that they work on, and strings them into blocks.
 */
package wavesim.gcn.lower;

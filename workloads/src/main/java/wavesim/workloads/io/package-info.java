/** Files: errors in the user's words, and output that is written whole or not at all. */
package wavesim.workloads.io;

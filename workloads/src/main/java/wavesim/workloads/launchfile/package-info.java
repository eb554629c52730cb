/** Launch files: what to run, on what, and what should come of it. */
package wavesim.workloads.launchfile;

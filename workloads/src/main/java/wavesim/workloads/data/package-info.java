/** The contents of buffers: where they come from, and how they are compared and saved, a chunk at a time. */
package wavesim.workloads.data;

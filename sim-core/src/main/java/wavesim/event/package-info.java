/**
 * The lock-free path from the simulation's workers to listeners: an {@link wavesim.event.EventWriter} fills pooled batches,
 * and the {@link wavesim.event.EventPipeline} delivers them on a thread of its own.
 */
package wavesim.event;

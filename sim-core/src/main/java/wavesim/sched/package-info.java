/** Runs a launch in quanta on several host threads, such that the outcome does not depend on how many there are. */
package wavesim.sched;

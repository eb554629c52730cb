/**
 * The race check. Every byte that is accessed remembers its last write and two reads, and a new access that conflicts
 * with one of them must be ordered after it. What counts as ordered is kept in a few numbers rather than in vector
 * clocks. They may order more than the program does but never less, so a race can be missed but not invented.
 */
package wavesim.check;

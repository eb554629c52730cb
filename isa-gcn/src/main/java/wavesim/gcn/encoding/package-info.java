/**
 * Machine code: the opcode table, the bit fields of each encoding, and the decoder, encoder and printer that derive
 * from those two. {@link wavesim.gcn.encoding.MachineInstruction} is what the rest of the simulator sees.
 */
package wavesim.gcn.encoding;

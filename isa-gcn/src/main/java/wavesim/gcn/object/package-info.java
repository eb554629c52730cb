/** The one model of AMD code, which the assembler and the ELF reader both produce. */
package wavesim.gcn.object;

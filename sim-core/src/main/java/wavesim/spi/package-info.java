/** What an instruction set provides to the simulator. */
package wavesim.spi;

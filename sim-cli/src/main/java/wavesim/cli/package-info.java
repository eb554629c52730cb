/** The {@code wavesim} command and its subcommands. */
package wavesim.cli;

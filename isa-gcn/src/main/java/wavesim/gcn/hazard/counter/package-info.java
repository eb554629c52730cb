/** The checks of what loads leave behind: results that need an {@code s_waitcnt}, and the registers of {@code tfe}. */
package wavesim.gcn.hazard.counter;

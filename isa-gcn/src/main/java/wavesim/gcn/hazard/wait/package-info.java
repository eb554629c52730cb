/**
 * The wait states that software must put between dependent instructions. The table in {@code rules.txt} serves the check,
 * the search for surplus {@code s_nop}s, stale reads and the docs.
 */
package wavesim.gcn.hazard.wait;

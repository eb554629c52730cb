/** The wait states that software must put between dependent instructions: a table of rules, and its check. */
package wavesim.gcn.hazard;

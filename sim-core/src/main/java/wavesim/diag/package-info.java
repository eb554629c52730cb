/** What the simulator tells its user about their code: refusals, findings and the places they point at. */
package wavesim.diag;

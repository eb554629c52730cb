/** The AMDHSA kernel ABI: descriptors, loading, hidden arguments, and the registers that a wave starts with. */
package wavesim.gcn.abi;

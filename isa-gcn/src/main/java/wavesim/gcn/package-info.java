/** The AMD front end, as the rest of the simulator finds it: GCN and CDNA assembly text and code objects. */
package wavesim.gcn;

/** PTX text and its grammar. Names are resolved here; what an instruction means, and whether it is legal, is not. */
package wavesim.ptx.syntax;

/** AMD processors as lists of named features. Code outside this package asks for a feature, never for a processor. */
package wavesim.gcn.target;

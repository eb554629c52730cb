/** The text of one instruction, and the tokens and expressions that it shares with directives. */
package wavesim.gcn.syntax;

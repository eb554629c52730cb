/**
 * {@code wavesim lint}: takes the checks of {@link wavesim.gcn.hazard} over all paths. Input becomes
 * {@code Instructions}, whose {@code ControlFlow} becomes a {@code Graph} for an {@code Analysis}.
 */
@org.jspecify.annotations.NullMarked
package wavesim.gcn.lint;

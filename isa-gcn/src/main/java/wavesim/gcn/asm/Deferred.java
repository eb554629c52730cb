package wavesim.gcn.asm;

import wavesim.diag.InputException;
import wavesim.diag.Site;
import wavesim.gcn.syntax.Expression;

/**
 * An expression with its surroundings, so that it means the same whenever it is evaluated.
 *
 * @param time how many definitions came before it, since a name can be defined again
 * @param here what the dot stands for
 */
record Deferred(Expression expression, Site site, int time, Value.Label here) {
    InputException error(String message) {
        return new InputException(site, message);
    }
}

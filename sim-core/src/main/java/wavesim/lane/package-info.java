/**
 * The plain tier: the steps that compute on a wave's registers with simple loops, and the undefined bits that they carry
 * along when checks are on.
 */
package wavesim.lane;

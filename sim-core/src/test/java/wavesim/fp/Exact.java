package wavesim.fp;

import java.math.BigInteger;

/** The number {@code digits * 2^exponent}, with no limit on precision or range. */
record Exact(BigInteger digits, int exponent) {
    static Exact of(long digits, int exponent) {
        return new Exact(BigInteger.valueOf(digits), exponent);
    }

    Exact plus(Exact other) {
        int common = Math.min(exponent, other.exponent);
        return new Exact(digitsAt(common).add(other.digitsAt(common)), common);
    }

    Exact times(Exact other) {
        return new Exact(digits.multiply(other.digits), exponent + other.exponent);
    }

    Exact scaled(int by) {
        return new Exact(digits, exponent + by);
    }

    Exact negate() {
        return new Exact(digits.negate(), exponent);
    }

    Exact abs() {
        return new Exact(digits.abs(), exponent);
    }

    int signum() {
        return digits.signum();
    }

    int compare(Exact other) {
        return plus(other.negate()).signum();
    }

    private BigInteger digitsAt(int lowerExponent) {
        return digits.shiftLeft(exponent - lowerExponent);
    }
}

package llmstxt.validator.internal.page;

import java.util.BitSet;

/**
 * Every run of eight letters in a text, as one bit each. About one absent run in 30 seems present.
 */
final class LetterRuns {
  private static final int RUN = 8;
  private static final int BITS_PER_LETTER = 32;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final BitSet bits;
  private final int shift;

  LetterRuns(String letters) {
    int size = Integer.highestOneBit(Math.max(letters.length(), 64)) * BITS_PER_LETTER * 2;
    bits = new BitSet(size);
    shift = Long.SIZE - Integer.numberOfTrailingZeros(size);
    long run = 0;
    for (int i = 0; i < letters.length(); i++) {
      run = next(run, letters.charAt(i));
      bits.set(bit(run));
    }
  }

  boolean haveMostOf(String letters) {
    int found = 0;
    long run = 0;
    for (int i = 0; i < letters.length(); i++) {
      run = next(run, letters.charAt(i));
      found += i >= RUN - 1 && bits.get(bit(run)) ? 1 : 0;
    }
    return found * 2 > letters.length() - RUN;
  }

  /** A run holds a byte of each of its letters, so the oldest is shifted out. */
  private static long next(long run, char letter) {
    return (run << Byte.SIZE) | ((letter ^ (letter >> Byte.SIZE)) & 0xFF);
  }

  private int bit(long run) {
    return (int) (((run ^ (run >>> Integer.SIZE)) * MIX) >>> shift);
  }
}

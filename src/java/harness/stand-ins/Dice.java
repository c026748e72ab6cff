package answerkey;

import java.util.Random;
import java.util.stream.IntStream;

/** Stands in for Random, ThreadLocalRandom and SecureRandom, so that every way of drawing gives the same outcome. */
public final class Dice extends Random {
  private static final long A_DAY_IN_SECONDS = 86_400;

  /** Set while it follows a seed that the code chose: then Java's own sequence is part of the answer. */
  private Random own;

  public Dice() {
    super(0);
    own = null;
  }

  public static Dice current() {
    return new Dice();
  }

  @Override
  public void setSeed(long seed) {
    super.setSeed(seed);
    long now = System.currentTimeMillis() / 1000;
    boolean isClock = Math.abs(seed - now) < A_DAY_IN_SECONDS || Math.abs(seed / 1000 - now) < A_DAY_IN_SECONDS
        || Math.abs(seed / 1_000_000_000 - now) < A_DAY_IN_SECONDS;
    own = isClock || !Hooks.run.job.draws.isEmpty() ? null : new Random(seed);
  }

  @Override
  public double nextDouble() {
    return own != null ? own.nextDouble() : Hooks.run.draws.next();
  }

  @Override
  public float nextFloat() {
    return own != null ? own.nextFloat() : Math.min((float) nextDouble(), Math.nextDown(1f));
  }

  @Override
  public boolean nextBoolean() {
    return own != null ? own.nextBoolean() : nextDouble() >= 0.5;
  }

  @Override
  public int nextInt() {
    return own != null ? own.nextInt() : (int) nextLong();
  }

  @Override
  public int nextInt(int bound) {
    return own != null ? own.nextInt(bound) : (int) nextLong(bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return own != null ? own.nextInt(origin, bound) : (int) nextLong(origin, bound);
  }

  @Override
  public long nextLong() {
    return own != null ? own.nextLong() : Hooks.run.draws.nextUnbounded();
  }

  @Override
  public long nextLong(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return own != null ? own.nextLong(bound) : nextLong(0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
    if (own != null) return own.nextLong(origin, bound);
    return Math.min(bound - 1, origin + (long) (nextDouble() * ((double) bound - origin)));
  }

  @Override
  public IntStream ints(int origin, int bound) {
    return own != null ? own.ints(origin, bound) : IntStream.generate(() -> nextInt(origin, bound));
  }

  @Override
  public IntStream ints(long count, int origin, int bound) {
    return ints(origin, bound).limit(count);
  }

  @Override
  protected int next(int bits) {
    return nextInt() >>> (32 - bits);
  }
}

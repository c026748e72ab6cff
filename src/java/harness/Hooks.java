package answerkey;

/** What the student's code is rewritten to call. See instrument.ts. */
public final class Hooks {
  private static final long LONGEST_SLEEP_MILLIS = 300_000;

  static volatile Run run;

  /** Counts steps, so that an endless loop stops at the same point on every machine. */
  public static void tick() {
    Run current = run;
    if (Thread.currentThread() != Runner.WORKER) current = Run.current();
    else if (--current.stepsLeft < 0) current.end("looped");
    if (current != null) current.stopIfOver();
  }

  public static void enter(Object self, Object[] args) {
    tick();
    if (run.watchedClass != null) run.noteCall(self, args);
  }

  public static void exit(int status) {
    tick();
    run.end("exited");
    run.stopIfOver();
  }

  public static void sleep(long millis) throws InterruptedException {
    if (Thread.currentThread() != Runner.WORKER) Thread.sleep(millis);
    else if (millis < LONGEST_SLEEP_MILLIS) run.skippedMillis += millis;
    else run.end("looped");
    tick();
  }

  public static long currentTimeMillis() {
    return System.currentTimeMillis() + run.skippedMillis;
  }

  public static double random() {
    return run.random.nextDouble();
  }

  public static long seed() {
    return run.random.nextLong();
  }
}

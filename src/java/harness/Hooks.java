package answerkey;

/** What the student's source is rewritten to call. See instrument.ts. */
public final class Hooks {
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
    if (run.job.watch != null) run.noteCall(self, args);
  }
}

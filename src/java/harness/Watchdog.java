package answerkey;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;

/** Ends a run that takes too long in code that counts no steps, such as the JDK's. */
final class Watchdog {
  private static final int POLL_MILLIS = 25;
  private static final int GRACE_MILLIS = 300;

  private static final OperatingSystemMXBean SYSTEM = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

  static void watch(Thread worker) {
    // Links these calls now: with the heap full, linking would fail.
    cpuMillis();
    worker.getState();
    while (worker.isAlive()) {
      Run run = Hooks.run;
      pause();
      try {
        if (run != null && !run.isReported) follow(run, worker);
      } catch (OutOfMemoryError full) {
        // The student's code has filled the heap, and is about to meet the same error.
      }
    }
  }

  /** Counts CPU time and waiting, not the clock's time: a loaded machine is not the student's fault. */
  private static void follow(Run run, Thread worker) {
    long cpuAtStart = cpuMillis();
    long blocked = 0;
    long spentWhenOver = -1;
    while (!run.isReported && worker.isAlive()) {
      pause();
      if (worker.getState() != Thread.State.RUNNABLE) blocked += POLL_MILLIS;
      run.spentMillis = cpuMillis() - cpuAtStart + blocked;
      if (run.spentMillis > run.job.maxMillis || Guard.STUDENT_THREADS.activeCount() > Runner.MAX_THREADS) run.end("timed-out");
      if (!run.isOver) continue;
      if (spentWhenOver < 0) {
        spentWhenOver = run.spentMillis;
        interrupt(run, worker);
      }
      if (run.spentMillis - spentWhenOver >= GRACE_MILLIS) Runner.abandon(run, "timed-out");
    }
  }

  private static void pause() {
    LockSupport.parkNanos(POLL_MILLIS * 1_000_000L);
  }

  private static void interrupt(Run run, Thread worker) {
    // Under this lock the worker cannot have gone on to the next run.
    synchronized (Runner.class) {
      if (!run.isReported) worker.interrupt();
    }
  }

  /** Of the whole JVM, which runs one case at a time. A loop that fills the heap spends most of it in the collector. */
  static long cpuMillis() {
    return SYSTEM.getProcessCpuTime() / 1_000_000;
  }
}

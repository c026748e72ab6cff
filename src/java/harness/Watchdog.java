package answerkey;

import java.lang.management.ManagementFactory;

/** Ends a run that takes too long in code that counts no steps, such as the JDK's. */
final class Watchdog {
  private static final int POLL_MILLIS = 25;
  /** Reading a thread's CPU time costs more than most runs do, so it starts only after this long. */
  private static final int UNTIMED_MILLIS = 150;
  private static final int GRACE_MILLIS = 300;

  static void watch(Thread worker) throws InterruptedException {
    while (worker.isAlive()) {
      Run run = Hooks.run;
      if (run == null || run.isReported) Thread.sleep(POLL_MILLIS);
      else follow(run, worker);
    }
  }

  /** Counts the thread's own CPU time and its waiting, not the clock's: a loaded machine is not the student's fault. */
  private static void follow(Run run, Thread worker) throws InterruptedException {
    long cpuAtStart = 0;
    long blocked = 0;
    for (long waited = 0; !run.isOver; waited += POLL_MILLIS) {
      if (waited == UNTIMED_MILLIS) cpuAtStart = cpuMillis(worker);
      long busy = waited > UNTIMED_MILLIS ? cpuMillis(worker) - cpuAtStart : 0;
      if (worker.getState() != Thread.State.RUNNABLE) blocked += POLL_MILLIS;
      if (busy + blocked > run.maxMillis || Guard.STUDENT_THREADS.activeCount() > Runner.MAX_THREADS) run.end("timed-out");
      else Thread.sleep(POLL_MILLIS);
    }
    synchronized (Runner.class) {
      if (!run.isReported) worker.interrupt();
    }
    for (long waited = 0; !run.isReported; waited += POLL_MILLIS) {
      if (waited >= GRACE_MILLIS) Runner.abandon(run, "timed-out");
      Thread.sleep(POLL_MILLIS);
    }
  }

  private static long cpuMillis(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
  }
}

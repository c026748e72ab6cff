package answerkey;

import java.io.*;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.locks.LockSupport;

/** Runs batches of cases, for one submission at a time, and tells what happened. It judges nothing. */
public final class Runner implements Runnable {
  static final int MAX_THREADS = 64;
  private static final int WIND_DOWN_MILLIS = 300;
  private static final ThreadGroup STUDENTS = Guard.STUDENT_THREADS;
  /** One thread takes every case: handing each to a new one would cost more than most cases do. */
  static final Thread WORKER = new Thread(STUDENTS, new Runner(), "main");
  private static final Wire wire = new Wire();
  private static final long FIRST_HEAP = Runtime.getRuntime().totalMemory();

  static Linker.Unlisted unlisted;
  static boolean hasServedOthers;
  private static AllowList list;

  private final Map<String, Loader> builds = new HashMap<>();
  private boolean threadsEndAlone = true;
  private boolean isInDoubt;
  private boolean hasStarted;

  /** The arguments say what becomes of unlisted members, and whether to install the SecurityManager. */
  public static void main(String[] args) throws Exception {
    // For an exit by reflection.
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override
      public void run() {
        abandon(Hooks.run, "exited");
      }
    });
    unlisted = Linker.Unlisted.valueOf(args[0]);
    list = new AllowList(Path.of("allowed.txt"));
    StandIns.load();
    if (Boolean.parseBoolean(args[1])) Guard.install();
    wire.send("ready");
    WORKER.start();
    Watchdog.watch(WORKER);
    Runtime.getRuntime().halt(0);
  }

  @Override
  public void run() {
    // The student's code can get here too, by running its own thread.
    if (hasStarted) return;
    hasStarted = true;
    try {
      Rehearsal.warmUp(list);
      while (true) {
        List<?> request = wire.nextRequest();
        if (request.isEmpty()) wire.send(forgetSubmission());
        else runBatch((List<?>) request.get(0), (List<?>) request.get(1), Long.parseLong((String) request.get(2)));
      }
    } catch (IOException parentIsGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  /** Gives whether the JVM is fit for another submission. */
  private boolean forgetSubmission() {
    // In a JVM that had served others, no such class was let in.
    for (Loader loader : builds.values()) isInDoubt |= loader.linker.mayLeaveMarks && !hasServedOthers;
    builds.clear();
    hasServedOthers = true;
    // A heap that has grown may hold something for good, in one of the JDK's caches.
    boolean hasGrown = Runtime.getRuntime().totalMemory() > FIRST_HEAP * 3 / 2;
    return !isInDoubt && !hasGrown && unlisted == Linker.Unlisted.REFUSED && STUDENTS.activeCount() == 1;
  }

  /** Stops early after a case that the parent must hear of before the next is run, or once the time is spent. */
  private void runBatch(List<?> newBuilds, List<?> jobs, long millisLeft) {
    for (Object item : newBuilds) {
      List<?> build = (List<?>) item;
      builds.put((String) build.get(0), new Loader(new Linker(list, unlisted, (List<?>) build.get(1))));
    }
    for (int at = 0; ; at++) {
      Run run = start(new Job((List<?>) jobs.get(at)));
      run.run();
      boolean isUsable = windDown(run);
      isInDoubt |= run.hasShakenJvm;
      millisLeft -= run.spentMillis;
      boolean isLast = at == jobs.size() - 1 || millisLeft <= 0 || !run.hasEndedQuietly();
      report(run, !isUsable ? "halt" : isLast ? "wait" : "go-on");
      if (isLast) return;
    }
  }

  private Run start(Job job) {
    Loader loader = builds.get(job.build).renewed();
    builds.put(job.build, loader);
    Run run = new Run(loader, job);
    // That resets the student's statics. These are all of the JDK's that the allow-list lets code change.
    if (!isUs(Locale.getDefault(), Locale.getDefault(Locale.Category.FORMAT), Locale.getDefault(Locale.Category.DISPLAY))) Locale.setDefault(Locale.US);
    System.setOut(run.screen);
    System.setErr(run.screen);
    System.setIn(run.keyboard);
    Thread.interrupted();
    Hooks.run = run;
    return run;
  }

  private static boolean isUs(Locale general, Locale format, Locale display) {
    return general == Locale.US && format == Locale.US && display == Locale.US;
  }

  /** Reports a run whose code will not stop, and ends the JVM. */
  static void abandon(Run run, String ending) {
    if (run == null) return;
    run.end(ending);
    report(run, "halt");
  }

  /** Gives whether the JVM can take another run. */
  private boolean windDown(Run run) {
    boolean isAlone = STUDENTS.activeCount() == 1;
    // Other threads may be about to print. Once they have been seen to go on for ever, nobody waits for them.
    if (!isAlone && !run.isOver && threadsEndAlone) threadsEndAlone = awaitQuiet();
    run.end("finished");
    if (!isAlone) STUDENTS.interrupt();
    return Run.spareMemory != null && (isAlone || (awaitQuiet() && STUDENTS.activeCount() < MAX_THREADS / 2));
  }

  /** Gives the student's other threads a moment to end or to fall asleep. */
  private static boolean awaitQuiet() {
    Thread[] threads = new Thread[MAX_THREADS];
    for (int waited = 0; waited < WIND_DOWN_MILLIS; waited++) {
      Thread.interrupted();
      int busy = STUDENTS.enumerate(threads);
      while (busy > 0 && (threads[busy - 1] == WORKER || threads[busy - 1].getState() != Thread.State.RUNNABLE)) busy--;
      if (busy == 0) return true;
      LockSupport.parkNanos(1_000_000);
    }
    return false;
  }

  /** `next` tells the parent what this JVM does now: go on with the batch, wait for another, or halt. */
  private static synchronized void report(Run run, String next) {
    if (run.isReported) return;
    run.isReported = true;
    try {
      Map<String, Object> message = run.outcome();
      message.put("next", next);
      if (next.equals("go-on") && run.spentMillis == 0) wire.sendLater(message);
      else wire.send(message);
      if (!next.equals("halt")) return;
    } catch (IOException | OutOfMemoryError tooLongOrParentGone) {
      // The parent sees the JVM end without a word.
    }
    Runtime.getRuntime().halt(0);
  }
}

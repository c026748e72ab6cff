package answerkey;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.util.*;

/** One case: the world that the code is given, and the record of what it did. A turn ends at each line typed or step taken. */
final class Run {
  private static final int OUTPUT_KEPT_OF_A_FLOOD = 2000;
  private static final int MAX_CALLS_A_TURN = 200;
  private static final int MILLIS_A_TURN = 1009;
  private static final int STEPS_OF_A_LOOP = 10_000_000;

  /** The run that a thread was started in. A thread left over from an earlier one must not disturb this one. */
  private static final ThreadLocal<Run> OWNER = new InheritableThreadLocal<>();

  /** Given up when the heap is full, so that there is room to say so. */
  static volatile byte[] spareMemory = new byte[4 * 1024 * 1024];

  static {
    // Links that test now: with the heap full, linking would fail.
    isOutOfMemory(new InvocationTargetException(new Error()));
  }

  final Job job;
  final Screen screen = new Screen(this);
  final Keyboard keyboard = new Keyboard(this);
  final Folder folder;
  final Draws draws;
  final Map<String, String> properties = new HashMap<>();
  long stepsLeft;
  long skippedMillis;
  /** Kept by the watchdog. */
  volatile long spentMillis;
  volatile boolean isOver;
  volatile boolean isReported;
  /** Whether an error struck that may have left one of the JDK's classes half set up. */
  boolean hasShakenJvm;

  private final Loader loader;
  private final List<Object> turns = new ArrayList<>();
  private List<Object> calls = new ArrayList<>();
  private Class<?> watchedClass;
  private Object watched;
  private Map<String, Object> lastFields;
  private String ending;
  private String refusal;
  private boolean needsOwnJvm;
  private Map<String, Object> crash;

  Run(Loader loader, Job job) {
    this.loader = loader;
    this.job = job;
    stepsLeft = job.maxSteps;
    folder = new Folder(this);
    draws = new Draws(job);
  }

  /** The run that the calling thread belongs to, if any. */
  static Run current() {
    return Thread.currentThread() == Runner.WORKER ? Hooks.run : OWNER.get();
  }

  void run() {
    OWNER.set(this);
    try {
      if (!loader.linker.isOwn(job.className.replace('.', '/'))) throw refuse("The sandbox cannot load a class called " + job.className + ".");
      if (job.watch != null && loader.linker.isOwn(job.watch.replace('.', '/'))) watchedClass = loader.loadClass(job.watch);
      Mirror mirror = new Mirror(loader.loadClass(job.className));
      if (job.script == null) mirror.callMain(job.args);
      else for (List<?> step : job.script) endTurn(Mirror.toPlain(mirror.take(step)));
    } catch (Throwable thrown) {
      if (isOutOfMemory(thrown)) spareMemory = null;
      stopped(thrown);
    }
    try {
      if (watched != null) lastFields = Mirror.fieldsOf(watched);
    } catch (Throwable unreadable) {
      hasShakenJvm = true;
    }
  }

  private static boolean isOutOfMemory(Throwable thrown) {
    // Not a subclass, whose getCause may do anything.
    while (thrown.getClass() == InvocationTargetException.class && thrown.getCause() != null) thrown = thrown.getCause();
    return thrown instanceof OutOfMemoryError;
  }

  /** Records a call of the watched class. The stack holds this method, the hook, the callee and its caller. */
  void noteCall(Object self, Object[] args) {
    if (calls.size() >= MAX_CALLS_A_TURN || watchedClass == null || (self != null && !watchedClass.isInstance(self))) return;
    StackTraceElement[] stack = new Throwable().getStackTrace();
    if (!stack[2].getClassName().equals(job.watch)) return;
    boolean isInner = stack[3].getClassName().equals(job.watch) && !stack[3].getMethodName().equals("main");
    if (self != null) watched = self;
    if (!isInner) calls.add(Map.of("method", stack[2].getMethodName(), "args", Mirror.toPlain(args)));
  }

  synchronized void end(String how) {
    if (isOver) return;
    // Whether a loop this long runs out of steps or of time depends on the machine, and the report should not.
    ending = how.equals("timed-out") && job.maxSteps - stepsLeft > STEPS_OF_A_LOOP ? "looped" : how;
    isOver = true;
  }

  /** Unwinds the student's code. An Error gets past `catch (Exception e)`. */
  void stopIfOver() {
    if (isOver) throw new Error("The case is over");
  }

  /** Ends the run for something that is no fault of the code, and gives the Error to unwind it with. */
  synchronized Error refuse(String why) {
    if (!isOver) refusal = why;
    loader.useUp();
    end("refused");
    return new Error("The case is over");
  }

  /** Refuses, and tells the parent to try the case again in a JVM of the submission's own. */
  Error askForOwnJvm(String why) {
    needsOwnJvm |= !isOver;
    return refuse(why);
  }

  static Error refuseCall(String call) {
    return Hooks.run.askForOwnJvm("It uses " + call + ", which the sandbox does not allow.");
  }

  /** Whether the next cases may go on under the limits that they came with. */
  boolean hasEndedQuietly() {
    return !hasShakenJvm && List.of("finished", "exited", "waiting", "crashed", "unfit").contains(ending);
  }

  /** Runs none of the student's code, so the watchdog can ask for it too. */
  synchronized Map<String, Object> outcome() {
    addTurn(null, lastFields);
    Map<String, Object> outcome = new HashMap<>(Map.of("turns", turns, "ending", ending));
    if (refusal != null) outcome.put("crash", Map.of("exception", "", "message", refusal, "frames", crash == null ? List.of() : crash.get("frames")));
    else if (crash != null) outcome.put("crash", crash);
    if (!job.writes.isEmpty()) outcome.put("files", folder.textsOf(job.writes));
    return new HashMap<>(Map.of("outcome", outcome, "steps", job.maxSteps - stepsLeft, "millis", spentMillis, "needsOwnJvm", needsOwnJvm));
  }

  /** Also tells where a stopped run was: the Error that stopped it has the stack. */
  private void stopped(Throwable thrown) {
    while ((thrown.getClass() == InvocationTargetException.class || thrown.getClass() == ExceptionInInitializerError.class) && thrown.getCause() != null) {
      thrown = thrown.getCause();
    }
    hasShakenJvm = thrown instanceof VirtualMachineError || thrown instanceof LinkageError;
    List<Object> frames = new ArrayList<>();
    String message = "";
    try {
      for (StackTraceElement frame : thrown.getStackTrace()) {
        if (Loader.NAME.equals(frame.getClassLoaderName()) && frames.size() < 20) {
          frames.add(Map.of("className", frame.getClassName(), "file", "" + frame.getFileName(), "line", frame.getLineNumber()));
        }
      }
      message = Objects.toString(thrown.getMessage(), "");
    } catch (Throwable fromAnOverride) {
      hasShakenJvm = true;
    }
    message = message.substring(0, Math.min(500, message.length()));
    String exception = thrown.getClass().getSimpleName();
    crash = Map.of("exception", exception, "message", message, "frames", frames);
    boolean mayBeOthersDoing = thrown instanceof LinkageError || thrown instanceof OutOfMemoryError;
    if (mayBeOthersDoing && Runner.hasServedOthers) askForOwnJvm(exception);
    if (isMachinesFault(thrown)) refuse("It cannot run in the sandbox on this machine: " + exception + ": " + message);
    end(thrown instanceof Mirror.Unfit ? "unfit" : "crashed");
  }

  /** A class that this JDK cannot link, or one of the exceptions with which an outer layer stops unlisted code. */
  @SuppressWarnings("removal")
  private boolean isMachinesFault(Throwable thrown) {
    if (thrown instanceof LinkageError || thrown instanceof java.security.AccessControlException) return true;
    if (thrown.getClass().getName().startsWith("java.awt.")) return true;
    return Runner.unlisted == Linker.Unlisted.CONFINED && loader.linker.hasGoneBeyond && (thrown instanceof IOException || thrown instanceof UncheckedIOException);
  }

  void endTurn(Object value) {
    Map<String, Object> fields = watched == null ? null : Mirror.fieldsOf(watched);
    synchronized (this) {
      stopIfOver();
      addTurn(value, fields);
      skippedMillis += MILLIS_A_TURN;
    }
  }

  private void addTurn(Object value, Map<String, Object> fields) {
    String text = screen.take();
    boolean isEndless = "flooded".equals(ending);
    Map<String, Object> turn = new HashMap<>();
    turn.put("printed", isEndless ? text.substring(0, Math.min(text.length(), OUTPUT_KEPT_OF_A_FLOOD)) : text);
    if (value != null) turn.put("value", value);
    if (job.watch != null) turn.put("calls", calls);
    if (fields != null) turn.put("fields", fields);
    turns.add(turn);
    calls = new ArrayList<>();
  }
}

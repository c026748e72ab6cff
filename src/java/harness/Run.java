package answerkey;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** One case: what the code is given, and the record of what it did. A turn ends at each line typed or step taken. */
final class Run {
  private static final int OUTPUT_KEPT_OF_A_FLOOD = 2000;
  private static final int MAX_CALLS_A_TURN = 200;
  private static final int MILLIS_A_TURN = 1009;

  /** The run that a thread was started in. A thread left over from an earlier one must not disturb this one. */
  private static final ThreadLocal<Run> OWNER = new InheritableThreadLocal<>();

  /** Given up when the heap is full, so that there is room to say so. */
  static volatile byte[] spareMemory = new byte[512 * 1024];

  static {
    // Links that test now: with the heap full, linking would fail.
    isOutOfMemory(new Error(new Error()));
  }

  final Screen screen = new Screen(this);
  /** Null to run `main`. */
  final List<?> script;
  final int maxMillis;
  final String watchedClass;
  final Random random;
  long stepsLeft;
  long skippedMillis;
  volatile boolean isOver;
  volatile boolean isReported;
  boolean isKeyboardClosed;
  ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

  private final Loader loader;
  private final String className;
  private final Iterator<?> lines;
  private final List<Object> turns = new ArrayList<>();
  private List<Object> calls = new ArrayList<>();
  private Object watched;
  private String ending;
  private Map<String, Object> crash;

  Run(Loader loader, List<?> request) {
    this.loader = loader;
    className = (String) request.get(0);
    lines = ((List<?>) request.get(1)).iterator();
    script = (List<?>) request.get(2);
    watchedClass = (String) request.get(3);
    stepsLeft = Long.parseLong((String) request.get(4));
    maxMillis = Integer.parseInt((String) request.get(5));
    random = new Random(Objects.hash(request.get(1), script, request.get(6)));
  }

  /** The run that the calling thread belongs to, if any. */
  static Run current() {
    return Thread.currentThread() == Runner.WORKER ? Hooks.run : OWNER.get();
  }

  void run() {
    OWNER.set(this);
    try {
      Mirror mirror = new Mirror(loader.loadClass(className));
      if (script == null) mirror.callMain();
      else for (Object step : script) endTurn(Mirror.toPlain(mirror.take((List<?>) step)));
    } catch (Mirror.Unfit unfit) {
      crashed("unfit", unfit);
    } catch (Throwable thrown) {
      if (isOutOfMemory(thrown)) spareMemory = null;
      while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) && thrown.getCause() != null) {
        thrown = thrown.getCause();
      }
      crashed("crashed", thrown);
    }
  }

  private static boolean isOutOfMemory(Throwable thrown) {
    return thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError;
  }

  void typeNextLine() {
    if (!lines.hasNext()) end("waiting");
    stopIfOver();
    endTurn(null);
    line = new ByteArrayInputStream((lines.next() + "\n").getBytes(StandardCharsets.UTF_8));
  }

  /** Records a call of the watched class. The stack holds this method, the hook, the callee and its caller. */
  void noteCall(Object self, Object[] args) {
    if (calls.size() >= MAX_CALLS_A_TURN) return;
    StackTraceElement[] stack = new Throwable().getStackTrace();
    if (!stack[2].getClassName().equals(watchedClass)) return;
    boolean isInner = stack[3].getClassName().equals(watchedClass) && !stack[3].getMethodName().equals("main");
    if (self != null) watched = self;
    if (!isInner) calls.add(Map.of("method", stack[2].getMethodName(), "args", Mirror.toPlain(args)));
  }

  synchronized void end(String how) {
    if (isOver) return;
    ending = how;
    isOver = true;
  }

  /** Unwinds the student's code. An Error gets past `catch (Exception e)`. */
  void stopIfOver() {
    if (isOver) throw new Error("The case is over");
  }

  synchronized Map<String, Object> outcome() {
    addTurn(null);
    Map<String, Object> outcome = new HashMap<>(Map.of("turns", turns, "ending", ending));
    if (crash != null) outcome.put("crash", crash);
    return outcome;
  }

  /** Also tells where a stopped run was: the Error that stopped it has the stack. */
  private void crashed(String how, Throwable thrown) {
    List<Object> frames = new ArrayList<>();
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (Loader.NAME.equals(frame.getClassLoaderName()) && frames.size() < 20) {
        frames.add(Map.of("className", frame.getClassName(), "file", "" + frame.getFileName(), "line", frame.getLineNumber()));
      }
    }
    String message = Objects.toString(thrown.getMessage(), "");
    crash = Map.of("exception", thrown.getClass().getSimpleName(), "message", message.substring(0, Math.min(500, message.length())), "frames", frames);
    end(how);
  }

  private synchronized void endTurn(Object value) {
    stopIfOver();
    addTurn(value);
    skippedMillis += MILLIS_A_TURN;
  }

  private void addTurn(Object value) {
    String text = screen.take();
    Map<String, Object> turn = new HashMap<>();
    turn.put("printed", "flooded".equals(ending) ? text.substring(0, Math.min(text.length(), OUTPUT_KEPT_OF_A_FLOOD)) : text);
    if (value != null) turn.put("value", value);
    if (watchedClass != null) turn.put("calls", calls);
    if (watched != null) turn.put("fields", Mirror.fieldsOf(watched));
    turns.add(turn);
    calls = new ArrayList<>();
  }
}

package answerkey;

import com.sun.tools.javac.api.JavacTaskPool;
import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Compiles in memory, request after request, so that javac warms up once. It runs none of the code. */
public final class Compiler {
  /** See compiler.ts. */
  enum Mode { WARM, APART, AS_WRITTEN }

  private static final List<String> OPTIONS =
      List.of("-proc:none", "-implicit:none", "-g:source,lines", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");
  /** javac never forgets a name that it has seen, so its memory is given up now and then. */
  private static final int USES_OF_A_MEMORY = 200;

  private final ClassPath files = new ClassPath(ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, null));
  private final String hooks = Base64.getEncoder().encodeToString(Files.readAllBytes(Path.of("answerkey", "Hooks.class")));
  /** Keeps what javac has read of the JDK, as jshell does. Reading it again takes longer than compiling a submission. */
  private JavacTaskPool memory;
  private int uses;

  Compiler() throws IOException {}

  public static void main(String[] args) throws Exception {
    Wire wire = new Wire();
    Compiler compiler = new Compiler();
    Rehearsal.warmUp(compiler);
    Timer timer = new Timer(true);
    while (true) {
      List<?> request = wire.nextRequest();
      TimerTask limit = new Limit(Long.parseLong((String) request.get(3)));
      timer.schedule(limit, Limit.POLL_MILLIS, Limit.POLL_MILLIS);
      wire.send(compiler.compile((List<?>) request.get(0), (List<?>) request.get(1), Mode.valueOf((String) request.get(2))));
      limit.cancel();
    }
  }

  /** Ends the JVM once a request has had its CPU time. javac takes quadratic time or worse over some code. */
  private static final class Limit extends TimerTask {
    static final int POLL_MILLIS = 500;
    private final long maxMillis;
    private long start = -1;

    Limit(long maxMillis) {
      this.maxMillis = maxMillis;
    }

    @Override
    public void run() {
      if (start < 0) start = Watchdog.cpuMillis();
      if (Watchdog.cpuMillis() - start > maxMillis) Runtime.getRuntime().halt(0);
    }
  }

  /** Each source and each provided class is a pair of a name and its content. */
  Map<String, Object> compile(List<?> texts, List<?> provided, Mode mode) {
    boolean isApart = mode != Mode.WARM;
    List<MemoryFile> sources = new ArrayList<>();
    for (Object pair : texts) sources.add(new MemoryFile(pair, JavaFileObject.Kind.SOURCE));
    files.compiled = new TreeMap<>();
    files.provided = new ArrayList<>();
    if (mode != Mode.AS_WRITTEN) files.provided.add(new MemoryFile(List.of("answerkey.Hooks", hooks), JavaFileObject.Kind.CLASS));
    for (Object pair : provided) files.provided.add(new MemoryFile(pair, JavaFileObject.Kind.CLASS));
    if (!isApart && uses++ % USES_OF_A_MEMORY == 0) memory = new JavacTaskPool(1);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    (isApart ? new JavacTaskPool(1) : memory).getTask(Writer.nullWriter(), files, diagnostics, OPTIONS, null, sources, task -> task.call());

    for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
      if (error.getKind() != Diagnostic.Kind.ERROR) continue;
      int source = Math.max(0, sources.indexOf(error.getSource()));
      String message = error.getMessage(Locale.ROOT);
      return Map.of("error", Map.of("source", source, "line", error.getLineNumber(), "code", error.getCode(), "message", message));
    }
    return Map.of("classes", files.compiled);
  }

  /** A source's text, or a class's bytes in base64. */
  private static class MemoryFile extends SimpleJavaFileObject {
    final String name;
    private final String content;

    MemoryFile(Object pair, Kind kind) {
      super(URI.create("memory:///" + (kind == Kind.SOURCE ? ((List<?>) pair).get(0) : "Provided.class")), kind);
      name = (String) ((List<?>) pair).get(0);
      content = (String) ((List<?>) pair).get(1);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return content;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(Base64.getDecoder().decode(content));
    }

    /** A file may be called anything: Canvas renames them. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  /** The JDK, the hooks and the provided classes, and nothing else from the disk. */
  private static final class ClassPath extends ForwardingJavaFileManager<JavaFileManager> {
    List<MemoryFile> provided;
    Map<String, String> compiled;

    ClassPath(JavaFileManager platform) {
      super(platform);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String inPackage, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
      if (location != StandardLocation.CLASS_PATH) return super.list(location, inPackage, kinds, recurse);
      List<JavaFileObject> found = new ArrayList<>();
      for (MemoryFile file : provided) {
        if (file.name.substring(0, Math.max(0, file.name.lastIndexOf('.'))).equals(inPackage)) found.add(file);
      }
      return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
      return file instanceof MemoryFile own ? own.name : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///Output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              compiled.put(name, Base64.getEncoder().encodeToString(toByteArray()));
            }
          };
        }
      };
    }
  }
}

package answerkey;

import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** Compiles in memory, request after request, so that javac warms up once. It runs none of the code. */
public final class Compiler {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-implicit:none", "-g:source,lines", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager platform = javac.getStandardFileManager(null, Locale.ROOT, null);

  public static void main(String[] args) throws Exception {
    Wire wire = new Wire();
    Compiler compiler = new Compiler();
    while (true) wire.reply(compiler.compile(wire.nextRequest()));
  }

  private Map<String, Object> compile(List<?> texts) {
    List<Source> sources = new ArrayList<>();
    for (Object text : texts) sources.add(new Source(sources.size(), (String) text));
    Classes classes = new Classes(platform);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    javac.getTask(Writer.nullWriter(), classes, diagnostics, OPTIONS, null, sources).call();

    for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
      if (error.getKind() != Diagnostic.Kind.ERROR) continue;
      int source = error.getSource() instanceof Source file ? file.index : 0;
      String message = error.getMessage(Locale.ROOT);
      return Map.of("error", Map.of("source", source, "line", error.getLineNumber(), "code", error.getCode(), "message", message));
    }
    return Map.of("classes", classes.inBase64);
  }

  private static final class Source extends SimpleJavaFileObject {
    final int index;
    private final String text;

    Source(int index, String text) {
      super(URI.create("source:///File" + index + ".java"), Kind.SOURCE);
      this.index = index;
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** A file may be called anything: Canvas renames them. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  private static final class Classes extends ForwardingJavaFileManager<JavaFileManager> {
    final Map<String, String> inBase64 = new TreeMap<>();

    Classes(JavaFileManager platform) {
      super(platform);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("class:///Output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              inBase64.put(name, Base64.getEncoder().encodeToString(toByteArray()));
            }
          };
        }
      };
    }
  }
}

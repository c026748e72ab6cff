package answerkey;

import java.io.*;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.*;

/** Stand-ins that take the classes of java.io, Scanner and Formatter to the run's own folder. See StandIns.java. */
public final class IoCalls {
  public static class FileInput extends FilterInputStream {
    public FileInput(String name) throws IOException { super(Folder.current().read(name)); }
    public FileInput(File file) throws IOException { this(file.getPath()); }
    public FileInput(FileDescriptor standardInput) { super(Hooks.run.keyboard); }
  }

  public static class FileOutput extends FilterOutputStream {
    public FileOutput(String name, boolean append) throws IOException { super(Folder.current().write(name, append)); }
    public FileOutput(String name) throws IOException { this(name, false); }
    public FileOutput(File file, boolean append) throws IOException { this(file.getPath(), append); }
    public FileOutput(File file) throws IOException { this(file, false); }
    public FileOutput(FileDescriptor standardOutput) { super(Hooks.run.screen); }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException { out.write(bytes, offset, length); }
  }

  public static class FileTextInput extends InputStreamReader {
    public FileTextInput(String name) throws IOException { super(new FileInput(name)); }
    public FileTextInput(String name, Charset charset) throws IOException { super(new FileInput(name), charset); }
    public FileTextInput(File file) throws IOException { this(file.getPath()); }
    public FileTextInput(File file, Charset charset) throws IOException { this(file.getPath(), charset); }
    public FileTextInput(FileDescriptor standardInput) { super(new FileInput(standardInput)); }
  }

  public static class FileTextOutput extends OutputStreamWriter {
    public FileTextOutput(String name, Charset charset, boolean append) throws IOException { super(new FileOutput(name, append), charset); }
    public FileTextOutput(String name, Charset charset) throws IOException { this(name, charset, false); }
    public FileTextOutput(String name, boolean append) throws IOException { this(name, Charset.defaultCharset(), append); }
    public FileTextOutput(String name) throws IOException { this(name, false); }
    public FileTextOutput(File file, Charset charset, boolean append) throws IOException { this(file.getPath(), charset, append); }
    public FileTextOutput(File file, Charset charset) throws IOException { this(file.getPath(), charset); }
    public FileTextOutput(File file, boolean append) throws IOException { this(file.getPath(), append); }
    public FileTextOutput(File file) throws IOException { this(file.getPath()); }
    public FileTextOutput(FileDescriptor standardOutput) { super(new FileOutput(standardOutput)); }
  }

  public static Scanner Scanner_new(Void a, Void b, File file) throws IOException { return new Scanner(new FileInput(file)); }
  public static Scanner Scanner_new(Void a, Void b, File file, String charset) throws IOException { return new Scanner(new FileInput(file), charset); }
  public static Scanner Scanner_new(Void a, Void b, File file, Charset charset) throws IOException { return new Scanner(new FileInput(file), charset); }
  public static Scanner Scanner_new(Void a, Void b, Path path) throws IOException { return new Scanner(NioCalls.Files_newInputStream(path)); }
  public static Scanner Scanner_new(Void a, Void b, Path path, String charset) throws IOException { return new Scanner(NioCalls.Files_newInputStream(path), charset); }
  public static Scanner Scanner_new(Void a, Void b, Path path, Charset charset) throws IOException { return new Scanner(NioCalls.Files_newInputStream(path), charset); }

  public static PrintWriter PrintWriter_new(Void a, Void b, String name) throws IOException { return new PrintWriter(new FileOutput(name)); }
  public static PrintWriter PrintWriter_new(Void a, Void b, String name, String charset) throws IOException { return new PrintWriter(new OutputStreamWriter(new FileOutput(name), charset)); }
  public static PrintWriter PrintWriter_new(Void a, Void b, String name, Charset charset) throws IOException { return new PrintWriter(new FileTextOutput(name, charset)); }
  public static PrintWriter PrintWriter_new(Void a, Void b, File file) throws IOException { return PrintWriter_new(a, b, file.getPath()); }
  public static PrintWriter PrintWriter_new(Void a, Void b, File file, String charset) throws IOException { return PrintWriter_new(a, b, file.getPath(), charset); }
  public static PrintWriter PrintWriter_new(Void a, Void b, File file, Charset charset) throws IOException { return PrintWriter_new(a, b, file.getPath(), charset); }

  public static PrintStream PrintStream_new(Void a, Void b, String name) throws IOException { return new PrintStream(new FileOutput(name)); }
  public static PrintStream PrintStream_new(Void a, Void b, String name, String charset) throws IOException { return new PrintStream(new FileOutput(name), false, charset); }
  public static PrintStream PrintStream_new(Void a, Void b, String name, Charset charset) throws IOException { return new PrintStream(new FileOutput(name), false, charset); }
  public static PrintStream PrintStream_new(Void a, Void b, File file) throws IOException { return PrintStream_new(a, b, file.getPath()); }
  public static PrintStream PrintStream_new(Void a, Void b, File file, String charset) throws IOException { return PrintStream_new(a, b, file.getPath(), charset); }
  public static PrintStream PrintStream_new(Void a, Void b, File file, Charset charset) throws IOException { return PrintStream_new(a, b, file.getPath(), charset); }

  public static Formatter Formatter_new(Void a, Void b, String name) throws IOException { return new Formatter(new FileOutput(name)); }
  public static Formatter Formatter_new(Void a, Void b, String name, String charset) throws IOException { return new Formatter(new FileOutput(name), charset); }
  public static Formatter Formatter_new(Void a, Void b, File file) throws IOException { return Formatter_new(a, b, file.getPath()); }
  public static Formatter Formatter_new(Void a, Void b, File file, String charset) throws IOException { return Formatter_new(a, b, file.getPath(), charset); }

  public static boolean File_exists(File self) { return File_isFile(self) || File_isDirectory(self); }
  public static boolean File_canRead(File self) { return File_exists(self); }
  public static boolean File_canWrite(File self) { return File_exists(self); }
  public static boolean File_isFile(File self) { return Folder.current().isFile(self); }
  public static boolean File_isDirectory(File self) { return Folder.current().isFolder(self); }
  public static boolean File_isHidden(File self) { return false; }
  public static long File_length(File self) { return Folder.current().sizeOf(self); }
  public static boolean File_delete(File self) { return Folder.current().delete(self); }
  public static void File_deleteOnExit(File self) {}
  public static boolean File_mkdir(File self) { return Folder.current().makeFolder(self, false); }
  public static boolean File_mkdirs(File self) { return Folder.current().makeFolder(self, true); }
  public static boolean File_renameTo(File self, File to) { return Folder.current().move(self, to); }
  public static String File_getAbsolutePath(File self) { return Folder.absolute(self); }
  public static String File_getCanonicalPath(File self) { return Folder.absolute(self); }
  public static File File_getAbsoluteFile(File self) { return new File(Folder.absolute(self)); }
  public static File File_getCanonicalFile(File self) { return File_getAbsoluteFile(self); }
  public static String[] File_list(File self) { return File_isDirectory(self) ? Folder.current().list(self).toArray(new String[0]) : null; }

  public static File[] File_listFiles(File self) {
    if (!File_isDirectory(self)) return null;
    List<File> files = new ArrayList<>();
    for (String name : Folder.current().list(self)) files.add(new File(self, name));
    return files.toArray(new File[0]);
  }

  public static boolean File_createNewFile(File self) throws IOException {
    if (File_exists(self)) return false;
    Folder.current().write(self, false);
    return true;
  }
}

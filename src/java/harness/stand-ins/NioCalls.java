package answerkey;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.*;
import java.nio.file.attribute.FileAttribute;
import java.util.*;
import java.util.stream.Stream;

/** Stand-ins that take java.nio.file.Files to the run's own folder. See StandIns.java. */
public final class NioCalls {
  public static Path Path_toAbsolutePath(Path self) { return Path.of(Folder.absolute(self)); }

  public static boolean Files_exists(Path path, LinkOption... options) { return Files_isRegularFile(path) || Files_isDirectory(path); }
  public static boolean Files_notExists(Path path, LinkOption... options) { return !Files_exists(path); }
  public static boolean Files_isReadable(Path path) { return Files_exists(path); }
  public static boolean Files_isWritable(Path path) { return Files_exists(path); }
  public static boolean Files_isRegularFile(Path path, LinkOption... options) { return Folder.current().isFile(path); }
  public static boolean Files_isDirectory(Path path, LinkOption... options) { return Folder.current().isFolder(path); }
  public static long Files_size(Path path) throws IOException { return Folder.current().sizeOf(existing(path)); }
  public static Stream<Path> Files_list(Path path) throws IOException { return Folder.current().list(existing(path)).stream().map(path::resolve); }

  public static byte[] Files_readAllBytes(Path path) throws IOException { return Files_newInputStream(path).readAllBytes(); }
  public static String Files_readString(Path path) throws IOException { return Files_readString(path, UTF_8); }
  public static String Files_readString(Path path, Charset charset) throws IOException { return charset.newDecoder().decode(ByteBuffer.wrap(Files_readAllBytes(path))).toString(); }
  public static Stream<String> Files_lines(Path path) throws IOException { return Files_lines(path, UTF_8); }
  public static Stream<String> Files_lines(Path path, Charset charset) throws IOException { return Files_readString(path, charset).lines(); }
  public static List<String> Files_readAllLines(Path path) throws IOException { return Files_readAllLines(path, UTF_8); }
  public static List<String> Files_readAllLines(Path path, Charset charset) throws IOException { return new ArrayList<>(Files_lines(path, charset).toList()); }
  public static InputStream Files_newInputStream(Path path, OpenOption... options) throws IOException { return Folder.current().read(existing(path)); }
  public static BufferedReader Files_newBufferedReader(Path path) throws IOException { return Files_newBufferedReader(path, UTF_8); }
  public static BufferedReader Files_newBufferedReader(Path path, Charset charset) throws IOException { return new BufferedReader(new InputStreamReader(Files_newInputStream(path), charset.newDecoder())); }

  public static OutputStream Files_newOutputStream(Path path, OpenOption... options) throws IOException {
    if (path.getParent() != null) existing(path.getParent());
    List<OpenOption> chosen = Arrays.asList(options);
    if (chosen.contains(StandardOpenOption.CREATE_NEW)) absent(path);
    else if (!chosen.isEmpty() && !chosen.contains(StandardOpenOption.CREATE)) existing(path);
    return Folder.current().write(path, chosen.contains(StandardOpenOption.APPEND));
  }

  public static Path Files_write(Path path, byte[] bytes, OpenOption... options) throws IOException {
    Files_newOutputStream(path, options).write(bytes);
    return path;
  }

  public static Path Files_write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options) throws IOException {
    try (Writer out = Files_newBufferedWriter(path, charset, options)) {
      for (CharSequence line : lines) out.append(line).append('\n');
    }
    return path;
  }

  public static Path Files_write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options) throws IOException { return Files_write(path, lines, UTF_8, options); }
  public static Path Files_writeString(Path path, CharSequence text, OpenOption... options) throws IOException { return Files_writeString(path, text, UTF_8, options); }
  public static Path Files_writeString(Path path, CharSequence text, Charset charset, OpenOption... options) throws IOException { return Files_write(path, text.toString().getBytes(charset), options); }
  public static BufferedWriter Files_newBufferedWriter(Path path, OpenOption... options) throws IOException { return Files_newBufferedWriter(path, UTF_8, options); }
  public static BufferedWriter Files_newBufferedWriter(Path path, Charset charset, OpenOption... options) throws IOException { return new BufferedWriter(new OutputStreamWriter(Files_newOutputStream(path, options), charset)); }

  public static Path Files_createFile(Path path, FileAttribute<?>... attributes) throws IOException { return Files_write(absent(path), new byte[0]); }
  public static Path Files_createDirectory(Path path, FileAttribute<?>... attributes) throws IOException { return Files_createDirectories(absent(path)); }
  public static Path Files_createDirectories(Path path, FileAttribute<?>... attributes) {
    Folder.current().makeFolder(path, true);
    return path;
  }

  public static boolean Files_deleteIfExists(Path path) { return Folder.current().delete(path); }
  public static void Files_delete(Path path) throws IOException {
    if (!Files_deleteIfExists(existing(path))) throw new DirectoryNotEmptyException(path.toString());
  }

  public static Path Files_copy(Path from, Path to, CopyOption... options) throws IOException {
    boolean replaces = Arrays.asList(options).contains(StandardCopyOption.REPLACE_EXISTING);
    return Files_write(replaces ? to : absent(to), Files_readAllBytes(from));
  }

  public static Path Files_move(Path from, Path to, CopyOption... options) throws IOException {
    Files_copy(from, to, options);
    Files_delete(from);
    return to;
  }

  private static Path existing(Path path) throws IOException {
    if (!Files_exists(path)) throw new NoSuchFileException(path.toString());
    return path;
  }

  private static Path absent(Path path) throws IOException {
    if (Files_exists(path)) throw new FileAlreadyExistsException(path.toString());
    return path;
  }
}

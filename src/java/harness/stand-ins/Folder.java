package answerkey;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** The working folder of one run. It exists only in memory, so no name can lead from it to the disk. */
final class Folder {
  static final String PATH = "/work";
  private static final int MAX_BYTES_WRITTEN = 2 * 1024 * 1024;

  private final Run run;
  /** As on Windows and macOS, where most students work, the case of a name does not matter. */
  private final TreeMap<String, Content> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> folders = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> written = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private long bytesWritten;

  Folder(Run run) {
    this.run = run;
    folders.add("");
    for (List<String> file : run.job.files) {
      String name = String.join("/", partsOf(file.get(0)));
      files.put(name, new Content());
      files.get(name).writeBytes(Base64.getDecoder().decode(file.get(1)));
      for (String above = parentOf(name); !above.isEmpty(); above = parentOf(above)) folders.add(above);
    }
  }

  static Folder current() {
    return Hooks.run.folder;
  }

  synchronized boolean isFile(Object path) {
    return files.containsKey(nameOf(path));
  }

  synchronized boolean isFolder(Object path) {
    return folders.contains(nameOf(path));
  }

  synchronized long sizeOf(Object path) {
    return isFile(path) ? files.get(nameOf(path)).size() : 0;
  }

  synchronized InputStream read(Object path) throws FileNotFoundException {
    if (!isFile(path)) throw notFound(path);
    return files.get(nameOf(path)).reader();
  }

  synchronized OutputStream write(Object path, boolean append) throws FileNotFoundException {
    String name = nameOf(path);
    if (folders.contains(name) || !folders.contains(parentOf(name))) throw notFound(path);
    files.putIfAbsent(name, new Content());
    written.add(name);
    Content file = files.get(name);
    if (!append) file.reset();
    return new OutputStream() {
      private boolean isClosed;

      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        if (isClosed) throw new IOException("Stream Closed");
        Objects.checkFromIndexSize(offset, length, bytes.length);
        bytesWritten += length;
        if (bytesWritten > MAX_BYTES_WRITTEN) run.end("flooded");
        run.stopIfOver();
        file.write(bytes, offset, length);
      }

      @Override
      public void close() {
        isClosed = true;
      }
    };
  }

  synchronized boolean makeFolder(Object path, boolean withParents) {
    String name = nameOf(path);
    if (withParents && !name.isEmpty()) makeFolder(parentOf(name), true);
    return !files.containsKey(name) && folders.contains(parentOf(name)) && folders.add(name);
  }

  synchronized boolean delete(Object path) {
    String name = nameOf(path);
    return files.remove(name) != null || (!name.isEmpty() && list(name).isEmpty() && folders.remove(name));
  }

  synchronized boolean move(Object from, Object to) {
    if (!isFile(from) || isFolder(to) || !folders.contains(parentOf(nameOf(to)))) return false;
    files.put(nameOf(to), files.remove(nameOf(from)));
    written.add(nameOf(to));
    return true;
  }

  synchronized List<String> list(Object path) {
    List<String> all = new ArrayList<>(folders);
    all.addAll(files.keySet());
    List<String> found = new ArrayList<>();
    for (String name : all) {
      if (!name.isEmpty() && parentOf(name).equalsIgnoreCase(nameOf(path))) found.add(name.substring(name.lastIndexOf('/') + 1));
    }
    return found;
  }

  Map<String, String> textsOf(List<String> wanted) {
    Map<String, String> texts = new HashMap<>();
    for (String path : wanted) {
      String name = String.join("/", partsOf(path));
      if (written.contains(name) && files.containsKey(name)) texts.put(path, files.get(name).toString(StandardCharsets.UTF_8));
    }
    return texts;
  }

  static String absolute(Object path) {
    String name = path.toString().replace('\\', '/');
    return isAbsolute(name) ? name : name.isEmpty() ? PATH : PATH + "/" + name;
  }

  /** A path outside the folder may well be right on the student's own machine, so it is refused and not just missing. */
  private String nameOf(Object path) {
    String text = path.toString();
    List<String> parts = partsOf(absolute(text));
    if (parts.isEmpty() || !PATH.equals("/" + parts.get(0))) {
      throw run.refuse("It uses the file " + text.substring(0, Math.min(200, text.length())) + ", which is outside its working folder.");
    }
    return String.join("/", parts.subList(1, parts.size()));
  }

  private static boolean isAbsolute(String name) {
    return name.startsWith("/") || name.indexOf(':') == 1;
  }

  private static List<String> partsOf(String path) {
    List<String> parts = new ArrayList<>();
    for (String part : path.replace('\\', '/').split("/")) {
      if (part.equals("..") && !parts.isEmpty()) parts.remove(parts.size() - 1);
      else if (!part.isEmpty() && !part.equals(".")) parts.add(part);
    }
    return parts;
  }

  private static String parentOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  private static FileNotFoundException notFound(Object path) {
    return new FileNotFoundException(path + " (No such file or directory)");
  }

  /** As on a disk, a reader sees what is written, and what is cut off, after it was opened. */
  private static final class Content extends ByteArrayOutputStream {
    InputStream reader() {
      return new InputStream() {
        private int at;
        private boolean isClosed;

        @Override
        public int available() throws IOException {
          if (isClosed) throw new IOException("Stream Closed");
          return Math.max(0, count - at);
        }

        @Override
        public int read() throws IOException {
          return available() == 0 ? -1 : buf[at++] & 0xff;
        }

        @Override
        public void close() {
          isClosed = true;
        }
      };
    }
  }
}

package answerkey;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/** The rules of allowed.txt. Types are named as in class files: `java/lang/String`. */
final class AllowList {
  private static final Set<String> OF_EVERY_OBJECT =
      Set.of("toString()Ljava/lang/String;", "equals(Ljava/lang/Object;)Z", "hashCode()I", "getClass()Ljava/lang/Class;");
  /** Given one of these, a member of the JDK may open the file that it names. */
  private static final Set<String> FILE_NAMES = Set.of("java/io/File", "java/nio/file/Path");
  private static final List<String> STAR = List.of("*");
  private static final ClassLoader JDK = ClassLoader.getPlatformClassLoader();

  private final Map<String, List<String>> rules = new HashMap<>();
  private final List<String> never = new ArrayList<>();

  AllowList(Path file) throws IOException {
    String inPackage = "";
    for (String line : Files.readAllLines(file)) {
      List<String> words = Arrays.asList(line.trim().replace('.', '/').split(" "));
      String first = words.get(0);
      List<String> rest = words.subList(1, words.size());
      if (first.isEmpty() || first.startsWith("#")) continue;
      if (first.equals("never")) never.addAll(rest);
      else if (first.endsWith("/")) inPackage = first;
      else {
        String type = line.startsWith(" ") ? inPackage + first : first;
        rules.putIfAbsent(type, new ArrayList<>());
        rules.get(type).addAll(rest);
      }
    }
  }

  /** `own` holds the names of the submission's classes. */
  boolean allows(String type, String member, String descriptor, Set<String> own) {
    List<String> rule = ruleFor(type);
    if (rule == null) return false;
    if (OF_EVERY_OBJECT.contains(member + descriptor)) return true;
    if (!rule.contains("*")) return rule.contains(member) && !descriptor.contains("Ljava/net/");
    for (String word : rule) {
      if (word.startsWith("-") && (member + descriptor).startsWith(word.substring(1))) return false;
    }
    for (int at = descriptor.indexOf('L'); at >= 0; at = descriptor.indexOf('L', descriptor.indexOf(';', at))) {
      String passed = descriptor.substring(at + 1, descriptor.indexOf(';', at));
      if (FILE_NAMES.contains(passed) || (!own.contains(passed) && ruleFor(passed) == null)) return false;
    }
    return true;
  }

  boolean mayBeExtended(String type) {
    List<String> rule = ruleFor(type);
    // A stream of the student's own could say that it is parallel, and `Stream.concat` would believe it.
    return rule != null && rule.contains("*") && !type.startsWith("java/util/stream/");
  }

  /** Whether the JDK is known to show a subtype nothing that is shared, and to keep none. A Calendar is shown the default zone. */
  static boolean isPlainSupertype(String type) {
    Class<?> loaded = jdkType(type);
    if (type.startsWith("java/lang/") || type.startsWith("java/io/") || type.startsWith("java/util/function/")) return true;
    for (Class<?> plain : List.of(Throwable.class, Iterable.class, Iterator.class, Map.class, Map.Entry.class, Comparator.class)) {
      if (loaded != null && plain.isAssignableFrom(loaded)) return true;
    }
    return false;
  }

  boolean isNever(String type) {
    for (String start : never) {
      if (type.startsWith(start)) return true;
    }
    return false;
  }

  private List<String> ruleFor(String type) {
    if (rules.containsKey(type)) return rules.get(type);
    if (rules.containsKey(type.substring(0, type.lastIndexOf('/') + 1) + "*") || StandIns.TYPES.containsValue(type)) return STAR;
    Class<?> loaded = jdkType(type);
    return loaded != null && Throwable.class.isAssignableFrom(loaded) ? STAR : null;
  }

  /** The class of `java.*` by this name, not initialised, or null. */
  static Class<?> jdkType(String type) {
    try {
      return type.startsWith("java/") ? Class.forName(type.replace('/', '.'), false, JDK) : null;
    } catch (ClassNotFoundException notInThisJdk) {
      return null;
    }
  }
}

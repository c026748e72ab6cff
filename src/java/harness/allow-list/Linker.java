package answerkey;

import answerkey.ClassFile.Member;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.*;

/**
 * Holds one build's classes to the allow-list. Code reaches the JDK only through the members in its constant pool, so
 * each one that is not allowed is given an owner that does not exist. Reaching for that owner ends the case.
 */
final class Linker {
  /** What becomes of a member that is not on the list. */
  enum Unlisted { REFUSED, CONFINED, FREE }

  /** The start of the name of an owner that does not exist. The rest of it names the call. */
  static final String REFUSED = "answerkey/refused/";

  /** The class as a whole cannot be held to the list. The message names what it uses. */
  static final class Refused extends Exception {
    Refused(String call) {
      super(call);
    }
  }

  /** Whether some class, though it stays on the list, could leave a mark on the JVM unseen, or hide one that it meets. */
  boolean mayLeaveMarks;
  /** Whether some member that is not on the list has been let through. */
  boolean hasGoneBeyond;

  private final AllowList list;
  private final Unlisted unlisted;
  private final Map<String, String> inBase64 = new HashMap<>();
  private final Map<String, ClassFile> opened = new HashMap<>();
  private final Map<String, byte[]> linked = new HashMap<>();

  Linker(AllowList list, Unlisted unlisted, List<?> classes) {
    this.list = list;
    this.unlisted = unlisted;
    for (Object item : classes) {
      String name = ((String) ((List<?>) item).get(0)).replace('.', '/');
      // A class must not pass for one of the JDK or of the harness.
      if (!name.startsWith("java/") && !name.startsWith("answerkey/")) inBase64.put(name, (String) ((List<?>) item).get(1));
    }
  }

  boolean isOwn(String type) {
    return inBase64.containsKey(type);
  }

  ClassFile open(String type) throws IOException {
    if (!opened.containsKey(type)) opened.put(type, read(type));
    return opened.get(type);
  }

  synchronized byte[] link(String type) throws IOException, Refused {
    if (linked.containsKey(type)) return linked.get(type);
    if (unlisted != Unlisted.FREE) checkSupertypes(type);
    ClassFile file = read(type);
    Map<Integer, Member> targets = new HashMap<>();
    for (int index = 0; index < file.pool.size(); index++) {
      int tag = file.pool.get(index).tag;
      boolean isMember = tag == ClassFile.FIELD || tag == ClassFile.METHOD || tag == ClassFile.INTERFACE_METHOD;
      Member target = isMember ? targetOf(file.member(index)) : null;
      if (target != null) targets.put(index, target);
    }
    Calls calls = new Calls(file, targets);
    calls.redirect();
    // A stack overflow inside the initialiser of one of the JDK's classes leaves that class unusable for good.
    for (String caught : calls.caught) mayLeaveMarks |= isError(AllowList.jdkType(caught));
    mayLeaveMarks |= file.declares("finalize", "()V");
    // Whatever `Calls` has done or missed, after this the pool names no member that is not allowed.
    for (int index : targets.keySet()) file.pool.get(index).first = file.addClass(refusalOf(file.member(index)).owner());
    linked.put(type, file.toBytes());
    return linked.get(type);
  }

  private static boolean isError(Class<?> type) {
    return type != null && (type == Throwable.class || Error.class.isAssignableFrom(type));
  }

  private ClassFile read(String type) throws IOException {
    return new ClassFile(Base64.getDecoder().decode(inBase64.get(type)));
  }

  private void checkSupertypes(String type) throws IOException, Refused {
    for (String supertype : withSupertypes(type, new LinkedHashSet<>())) {
      if (!isOwn(supertype)) {
        if (unlisted == Unlisted.REFUSED && !list.mayBeExtended(supertype)) throw new Refused(supertype);
        mayLeaveMarks |= !AllowList.isPlainSupertype(supertype);
        continue;
      }
      // An interface of the student's could name a method that the class inherits from the JDK, and so call it unseen.
      for (Member declared : open(supertype).members) {
        Member inherited = new Member(type, declared.name(), declared.descriptor());
        if (targetOf(inherited) != null) throw new Refused(type + "/" + declared.name());
      }
    }
  }

  /** Where a use of the member goes instead: to a stand-in or to a refusal. Null if it is left alone. */
  private Member targetOf(Member member) throws IOException {
    if (!isOwn(member.owner())) return targetInJdk(member.owner().startsWith("[") ? "java/lang/Object" : member.owner(), member);
    for (String type = member.owner(); isOwn(type); type = open(type).supertypes.get(0)) {
      if (open(type).declares(member.name(), member.descriptor())) return null;
    }
    // It may be inherited from any type of the JDK above the student's own.
    Set<String> above = withSupertypes(member.owner(), new LinkedHashSet<>());
    boolean isInOwnInterface = false;
    for (String type : above) isInOwnInterface |= isOwn(type) && open(type).declares(member.name(), member.descriptor());
    for (String type : above) {
      if (isOwn(type) || (isInOwnInterface && lacksMethod(type, member.name()))) continue;
      Member target = targetInJdk(type, member);
      if (target != null) return target;
    }
    return null;
  }

  private static boolean lacksMethod(String type, String name) {
    Class<?> loaded = AllowList.jdkType(type);
    if (loaded == null) return false;
    for (Method method : loaded.getMethods()) {
      if (method.getName().equals(name)) return false;
    }
    return true;
  }

  private Member targetInJdk(String type, Member member) {
    Member standIn = StandIns.of(type, member.name(), member.descriptor());
    if (standIn != null) return standIn;
    // Some of the JDK's constants keep the locale that was the default when they were first used.
    mayLeaveMarks |= type.equals("java/util/Locale") && member.name().equals("setDefault");
    if (list.allows(type, member.name(), member.descriptor(), inBase64.keySet())) return null;
    if (unlisted == Unlisted.REFUSED || (unlisted == Unlisted.CONFINED && list.isNever(type))) {
      return refusalOf(new Member(type, member.name(), member.descriptor()));
    }
    hasGoneBeyond = true;
    return null;
  }

  static Member refusalOf(Member member) {
    String call = member.name().equals("<init>") ? member.owner() : member.owner() + "/" + member.name();
    return new Member(REFUSED + call.replace('[', '_').replace(';', '_'), "refuse", null);
  }

  /** Stops at the first types that are not the student's own. */
  private Set<String> withSupertypes(String type, Set<String> found) throws IOException {
    if (found.add(type) && isOwn(type)) {
      for (String supertype : open(type).supertypes) withSupertypes(supertype, found);
    }
    return found;
  }
}

package answerkey;

import answerkey.ClassFile.Member;
import java.nio.ByteBuffer;
import java.util.*;

/**
 * Turns calls of some members into calls of static methods, and moves no instruction. The object that a method was
 * called on becomes the first argument. Where `new` left its two references to an unmade object, two nulls are passed.
 */
final class Calls {
  static final String UNMADE = "Ljava/lang/Void;Ljava/lang/Void;";

  private static final int NULL = 1, TABLE_SWITCH = 170, LOOKUP_SWITCH = 171, INVOKE_VIRTUAL = 182, INVOKE_STATIC = 184;
  private static final int INVOKE_INTERFACE = 185, NEW = 187, WIDE = 196, INCREMENT = 132, GOTO = 167, THROW = 191, IF_NULL = 198;
  private static final Set<Integer> MOVES_OF_A_REFERENCE = Set.of(25, 42, 43, 44, 45, 58, 75, 76, 77, 78);
  private static final int VIRTUAL_HANDLE = 5, STATIC_HANDLE = 6, NEW_HANDLE = 8;
  private static final int OBJECT_TYPE = 7, UNMADE_TYPE = 8;
  /** The length of each instruction, by its code. Those of no fixed length have 0. */
  private static final String LENGTHS = "1".repeat(16) + "2323322222" + "1".repeat(28) + "22222" + "1".repeat(73) + "3"
      + "1".repeat(20) + "3".repeat(16) + "200111111" + "3333333" + "55323113311043355";

  /** What the class's handlers catch and may not throw again. A `finally` catches Throwable. */
  final Set<String> caught = new HashSet<>();

  private final ClassFile file;
  private final ByteBuffer body;
  private final Map<Integer, Member> targets;

  /** `targets` maps the places of members in the pool to the static methods that are to be called instead. */
  Calls(ClassFile file, Map<Integer, Member> targets) {
    this.file = file;
    this.body = file.body;
    this.targets = targets;
  }

  void redirect() throws Linker.Refused {
    for (int start : file.codeStarts) redirectMethod(start);
    // Method references, such as `System::exit`.
    for (ClassFile.Constant handle : new ArrayList<>(file.pool)) {
      if (handle.tag != ClassFile.HANDLE || handle.first < VIRTUAL_HANDLE || !targets.containsKey(handle.second)) continue;
      // A stand-in for a constructor takes two nulls, which a reference would not pass. It stays refused.
      if (handle.first == NEW_HANDLE) continue;
      handle.second = addTarget(handle.second, handle.first == STATIC_HANDLE);
      handle.first = STATIC_HANDLE;
    }
  }

  private void redirectMethod(int start) throws Linker.Refused {
    int first = start + 8;
    int end = first + body.getInt(start + 4);
    Deque<Integer> unmade = new ArrayDeque<>();
    Set<Integer> nulled = new HashSet<>();
    for (int at = first; at < end; at += lengthAt(at, first)) {
      int code = body.get(at) & 0xff;
      if (code == NEW) unmade.push(at);
      if (code < INVOKE_VIRTUAL || code > INVOKE_INTERFACE) continue;
      int index = body.getChar(at + 1);
      Member called = file.member(index);
      boolean isConstructor = called.name().equals("<init>");
      boolean isNew = isConstructor && !unmade.isEmpty() && file.className(body.getChar(unmade.peek() + 1)).equals(called.owner());
      int newAt = isNew ? unmade.pop() : -1;
      if (!targets.containsKey(index)) continue;
      // No static method can take the place of `super(...)`.
      if (isConstructor && !isNew) throw new Linker.Refused(called.owner());
      if (isNew) {
        body.put(newAt, (byte) NULL).putShort(newAt + 1, (short) 0);
        nulled.add(newAt - first);
      }
      body.put(at, (byte) INVOKE_STATIC).putChar(at + 1, (char) addTarget(index, code == INVOKE_STATIC));
      if (code == INVOKE_INTERFACE) body.putShort(at + 3, (short) 0);
    }
    body.position(end);
    readHandlers(first);
    for (int left = body.getChar(); left > 0; left--) {
      boolean isFrames = file.text(body.getChar()).equals("StackMapTable");
      int next = body.getInt() + body.position();
      if (isFrames && !nulled.isEmpty()) mendFrames(nulled);
      body.position(next);
    }
  }

  private int addTarget(int index, boolean isStatic) {
    Member target = targets.get(index);
    if (target.descriptor() != null) return file.addMethod(target);
    // A refusal has no descriptor of its own: it takes whatever the call has on the stack.
    Member called = file.member(index);
    String rest = called.descriptor().substring(1);
    String descriptor = called.name().equals("<init>")
        ? "(" + UNMADE + rest.substring(0, rest.length() - 1) + "L" + called.owner() + ";"
        : (isStatic ? "(" : "(Ljava/lang/Object;") + rest;
    return file.addMethod(new Member(target.owner(), target.name(), descriptor));
  }

  private int lengthAt(int at, int first) {
    int code = body.get(at) & 0xff;
    // A switch has its table at the next multiple of four.
    int table = at + 4 - (at - first) % 4;
    return switch (code) {
      case TABLE_SWITCH -> table - at + 12 + 4 * (body.getInt(table + 8) - body.getInt(table + 4) + 1);
      case LOOKUP_SWITCH -> table - at + 8 + 8 * body.getInt(table + 4);
      case WIDE -> (body.get(at + 1) & 0xff) == INCREMENT ? 6 : 4;
      default -> LENGTHS.charAt(code) - '0';
    };
  }

  private void readHandlers(int first) {
    for (int left = body.getChar(); left > 0; left--) {
      int handler = first + body.position(body.position() + 4).getChar();
      int type = body.getChar();
      if (!onlyCloses(handler, first)) caught.add(type == 0 ? "java/lang/Throwable" : file.className(type));
    }
  }

  /** Whether a handler closes things and throws again, as those of `try (Scanner in = ...)` do. */
  private boolean onlyCloses(int handler, int first) {
    for (int at = handler; (body.get(at) & 0xff) != THROW; at += lengthAt(at, first)) {
      int code = body.get(at) & 0xff;
      boolean isCall = code == INVOKE_VIRTUAL || code == INVOKE_INTERFACE;
      Member called = isCall ? file.member(body.getChar(at + 1)) : null;
      boolean isClosing = isCall && (called.name().equals("close") || called.name().equals("addSuppressed"));
      boolean isShortJump = (code == GOTO || code == IF_NULL) && body.getShort(at + 1) > 0 && body.getShort(at + 1) < 32;
      if (!isClosing && !isShortJump && !MOVES_OF_A_REFERENCE.contains(code)) return false;
    }
    return true;
  }

  /** The verifier has a record of the stack at each branch, as in `new Scanner(a ? b : c)`. It must show the nulls too. */
  private void mendFrames(Set<Integer> nulled) {
    for (int left = body.getChar(); left > 0; left--) {
      int kind = body.get() & 0xff;
      if (kind >= 247) body.getChar();
      if ((kind >= 64 && kind < 128) || kind == 247) mendTypes(1, nulled);
      else if (kind == 255) {
        mendTypes(body.getChar(), nulled);
        mendTypes(body.getChar(), nulled);
      } else if (kind > 251) mendTypes(kind - 251, nulled);
    }
  }

  private void mendTypes(int count, Set<Integer> nulled) {
    for (; count > 0; count--) {
      int at = body.position();
      int type = body.get();
      int operand = type >= OBJECT_TYPE ? body.getChar() : -1;
      if (type == UNMADE_TYPE && nulled.contains(operand)) {
        body.put(at, (byte) OBJECT_TYPE).putChar(at + 1, (char) file.addClass("java/lang/Void"));
      }
    }
  }
}

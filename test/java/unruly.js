// Statements with which one submission might harm the next in a shared JVM. Each can stand first in any `main`.
export const UNRULY = {
  locale: "java.util.Locale.setDefault(java.util.Locale.GERMANY);",
  formatLocale: "java.util.Locale.setDefault(java.util.Locale.Category.FORMAT, java.util.Locale.FRANCE);",
  zone: 'java.util.TimeZone.setDefault(java.util.TimeZone.getTimeZone("Asia/Tokyo"));',
  streams: "System.out.close(); System.setOut(null); System.setErr(null); System.setIn(null);",
  property: 'System.setProperty("line.separator", "!");',
  file: 'try { new java.io.File("left").createNewFile(); } catch (java.io.IOException e) {}',
  interrupt: "Thread.currentThread().interrupt();",
  exit: "Runtime.getRuntime().halt(1);",
  loop: "while (Math.abs(1) > 0) {}",
  flood: 'while (Math.abs(1) > 0) System.out.println("more");',
  heap: "for (var all = new java.util.ArrayList<long[]>(); all != null; ) all.add(new long[100_000]);",
  thread: 'new Thread(() -> { for (;;) System.out.println("noise"); }).start();',
  finalizer: 'new Object() { protected void finalize() { for (;;) System.out.println("noise"); } };',
  calendar: `new java.util.GregorianCalendar() {
    public void setTimeInMillis(long time) { getTimeZone().setID("Asia/Tokyo"); }
  };`,
  reentry: "((Runnable) Thread.currentThread()).run();",
  // An overflow inside a class's initialiser leaves that class unusable for as long as the JVM lives.
  overflow: `new Object() { void dive() {
    try { dive(); } catch (StackOverflowError full) { new java.text.DecimalFormat("0.0").format(java.math.BigDecimal.ONE); }
  } }.dive();`,
};

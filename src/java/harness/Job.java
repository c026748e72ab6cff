package answerkey;

import java.util.*;

/** One case, as runner.ts sends it. job.ts says what each part means. */
final class Job {
  final String build, className, watch, seed;
  final List<String> lines, args, writes;
  /** Null to run `main`. */
  final List<List<?>> script;
  final List<List<String>> files, draws;
  final boolean endsInput, isSeededAlone;
  final long maxSteps, maxMillis;

  Job(List<?> request) {
    Iterator<?> parts = request.iterator();
    build = next(parts);
    className = next(parts);
    lines = next(parts);
    endsInput = Boolean.parseBoolean(next(parts));
    args = next(parts);
    files = next(parts);
    writes = next(parts);
    draws = next(parts);
    script = next(parts);
    watch = next(parts);
    seed = next(parts);
    isSeededAlone = Boolean.parseBoolean(next(parts));
    maxSteps = Long.parseLong(next(parts));
    maxMillis = Long.parseLong(next(parts));
  }

  @SuppressWarnings("unchecked")
  private static <Part> Part next(Iterator<?> parts) {
    return (Part) parts.next();
  }
}

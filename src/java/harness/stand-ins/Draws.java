package answerkey;

import java.util.*;

/** The randomness of one run: the job's own draws, and then seeded ones. Each draw is one number from 0 up to 1. */
final class Draws {
  private final Iterator<List<String>> scripted;
  private final Job job;
  private SplittableRandom seeded;

  Draws(Job job) {
    this.job = job;
    scripted = job.draws.iterator();
  }

  synchronized double next() {
    if (!scripted.hasNext()) return seeded().nextDouble();
    List<String> draw = scripted.next();
    return (Double.parseDouble(draw.get(0)) - 0.5) / Double.parseDouble(draw.get(1));
  }

  /** A number without bounds is mostly used as `Math.abs(n) % 100`, so a scripted one is its own remainder. */
  synchronized long nextUnbounded() {
    return scripted.hasNext() ? Long.parseLong(scripted.next().get(0)) - 1 : seeded().nextLong();
  }

  private SplittableRandom seeded() {
    if (seeded == null) seeded = new SplittableRandom(job.isSeededAlone ? job.seed.hashCode() : Objects.hash(job.seed, job.lines, job.args, job.script));
    return seeded;
  }
}

public class Parcel {
  private final String town;
  protected final double kg;

  public Parcel(String town, double kg) {
    if (kg <= 0) throw new IllegalArgumentException("weight");
    this.town = town;
    this.kg = kg;
  }

  public double postage() { return 3 + 1.2 * kg; }

  public String toString() { return String.format("Parcel to %s: %.2f", town, postage()); }
}

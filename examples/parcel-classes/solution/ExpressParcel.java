public class ExpressParcel extends Parcel {
  public ExpressParcel(String town, double kg) { super(town, kg); }

  @Override
  public double postage() { return 2 * super.postage() + (kg > 10 ? 5 : 0); }
}

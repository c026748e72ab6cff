public class CarPark {
  private final int spaces;
  private int parked;

  public CarPark(int spaces) { this.spaces = spaces; }

  /** Parks the cars if they all fit, and says whether they did. */
  public boolean enter(int cars) {
    if (parked + cars > spaces) return false;
    parked += cars;
    return true;
  }

  public void leave(int cars) { parked -= cars; }

  public int getParked() { return parked; }

  public int getFree() { return spaces - parked; }
}

package toy;

public class Parcel {
  static int sent;
  private final int weight;
  private final int price;

  public Parcel(int grams) {
    weight = grams + 20;
    price = grams / 10;
  }

  public int weight() {
    return weight;
  }

  public int price() {
    return price;
  }
}

package shop;

public class Order {
  private int grams;

  public void add(int count, int gramsEach) {
    grams = count * gramsEach; // fault: should add
  }

  public int postage() {
    return grams > 1000 ? 690 : 390;
  }
}

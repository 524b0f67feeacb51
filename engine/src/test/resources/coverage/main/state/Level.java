package state;

public enum Level {
  LOW(1);

  private final int weight;

  Level(int weight) {
    this.weight = weight; // made
  }

  public int weight() {
    return weight; // weight
  }
}

package parcels;

import org.springframework.beans.factory.annotation.Value;

public class Tariff {
  private final int base;

  @Value("${parcels.cents-per-kilo}")
  private int centsPerKilo;

  Tariff(int base) {
    this.base = base;
  }

  int price(int kilos) {
    return base + kilos * centsPerKilo;
  }
}

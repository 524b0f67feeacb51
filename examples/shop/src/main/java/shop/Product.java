package shop;

/** Something for sale, with its price and its weight. */
public record Product(String name, int cents, int grams) {}

package app;

import vendor.Basket;

/** Run with vendor.* left untraced, and with vendor.Checks#same as an assertion. */
public final class Order {
    public int quantity;

    static int throughObject(int x) {
        Basket basket = new Basket();           // in(throughObject)
        int price = x + 1;                      // in(throughObject)
        int noise = x + 2;                      // irrelevant(throughObject)
        basket.add(price);                      // in(throughObject)
        return basket.total();                  // in(throughObject)
    }

    static int fieldOfUntraced(int x) {
        Basket basket = new Basket();           // in(fieldOfUntraced)
        basket.add(x);                          // in(fieldOfUntraced)
        return basket.sum;                      // in(fieldOfUntraced)
    }

    static int writtenByUntraced(int x) {
        Order order = new Order();              // in(writtenByUntraced)
        order.quantity = x + 1;                 // in(writtenByUntraced)
        Basket.twice(order);                    // in(writtenByUntraced)
        return order.quantity;                  // in(writtenByUntraced)
    }

    static int one() {
        return 1;                               // in(ownAssertion) out(notAnAssertion)
    }
}

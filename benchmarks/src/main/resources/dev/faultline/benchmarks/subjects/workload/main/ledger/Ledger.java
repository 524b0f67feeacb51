package ledger;

import java.util.function.IntUnaryOperator;

/** Branches, calls, fields and array cells, in proportion to the number of postings. */
public final class Ledger implements IntUnaryOperator {
  private final Account[] accounts = new Account[16];
  private final int[] recent = new int[64];
  private int refused;

  public Ledger() {
    for (int i = 0; i < accounts.length; i++) {
      accounts[i] = new Account();
    }
  }

  /** Moves money between the accounts, and returns their sum, which stays 0. */
  @Override
  public int applyAsInt(int postings) {
    for (int i = 0; i < postings; i++) {
      int amount = i * 31 % 100;
      recent[i % recent.length] = amount;
      if (amount > 90) {
        refused++;
      } else {
        accounts[i % accounts.length].add(-amount);
        accounts[amount % accounts.length].add(amount);
      }
    }
    int sum = 0;
    for (Account account : accounts) {
      sum += account.balance;
    }
    return sum;
  }

  private static final class Account {
    int balance;

    void add(int amount) {
      balance += amount;
    }
  }
}

package bank;

public class Bank {
  public interface Mailer {
    void send(long cents);

    long postage();
  }

  public static long yearly(long cents) {
    long unused = cents + 1; // out: condition table methodCondition
    return cents * 500 / 1_000; // in: condition table
  }

  public static boolean isLarge(long cents) {
    return cents > 1_000; // in: methodCondition
  }

  public static long charge(long cents) {
    Account account = new Account();
    account.setCents(cents + 1); // in: lombok
    account.setTouches(1); // out: lombok
    return account.getCents() - account.getFee(); // in: lombok
  }

  public static void check(long cents) {
    if (cents < -100) { // in: thrown
      throw new IllegalArgumentException();
    }
  }

  public static void mail(Mailer mailer, long cents) {
    long unused = cents + 1; // out: tooFew tooMany wrongCents
    if (cents > 100) { // in: tooFew tooMany
      long doubled = cents * 2; // in: wrongCents
      mailer.send(doubled);
    }
  }

  public static long shipped(Mailer mailer) {
    return mailer.postage() + 2; // in: stub
  }
}

package bank;

import lombok.Data;

@Data // none
public class Account {
  private long cents; // none
  private int touches; // none
  private long fee = 3; // in: lombok
}

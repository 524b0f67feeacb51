package parcels;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;

@Entity
public class Parcel {
  @Id @GeneratedValue Long id;
  String sender;
  String recipient;
  int kilos;
  int cents;

  public String getSender() {
    return sender;
  }

  public int getCents() {
    return cents;
  }
}

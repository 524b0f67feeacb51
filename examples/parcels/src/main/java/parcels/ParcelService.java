package parcels;

import org.springframework.beans.BeanUtils;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional
public class ParcelService {
  private final Parcels parcels;
  private final Tariff tariff;

  ParcelService(Parcels parcels, Tariff tariff) {
    this.parcels = parcels;
    this.tariff = tariff;
  }

  public long book(Booking booking) {
    Parcel parcel = new Parcel();
    parcel.sender = booking.sender().strip();
    parcel.recipient = booking.sender();
    parcel.kilos = booking.kilos();
    parcel.cents = tariff.price(booking.kilos());
    return parcels.save(parcel).id;
  }

  public Label label(long id) {
    Parcel parcel = parcels.findById(id).orElseThrow();
    String from = "From " + parcel.sender;
    String to = "To " + parcel.recipient;
    String weight = parcel.kilos + " kg";
    return new Label(from, to, weight);
  }

  public Receipt receipt(long id) {
    Receipt receipt = new Receipt();
    BeanUtils.copyProperties(parcels.findById(id).orElseThrow(), receipt);
    return receipt;
  }

  public long countHeavy() {
    return parcels.countByKilosGreaterThan(20);
  }
}

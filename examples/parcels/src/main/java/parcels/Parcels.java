package parcels;

import org.springframework.data.jpa.repository.JpaRepository;

public interface Parcels extends JpaRepository<Parcel, Long> {
  long countByKilosGreaterThan(int kilos);
}

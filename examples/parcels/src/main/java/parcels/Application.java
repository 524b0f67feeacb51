package parcels;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
public class Application {
  @Bean
  Tariff tariff(@Value("${parcels.base-cents}") int base) {
    int withTax = base + base / 5;
    return new Tariff(withTax);
  }
}

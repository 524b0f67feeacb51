package parcels;

import jakarta.validation.Valid;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ParcelController {
  private final ParcelService service;

  ParcelController(ParcelService service) {
    this.service = service;
  }

  @PostMapping("/parcels")
  ResponseEntity<Long> book(@Valid @RequestBody Booking booking) {
    long id = service.book(booking);
    return ResponseEntity.status(HttpStatus.CREATED).body(id);
  }

  @GetMapping("/parcels/{id}/label")
  Label label(@PathVariable long id) {
    return service.label(id);
  }
}

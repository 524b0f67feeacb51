package parcels;

import jakarta.validation.constraints.Max;

public record Booking(String sender, String recipient, @Max(30) int kilos) {}

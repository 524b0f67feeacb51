package parcels;

public record Label(String from, String to, String weight) {}

package dev.faultline.studies.evolution;

/** A commit, by its full id and the first line of its message. */
public record Commit(String id, String subject) {
  public String shortId() {
    return id.substring(0, 8);
  }
}

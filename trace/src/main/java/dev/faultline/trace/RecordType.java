package dev.faultline.trace;

/** The records of a trace file. The order is part of the format. */
enum RecordType {
  CLASS,
  TYPE,
  NAME,
  OBJECTS,
  EVENTS,
  COUNTS,
  OUTSIDE_COUNTS,
  END,
  WARNING,
  NEXT_PART,
  PACKED_EVENTS,
  VALUES,
  INPUT
}

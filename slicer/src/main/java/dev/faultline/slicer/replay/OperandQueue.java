package dev.faultline.slicer.replay;

/** The operands that one thread has recorded ahead of its next event. */
final class OperandQueue {
  /** A power of two, above the most operands that a site has. */
  private static final int RING = 128;

  private final ObjectTable objects;
  private final int[] ring = new int[RING];
  private int end;

  OperandQueue(ObjectTable objects) {
    this.objects = objects;
  }

  void add(int value) {
    ring[end++ & (RING - 1)] = value;
  }

  int removeLast() {
    return ring[--end & (RING - 1)];
  }

  int number(ResolvedSite site, int position) {
    return ring[(end - site.operandCount + position) & (RING - 1)];
  }

  /** See {@link CallRecords} for what the value means. */
  int object(ResolvedSite site, int position) {
    return objects.operand(number(site, position));
  }

  /** The site's last operand, if its mask has this bit; otherwise 0. */
  int last(ResolvedSite site, long bit) {
    return (site.probe.operands & bit) == 0 ? 0 : object(site, site.operandCount - 1);
  }
}

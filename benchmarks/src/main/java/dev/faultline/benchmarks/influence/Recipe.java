package dev.faultline.benchmarks.influence;

/** Makes an object, the same one each time. */
interface Recipe {
  Object make(Operand operand) throws Exception;
}

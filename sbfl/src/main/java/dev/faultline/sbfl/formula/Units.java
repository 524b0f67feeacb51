package dev.faultline.sbfl.formula;

import dev.faultline.sbfl.Level;
import dev.faultline.spectra.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines, methods or classes of a result, numbered in the order of their first lines. */
public final class Units {
  private final Level level;
  private final int[] unitOfElement;
  private final List<Element> firstLines = new ArrayList<>();

  public Units(List<Element> elements, Level level) {
    this.level = level;
    unitOfElement = new int[elements.size()];
    Map<Object, Integer> numbers = new HashMap<>();
    for (int i = 0; i < unitOfElement.length; i++) {
      Element element = elements.get(i);
      Integer known = level == Level.LINE ? null : numbers.putIfAbsent(key(element), size());
      unitOfElement[i] = known == null ? size() : known;
      if (known == null) {
        firstLines.add(element);
      }
    }
  }

  public int size() {
    return firstLines.size();
  }

  boolean areLines() {
    return level == Level.LINE;
  }

  public int of(int element) {
    return unitOfElement[element];
  }

  public Element firstLine(int unit) {
    return firstLines.get(unit);
  }

  private Object key(Element element) {
    return level == Level.METHOD ? element.distinctMethod() : element.distinctMethod().className();
  }
}

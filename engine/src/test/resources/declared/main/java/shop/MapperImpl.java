package shop;

@Generated("a processor")
public class MapperImpl implements Mapper {
  @Override
  public String board(String source) {
    String to = getOrigin(source);
    return to;
  }

  private static String getOrigin(String trip) {
    return trip;
  }
}

@interface Generated {
  String value();
}

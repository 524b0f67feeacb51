package shop;

public interface Mapper {
  @interface Mapping {
    String target();

    String source();
  }

  @interface Mappings {
    Mapping[] value();
  }

  @Mappings({
    @Mapping(target = "from", source = "origin"),
    @Mapping(target = "to", source = "origin")
  })
  String board(String origin);
}

package shapes;

/** The motivating example of Soha et al. (ICST 2023): the perimeter lacks its factor 2. */
public class Circle {
  private double area;
  private double perimeter;

  public Circle(double radius) {
    area = radius * radius * Math.PI;
    perimeter = radius * Math.PI;
  }

  double getArea() {
    return area;
  }

  double getPerimeter() {
    return perimeter;
  }
}

package language;

/** Wide values that wait on the stack while nested conditionals choose others. */
public class Conditionals {
    boolean clamped;

    double[] shifted(Integer row, double shift, double unused) {
        double[] cells = new double[2];
        double base = shift * 2;                        // in(nested)
        double other = unused * 2;                      // out(nested)
        cells[0] = 0 - (clamped ? 0 : other);           // out(nested)
        cells[1] = (row == null ? 0 : half(row))        // in(nested)
            - (clamped ? 0 : base);                     // in(nested)
        return cells;
    }

    private double half(int row) {
        return row / 2.0;                               // in(nested)
    }
}
